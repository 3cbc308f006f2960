"""[RULE=id] [FUNCTION=name] [SAMPLE=n] python3 -m tools.prove.mutants [--check] [MODULE...]

Applies each change in proofs/MODULE/mutants.tsv to a copy of the tree, and requires the proofs to
reject it. --check runs no prover: it only sees that each change applies and compiles, and that each
proved rule has one.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tools.command import Refusal, in_parallel, run_main, sample_of, say, setting, text_of, warn
from tools.prove.claims import proved_rules
from tools.prove.modules import (ARITHMETIC, Unit, Unreadable, chosen_modules, definition_of,
                                 units_of, units_proving, with_used)
from tools.prove.provers import Provers
from tools.prove.wp import run_wp

PROVED_FOLDERS = ("engine", "proofs", "ref", "spec")


class Invalid(Exception):
    """A mutant, or a table of them, that shows nothing about the proofs."""


@dataclass(frozen=True)
class Mutant:
    module: str
    place: str
    rules: str
    file: str
    function: str
    old: str
    new: str = ""

    def applied_to(self, source: str) -> str:
        """Outside the function, it may change a constant or a macro that the function uses."""
        body = definition_of(self.function).pattern + r"[^;{]*(?P<body>\{(?s:.*?)^\})"
        found = re.search(body, source, re.MULTILINE)
        start, end = found.span("body") if found and self.old in found["body"] else (0, len(source))
        if source.count(self.old, start, end) != 1:
            raise Invalid(f"'{self.old}' must stand exactly once in the body of {self.function}, "
                          f"or else in {self.file}")
        return source[:start] + source[start:end].replace(self.old, self.new) + source[end:]

    def unit(self, tree: Path) -> Unit:
        units = units_proving(self.function, with_used(self.module))
        for unit in units:
            if Path(self.file) in unit.inputs():
                return Unit(unit.path, tree)
        raise Invalid(f"no unit that includes {self.file} proves {self.function}")


def table_of(module: str) -> Path:
    return Path("proofs", module, "mutants.tsv")


def read_mutants(module: str) -> Iterator[Mutant]:
    for table in sorted(table_of(module).parent.glob("*mutants.tsv")):
        for number, line in enumerate(text_of(table).splitlines(), 1):
            if not line or line.startswith("#"):
                continue
            place, cells = f"{table}:{number}", line.split("\t")
            if len(cells) not in (4, 5) or not cells[3]:
                raise Invalid(f"{place}: a row needs a rule, a file, a function, old text and "
                              "new text, with tabs")
            if cells[1].split("/")[0] not in PROVED_FOLDERS or ".." in cells[1]:
                raise Invalid(f"{place}: {cells[1]} is outside {', '.join(PROVED_FOLDERS)}")
            yield Mutant(module, place, *cells)


@contextmanager
def copy_of_tree(mutant: Mutant | None = None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        for top in filter(os.path.isdir, PROVED_FOLDERS):
            shutil.copytree(top, Path(folder, top))
        if mutant:
            if not Path(mutant.file).is_file():
                raise Invalid(f"there is no file {mutant.file}")
            Path(folder, mutant.file).write_text(mutant.applied_to(text_of(Path(mutant.file))))
        yield Path(folder)


def check(mutant: Mutant) -> None:
    def gcc(tree: Path, *options: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(["gcc", "-std=c11", "-I.", *options, "-xc", mutant.file], cwd=tree,
                              capture_output=True, text=True)

    with copy_of_tree(mutant) as tree:
        mutant.unit(tree)
        compiled = gcc(tree, "-fsyntax-only", "-Werror=implicit-function-declaration")
        if compiled.returncode:
            raise Invalid(f"does not compile, so it does not count: {compiled.stderr.strip()}")
        if len({"".join(gcc(top, "-E", "-P").stdout.split()) for top in (Path(), tree)}) == 1:
            raise Invalid("changes no code, so it does not count")


def reject(provers: Provers, mutant: Mutant) -> None:
    with copy_of_tree(mutant) as tree:
        verdict = run_wp(provers, mutant.unit(tree), function=mutant.function, work=tree / "work")
    change = f"{mutant.rules} {mutant.function}: '{mutant.old}' to '{mutant.new}'"
    if not verdict.complaints:
        raise Invalid(f"SURVIVED {change}")
    # Only a goal on which the provers gave up counts: no crash, CPU limit, parse error or warning.
    if not verdict.unproved_goals:
        raise Invalid(f"Frama-C gave no verdict, so it does not count: {verdict.complaints[0]}")
    goal = verdict.unproved_goals[0].removeprefix("typed_").removeprefix(mutant.function + "_")
    say(f"rejected {change} ({goal})")


def try_each(trial: Callable[[Mutant], None], mutants: list[Mutant]) -> None:
    def passes(mutant: Mutant) -> bool:
        try:
            trial(mutant)
        except Invalid as error:
            warn(f"{mutant.place}: {error}")
            return False
        return True

    if not all(in_parallel(passes, mutants)):
        raise Invalid()


def prove_originals(provers: Provers, mutants: list[Mutant]) -> None:
    """A rejection means nothing unless the function proves as it stands, in just such a copy."""
    with copy_of_tree() as tree:
        functions = {(mutant.unit(tree), mutant.function) for mutant in mutants}
        verdicts = in_parallel(lambda it: run_wp(provers, it[0], function=it[1]), functions)
    if complaints := [line for verdict in verdicts for line in verdict.complaints]:
        raise Invalid(*complaints, "a function does not prove even unchanged; run 'make prove'")


def try_module(module: str, mutants: list[Mutant], provers: Provers | None) -> None:
    covered = {rule for name in with_used(module) for mutant in read_mutants(name)
               for rule in mutant.rules.split(",")}
    if missing := " ".join(sorted(proved_rules(module) - covered)):
        raise Invalid(f"{table_of(module)}: no mutant for {missing}, "
                      "which SOUNDNESS.md calls proved")
    try_each(check, mutants)
    if provers is None:
        say(f"{module}: {len(mutants)} mutants apply and compile")
        return
    prove_originals(provers, mutants)
    try_each(partial(reject, provers), mutants)
    say(f"{module}: the proofs reject {len(mutants)} of {len(mutants)} mutants")


def main() -> bool:
    names = [word for word in sys.argv[1:] if word != "--check"]
    provers = None if "--check" in sys.argv else Provers()
    rule, function = setting("RULE"), setting("FUNCTION")
    tried, failed = 0, 0
    for module in chosen_modules(names):
        try:
            table = list(read_mutants(module))
            if not table and module != ARITHMETIC and units_of(module):
                raise Invalid(f"{table_of(module)} is missing, or empty")
            if mutants := sample_of([it for it in table if rule in ("", *it.rules.split(","))
                                     and function in ("", it.function)]):
                tried += 1
                try_module(module, mutants, provers)
        except (Invalid, Unreadable) as error:
            warn(*error.args, f"{module}: FAILED")
            failed += 1
    if not tried and not failed:
        raise Refusal("there is no mutant" + (rule and f" for {rule}")
                      + (function and f" in {function}"))
    return not failed


if __name__ == "__main__":
    run_main(main)
