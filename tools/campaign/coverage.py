"""The lines and branches of ref/ and engine/ that a campaign's corpora reach."""

import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.command import Refusal, text_of


@dataclass(frozen=True)
class Tally:
    covered: int = 0
    count: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.covered + other.covered, self.count + other.count)


@dataclass(frozen=True)
class FileCoverage:
    file: str
    lines: Tally
    branches: Tally


@dataclass(frozen=True)
class FolderCoverage:
    folder: str
    lines: Tally
    branches: Tally


@dataclass(frozen=True)
class Miss:
    file: str
    line: int
    never: str
    source: str
    reason: str | None


@dataclass(frozen=True)
class Coverage:
    folders: list[FolderCoverage]
    files: list[FileCoverage]
    misses: list[Miss]


def llvm(*command: str | Path) -> str:
    tool = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if tool.returncode:
        raise Refusal(f"{command[0]} failed")
    return tool.stdout


def branches_in(file: dict[str, Any]) -> Counter[tuple[int, tuple[int, ...], str]]:
    """By line, place and side. One that a header or a macro compiles many times counts once."""
    conditions = [(branch[0], branch[1:4], branch) for branch in file["branches"]]
    conditions += [(use["source_region"][0], use["source_region"][1:2] + branch[:4], branch)
                   for use in file["expansions"] for branch in use["branches"]]
    taken: Counter[tuple[int, tuple[int, ...], str]] = Counter()
    for line, place, branch in sorted(conditions):
        taken[line, tuple(place), "true"] += branch[4]
        taken[line, tuple(place), "false"] += branch[5]
    return taken


def explained(path: str, missed: list[tuple[int, str]]) -> Iterator[Miss]:
    """A row of unreached.tsv has a file or folder, a text or *, and a reason. Lines may move."""
    rows = [row.split("\t") for table in sorted(Path("fuzz").glob("*/unreached.tsv"))
            for row in text_of(table).splitlines() if row.count("\t") == 2]
    lines = text_of(Path(path)).splitlines()
    for line, side in missed:
        source = "".join(lines[line - 1:line]).strip()
        reasons = (reason for place, text, reason in rows
                   if path.startswith(place) and (text == "*" or text in source))
        yield Miss(path, line, side, source, next(reasons, None))


def measure(profiles: list[Path], merged: Path, program: str) -> Coverage:
    """Every coverage program holds all of ref/ and engine/, so any one can name the counters."""
    coverage = Coverage([], [], [])
    if not profiles:
        return coverage
    llvm("llvm-profdata", "merge", "-sparse", *profiles, "-o", merged)
    export = json.loads(llvm("llvm-cov", "export", "-skip-functions", f"-instr-profile={merged}",
                             program))
    folders: dict[str, list[FileCoverage]] = {}
    for file in export["data"][0]["files"]:
        if path := re.fullmatch(r"(?:.*/)?(((?:ref|engine)/[^/]*).*)", file["filename"]):
            taken, lines = branches_in(file), file["summary"]["lines"]
            missed = [(line, side) for (line, _, side), count in taken.items() if not count]
            coverage.misses.extend(explained(path[1], missed))
            coverage.files.append(FileCoverage(path[1], Tally(lines["covered"], lines["count"]),
                                               Tally(len(taken) - len(missed), len(taken))))
            folders.setdefault(path[2], []).append(coverage.files[-1])
    coverage.folders.extend(
        FolderCoverage(folder, sum((file.lines for file in files), Tally()),
                       sum((file.branches for file in files), Tally()))
        for folder, files in sorted(folders.items()))
    return coverage
