"""What the project says of its proofs: the assumptions, the rules and the soundness pages."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from tools.command import Refusal, text_of

ASSUMPTIONS = Path("proofs/assumptions.toml")
MAIN_PAGE = Path("proofs/SOUNDNESS.md")
KINDS = ("axiom", "admit", "trusted", "exception", "wraps", "differs")
EVERY_MODULE = "all"
RULE = re.compile(r"[A-Z][0-9]+")


def assumed(kind: str, *sections: str) -> set[str]:
    try:
        listed = tomllib.loads(text_of(ASSUMPTIONS))
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"{ASSUMPTIONS}: {error}") from error
    for section, kinds in listed.items():
        if not isinstance(kinds, dict) or not set(kinds) <= set(KINDS):
            raise Refusal(f"{ASSUMPTIONS}: [{section}] takes only the lists {', '.join(KINDS)}")
    return {name for section in sections for name in listed.get(section, {}).get(kind, [])}


@dataclass(frozen=True)
class Row:
    """Of a table in Markdown."""

    section: str
    first: str
    second: str
    text: str


def rows_of(page: Path, section: str = EVERY_MODULE) -> list[Row]:
    rows = []
    for line in text_of(page).splitlines():
        if marker := re.match(r"<!-- game: ([a-z/]+) -->", line):
            section = marker[1]
        elif cells := re.match(r"\|([^|]*)\|([^|]*)", line):
            rows.append(Row(section, cells[1].strip(), cells[2].strip(), line))
    return rows


def own_page(module: str) -> Path:
    """It may hold the module's table of rules, but no assumption."""
    return Path("proofs", module, "SOUNDNESS.md")


def soundness_rows(module: str) -> list[Row]:
    rows = rows_of(MAIN_PAGE) + rows_of(own_page(module), module)
    return [row for row in rows if row.section == module]


def proved_rules(module: str) -> set[str]:
    return {row.first for row in soundness_rows(module) if RULE.fullmatch(row.first)
            and "proved" in row.second and "not proved" not in row.second}


def rules_of(module: str) -> dict[str, str]:
    """A rule's first row states it. Later tables only remark on it."""
    rows = reversed(rows_of(Path(f"spec/{module}.md")))
    return {row.first: row.text.split("|", 2)[2].strip(" |") for row in rows
            if RULE.fullmatch(row.first)}
