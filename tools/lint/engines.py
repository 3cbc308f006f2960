"""python3 -m tools.lint.engines: holds engine/ to what proofs/SOUNDNESS.md says of it.

Doubles may decide only in the proved functions of one header. Only a proved function may hand them
to another, or store one. Any other place needs a row of the kind `doubles`. Each file
also needs a row that says how it is held.
"""

import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tools.command import Refusal, run_main, text_of, warn
from tools.prove.claims import MAIN_PAGE, assumed, rows_of
from tools.prove.modules import all_modules, functions_in, is_engine, units_of

DECISIONS = Path("engine/money/estimate.h")
QUERY = Path(__file__).with_name("doubles.query")
NOTE = re.compile(r'^(.*):(\d+):\d+: note: "(\w+)" binds here', re.MULTILINE)
VERBS = {"decides": "decides in doubles", "passes": "hands a double to a function",
         "stores": "stores a double"}

Function = tuple[Path, str]


@dataclass(frozen=True, order=True)
class Use:
    file: Path
    line: int
    function: str
    kind: str


def quoted(cell: str) -> list[str]:
    return re.findall("`([^`]*)`", cell)


def engine_files() -> list[Path]:
    return sorted(Path("engine").rglob("*.[ch]"))


def proved_functions() -> set[Function]:
    found = set()
    for module in filter(is_engine, all_modules()):
        for unit in units_of(module):
            names = set(unit.proves(functions_in)) - assumed("exception", module)
            found |= {(path, name) for path in unit.inputs()
                      for name in names.intersection(functions_in(text_of(path)))}
    return found


def uses_of_doubles() -> set[Use]:
    """Headers are parsed too, as no file of the engine need include them."""
    ran = subprocess.run(["clang-query", "-f", QUERY, *engine_files(), "--", "-xc", "-std=c11",
                          "-I.", "-w"], capture_output=True, text=True)
    if ran.returncode or "error" in ran.stderr:
        raise Refusal(f"clang-query failed: {ran.stderr or ran.stdout}")
    uses = set()
    for match in ran.stdout.split("\nMatch #")[1:]:
        places = {name: (Path(file).resolve().relative_to(Path.cwd()), int(line))
                  for file, line, name in NOTE.findall(match)}
        file, line = places.pop("function")
        heading = "\n".join(text_of(file).splitlines()[line - 1:])
        function = re.findall(r"(\w+) *\((?!\()", heading)[0]
        uses |= {Use(*place, function, kind) for kind, place in places.items()}
    return uses


def faults_in_doubles(proved: set[Function]) -> Iterator[str]:
    unproved = {use for use in uses_of_doubles() if (use.file, use.function) not in proved
                or (use.kind == "decides" and use.file != DECISIONS)}
    unlisted = set(unproved)
    for row in rows_of(MAIN_PAGE):
        if row.first == "doubles":
            place, *functions = quoted(row.second)
            for function in functions or [""]:
                listed = {use for use in unproved
                          if use.file.is_relative_to(place) and function in ("", use.function)}
                unlisted -= listed
                if not listed:
                    yield f"{MAIN_PAGE}: {function or place} no longer needs its row of doubles"
    for use in sorted(unlisted):
        yield (f"{use.file}:{use.line}: {use.function} {VERBS[use.kind]}, which no proof covers "
               f"and {MAIN_PAGE} does not list")


def faults_in_table(proved: set[Function]) -> Iterator[str]:
    """A row has a folder, the names of files in it, and how they are held."""
    held = {Path(folder[1], name): row.text.split("|")[3].strip() for row in rows_of(MAIN_PAGE)
            if (folder := re.fullmatch(r"`(engine/[\w/]+/)`", row.first))
            for name in quoted(row.second)}
    for path in sorted(held.keys() - engine_files()):
        yield f"{MAIN_PAGE}: there is no file {path}"
    for path in engine_files():
        names = functions_in(text_of(path))
        unproved = " ".join(name for name in names if (path, name) not in proved)
        if names and path not in held:
            yield f"{path}: no row in {MAIN_PAGE} says how it is held"
        elif unproved and held[path].startswith("proved"):
            yield f"{path}: {MAIN_PAGE} calls it proved, but no unit proves {unproved}"


def main() -> bool:
    proved = proved_functions()
    faults = [*faults_in_doubles(proved), *faults_in_table(proved)]
    warn(*faults)
    return not faults


if __name__ == "__main__":
    run_main(main)
