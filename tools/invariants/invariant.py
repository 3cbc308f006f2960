"""A file of invariants, and each as C for the prover."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from tools.command import Refusal
from tools.invariants.formula import Formula, read_formula

LARGEST_FILE = 1 << 20
KEYS = ("after", "when", "holds")
# In the order of enum mines_op, with the arguments that follow ref and game.
COMMANDS = {"reset": ", amount", "start": ", number, amount, layout", "reveal": ", number",
            "collect": "", "restore": "", "reload": ""}
OPENING = '#include "ref/mines/game.h"\n#include "spec/mines/growth.acsl"\n'
DRIVER = """
/*@ requires game_ok(ref, game) && q_in(amount) && \\separated(game, amount);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures holds: {when} ==> {holds}; */
bool after_{command}(const struct mines_ref *ref, struct mines_ref_game *game, unsigned number,
                     mpq_srcptr amount, uint64_t layout)
{{
    return mines_ref_{command}(ref, game{arguments});
}}
"""


@dataclass(frozen=True)
class Invariant:
    name: str
    commands: list[str]
    when: Formula
    holds: Formula

    @property
    def ops(self) -> int:
        return sum(1 << bit for bit, command in enumerate(COMMANDS) if command in self.commands)

    @property
    def drivers(self) -> str:
        return OPENING + "".join(
            DRIVER.format(command=command, arguments=arguments, when=self.when.acsl,
                          holds=self.holds.acsl)
            for command, arguments in COMMANDS.items() if command in self.commands)


def formula_at(table: dict[str, object], key: str, default: str | None = None) -> Formula:
    text = table.get(key, default)
    try:
        if not isinstance(text, str):
            raise Refusal('give a formula in quotes, such as "balance >= old(balance)"')
        return read_formula(text)
    except Refusal as error:
        raise Refusal(f"{key}: {error}") from error


def read_invariant(name: str, table: object) -> Invariant:
    if not isinstance(table, dict) or not re.fullmatch(r"[\w-]{1,100}", name, re.ASCII):
        raise Refusal("an invariant begins with a line [its_name], in letters, digits, _ and -")
    if unknown := table.keys() - KEYS:
        raise Refusal(f"there is no key '{min(unknown)}'; there are: {' '.join(KEYS)}")
    after = table.get("after", list(COMMANDS))
    commands = after if isinstance(after, list) else [after]
    if not commands or any(command not in list(COMMANDS) for command in commands):
        raise Refusal(f"after: give one of {' '.join(COMMANDS)}, or a list of them")
    return Invariant(name, commands, formula_at(table, "when", "0 == 0"),
                     formula_at(table, "holds"))


def read_invariants(path: Path) -> list[Invariant]:
    with open(path, "rb") as file:
        contents = file.read(LARGEST_FILE + 1)
    try:
        if len(contents) > LARGEST_FILE:
            raise ValueError("past the limit of 1 MiB")
        tables = tomllib.loads(contents.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        raise Refusal(f"{path}: byte {error.start} is not UTF-8; save the file as UTF-8") from error
    except (ValueError, RecursionError) as error:
        raise Refusal(f"{path}: {error}") from error
    invariants = []
    for name, table in tables.items():
        try:
            invariants.append(read_invariant(name, table))
        except Refusal as error:
            raise Refusal(f"{path}: {name!a}: {error}") from error
    if not invariants:
        raise Refusal(f"{path}: there is no invariant in it")
    return invariants
