"""[JOBS=n] [FUNCTION=name] [UNIT=file] [RECORD=1] python3 -m tools.prove.gate [MODULE...]"""

import re
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from tools.command import (Refusal, files_under, in_parallel, jobs, run_main, say, setting, text_of,
                           warn)
from tools.prove.audit import Audit
from tools.prove.modules import (ARITHMETIC, Unit, Unreadable, checks_of, chosen_modules,
                                 is_engine, units_of, units_proving, with_used)
from tools.prove.provers import Provers, digest
from tools.prove.same_code import differences_in
from tools.prove.verdict import Verdict
from tools.prove.wp import folder_for, run_wp


class Unproved(Exception):
    """Its arguments say why, a line each."""


class Gate:
    def __init__(self, to_record: Sequence[str] = ()) -> None:
        self.provers = Provers()
        self.to_record = to_record
        self.goals: dict[str, int | None] = {}  # by module; None for one that failed
        self.faults: dict[str, list[str]] = {}  # of a module as a whole; a verdict has a unit's

    def prove_all(self, modules: list[str]) -> bool:
        """The units of all share the cores. The slowest are the largest, so they start first."""
        needed = set(modules)
        for module in modules:
            with suppress(Unreadable):  # prove() reports it
                needed.update(with_used(module))
        needed = {module for module in needed if not differences_in(module)}
        units = sorted((unit for module in sorted(needed) for unit in units_of(module)),
                       key=lambda unit: -len(unit.text))
        work: list[Callable[[], object]] = [partial(self._run_check, check)
                                            for name in needed for check in checks_of(name)]
        work += [partial(self.verdict, unit) for unit in units]
        in_parallel(lambda job: job(), work)
        return all([self.prove(module) for module in modules])

    def prove(self, module: str) -> bool:
        """Each module is proved once, and passes only if all that it uses do."""
        if module not in self.goals:
            self.goals[module] = None
            try:
                self.goals[module] = self._count_goals(module)
            except (Unproved, Unreadable) as error:
                self.faults[module] = list(error.args)
                warn(*error.args, f"{module}: FAILED")
        return self.goals[module] is not None

    def _count_goals(self, module: str) -> int:
        if module != ARITHMETIC and not is_engine(module) and not Path("proofs", module).is_dir():
            raise Unproved(f"ref/{module} has no proofs/{module}")
        modules = with_used(module)
        failed = [used for used in modules[1:] if not self.prove(used)]

        if faults := differences_in(module):
            raise Unproved(*faults)
        verdicts = [self.verdict(unit) for unit in units_of(module)]
        if failed or any(verdict.complaints for verdict in verdicts):
            raise Unproved(*(f"{module}: it uses {used}, which is not proved" for used in failed))

        audit = Audit(modules, [self.verdict(unit) for name in modules for unit in units_of(name)])
        if module in self.to_record and module != ARITHMETIC:
            audit.record.write()
        if faults := audit.faults():
            raise Unproved(*faults)
        goals = sum(it.proved for it in verdicts) + sum(map(self._check, checks_of(module)))
        say(f"{module}: {goals} goals proved, "
            f"{sum(it.smoke_tests for it in verdicts)} smoke tests passed, "
            f"{sum(it.refused for it in verdicts)} false claims refused")
        return goals

    @cache
    def verdict(self, unit: Unit) -> Verdict:
        if sys.stderr.isatty():
            warn(f"  prove {unit.path}")
        verdict = run_wp(self.provers, unit)
        warn(*verdict.complaints)
        return verdict

    @cache
    def _run_check(self, script: Path) -> tuple[bool, str]:
        """It may read any source, so its result is kept only while all of these stay the same."""
        name = script.parts[1]
        folders = (f"proofs/{name}", "proofs/model", "spec", "engine", f"ref/{name}")
        key = digest(self.provers.versions,
                     *(f"{path} {digest(path)}"
                       for folder in folders for path in files_under(Path(folder))))
        out = folder_for(self.provers.work, script)
        out.mkdir(parents=True, exist_ok=True)
        if text_of(out / "passed") != key:
            (out / "passed").unlink(missing_ok=True)
            with open(out / "log", "w") as log:
                ended = subprocess.run(["sh", script], input=b"", stdout=log, stderr=log)
            if not ended.returncode:
                (out / "passed").write_text(key)
        return (out / "passed").exists(), text_of(out / "log")

    def _check(self, script: Path) -> int:
        passed, log = self._run_check(script)
        if not passed:
            raise Unproved(*log.splitlines()[-30:], f"{script} failed")
        goals = re.search(r"^([1-9][0-9]*) goals?\n\Z", log, re.MULTILINE)
        if not goals:
            raise Unproved(f"{script} did not end with the line 'N goals'")
        return int(goals[1])


def prove_part(provers: Provers, unit: Unit, function: str = "") -> bool:
    """For working on a proof. It is no verdict on the module."""
    verdict = run_wp(provers, unit, function=function, workers=jobs())
    if verdict.failures:
        warn(*verdict.complaints)
        return False
    if verdict.mishaps:
        raise Refusal("\n".join(verdict.mishaps))
    if not verdict.proved:
        raise Refusal(f"{function or unit.path} has no goals; is it a listed exception?")
    say(f"{function or unit.path}: {verdict.proved} goals proved, "
        "given the contracts and lemmas that it uses")
    return True


def main() -> bool:
    modules = chosen_modules(sys.argv[1:])
    gate = Gate(modules if setting("RECORD") else ())
    if function := setting("FUNCTION"):
        units = [unit for unit in units_proving(function, modules)
                 if setting("UNIT") in ("", str(unit.path))]
        if not units:
            raise Refusal(f"no function '{function}' is defined in ref/ or proofs/, "
                          "or named by a line '// proves:'")
        return all(prove_part(gate.provers, unit, function) for unit in units)
    if file := setting("UNIT"):
        if not Path(file).is_file():
            raise Refusal(f"no file '{file}'")
        return prove_part(gate.provers, Unit(Path(file).resolve().relative_to(Path.cwd())))
    return gate.prove_all(modules)


if __name__ == "__main__":
    run_main(main)
