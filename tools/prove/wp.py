"""Runs WP on one unit, unless it has passed with these very inputs."""

import json
import os
import re
import shlex
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from tools.command import text_of
from tools.prove.claims import ASSUMPTIONS, EVERY_MODULE, assumed
from tools.prove.modules import (Unit, Unreadable, functions_in, hides_definitions, lemmas_in,
                                 module_of)
from tools.prove.provers import SMOKE_TIMEOUT, STEPS, TIMEOUT, Provers, digest
from tools.prove.verdict import Verdict, read_verdict

# Without a terminates clause a function gets `terminates \true`, which is then proved.
CHECKS = """-warn-signed-downcast -wp -wp-rte -wp-definitions-terminate -wp-declarations-terminate
    -wp-warn-key pedantic-assigns=inactive"""
NO_WRAPPING = "-warn-unsigned-overflow -warn-unsigned-downcast"
REFERENCE = "-machdep x86_64"
# The engine may call abort, which ends a function too. An `exits` clause says when.
ENGINE = """-machdep gcc_x86_64 -wp-model +float -warn-special-float non-finite
    -wp-frama-c-stdlib-terminate"""
SMOKE = "-wp-smoke-tests -wp-no-smoke-dead-code"
REPORT = ("-report-untried", "-print")
RESULTS = ("log", "clauses.tsv", "program.c")
OWN_OPTIONS = re.compile(r"( ?(-wp-split|-wp-no-(pruning|ground)|-wp-steps [0-9]+"
                         r"|-wp-prover [a-z0-9,-]+))*")


def folder_for(work: Path, path: Path) -> Path:
    return work / "units" / str(path).replace("/", "-")


def hidden_lemmas(unit: Unit) -> list[str]:
    """Those that another unit proves."""
    own = unit.proves(lemmas_in)
    return [name for path in unit.inputs() if unit.is_engine or hides_definitions(unit.tree / path)
            for name in lemmas_in(text_of(unit.tree / path)) if name not in own]


def check_options(unit: Unit) -> list[str]:
    """What counts as a runtime error."""
    wraps = str(unit.path) in assumed("wraps", module_of(unit.path))
    if wraps != bool(unit.directive("wraps")):
        raise Unreadable(f"{unit.path}: unsigned numbers may wrap only where the unit has a line "
                         f"'// wraps: WHY', and {ASSUMPTIONS} lists it under wraps")
    machine = ENGINE if unit.is_engine else REFERENCE
    return f"{machine} {'' if wraps else NO_WRAPPING} {CHECKS}".split()


def function_options(unit: Unit, function: str) -> list[str]:
    options = ["-wp-fct", function] if function else []
    exceptions = assumed("exception", EVERY_MODULE, module_of(unit.path))
    own = unit.proves(functions_in)
    if unit.is_engine and not function:
        return ["-wp-skip-fct=" + ",".join(["@all", *("-" + name for name in own
                                                      if name not in exceptions)])]
    if skipped := sorted(exceptions.intersection(own)):
        options += ["-wp-skip-fct", ",".join(skipped)]
    return options


def goal_options(unit: Unit, function: str) -> list[str]:
    unit.check_proves()
    options = check_options(unit) + function_options(unit, function)
    own = " ".join(unit.directive("wp"))
    if not OWN_OPTIONS.fullmatch(own):
        raise Unreadable(f"{unit.path}: '// wp:' takes only -wp-split, -wp-steps, -wp-prover, "
                         "-wp-no-pruning and -wp-no-ground")
    options += [] if function else SMOKE.split()
    options += ["-wp-prover", "script", "-wp-steps", str(STEPS), *own.split()]
    if "-wp-prover" not in own:
        options += ["-wp-prover", "z3"]
    if hidden := hidden_lemmas(unit):
        options.append("-wp-prop=" + ",".join("-" + name for name in hidden))
    return options


def run_frama_c(provers: Provers, unit: Unit, out: Path, options: list[str]) -> None:
    shutil.rmtree(out, ignore_errors=True)
    (out / "script").mkdir(parents=True)
    sources = "".join(text_of(unit.tree / path) for path in unit.inputs())
    for lemma in lemmas_in(sources, ": by_induction:"):
        script = out / "script" / f"lemma_{lemma}_by_induction.json"
        script.write_text(json.dumps(provers.induction_script()))
    source = unit.path
    if source.suffix == ".acsl":
        source = out / "logic.c"
        source.write_text(unit.opening)
    command: list[str | Path] = [
        "frama-c", "-no-autoload-plugins", "-load-module", f"wp,rtegen,report,{provers.tuning}",
        "-c11", "-cpp-extra-args=" + shlex.join(unit.preprocessing), source,
        "-wp-session", out, "-wp-cache", "update", "-wp-cache-dir", provers.cache / "goals",
        "-wp-timeout", TIMEOUT, "-wp-smoke-timeout", SMOKE_TIMEOUT, *options,
        "-then", *REPORT, "-report-csv", out / "clauses.tsv", "-ocode", out / "program.c"]
    # Frama-C takes relative paths from PWD, not from where it runs.
    environment = os.environ | {"WHY3CONFIG": str(provers.configuration),
                                "PWD": str(unit.tree.absolute())}
    with open(out / "log", "w") as log:
        ended = subprocess.run(command, cwd=unit.tree, env=environment, stdout=log, stderr=log)
    if ended.returncode:
        said = [line for line in text_of(out / "log").splitlines()
                if not line.startswith("[rte") and "Missing terminates" not in line]
        raise Unreadable("\n".join([f"{unit.path}: Frama-C stopped", *said[-20:]]))


def keep(out: Path, kept: Path) -> None:
    """In one step, as another gate may be reading the cache, or have proved the same."""
    kept.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=kept.parent) as folder:
        draft = Path(folder, "draft")
        draft.mkdir()
        for name in RESULTS:
            shutil.copy(out / name, draft)
        with suppress(OSError):
            draft.rename(kept)


def run_wp(provers: Provers, unit: Unit, *, function: str = "", workers: int = 1,
           work: Path | None = None) -> Verdict:
    """Leaves the log, the status of each clause and the program in the unit's folder."""
    name = "prove" + (function and f"-{function}")
    out = folder_for(work or provers.work, unit.path) / name
    try:
        options = goal_options(unit, function)
        kept = provers.cache / "units" / digest(
            *REPORT, json.dumps(provers.induction_script()), *unit.preprocessing, *options,
            *(f"{path} {digest(unit.tree / path)}" for path in unit.inputs()))
        if kept.is_dir():
            shutil.copytree(kept, out, dirs_exist_ok=True)
        else:
            run_frama_c(provers, unit, out, ["-wp-par", str(workers), *options])
    except Unreadable as error:
        return Verdict(unit.path, mishaps=[str(error)])
    verdict = read_verdict(unit.path, out)
    if not verdict.complaints and not kept.is_dir():
        keep(out, kept)
    return verdict
