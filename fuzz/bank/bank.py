"""Runs `assay compare` on each faulty build of the bank: quickly, then in full if that misses.

Exits 0 when a full run catches all and --quick its share, 1 when not, and 2 on an error.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from plant import PlantError, plant

ROOT = Path(__file__).resolve().parents[2]
QUICK_PERCENT = 80
# A fault moves money or a decision, so a lesser finding has not caught it, unless the fault
# names that severity.
HARMS = ("overpays", "accepts-illegal", "underpays", "refuses-legal")

Edits = list[list[str]]


class BankError(Exception):
    """A run that says nothing about whether a fault is caught."""


@dataclass(frozen=True)
class Build:
    kind: str
    name: str
    sample: str
    rules: str
    edits: Edits
    severity: str | None = None


@dataclass(frozen=True)
class Outcome:
    verdict: str  # quick, full, MISSED or ERROR
    detail: str


def read_bank(path: Path) -> tuple[list[Build], list[Build]]:
    """The builds with no fault, one for each sample, and the faulty ones."""
    bank = tomllib.loads(path.read_text("utf-8"))
    honest = {
        name: Build("honest", name, house["sample"], house["rules"], bank["every_build"])
        for name, house in bank["houses"].items()
    }
    faulty = []
    for fault in bank["faults"]:
        base = honest[fault.get("house", "classic")]
        edits = base.edits + fault["edits"]
        faulty.append(Build(fault["kind"], fault["name"], base.sample, base.rules, edits,
                            fault.get("severity")))
    return list(honest.values()), faulty


def compare(build: Build, options: argparse.Namespace, quick: bool) -> list[tuple[str, str]]:
    """The severity and kind of each finding."""
    with tempfile.TemporaryDirectory() as scratch:
        command = plant(Path(scratch, "build"), build.sample, build.edits)
        run = subprocess.run(
            [options.assay, "compare", "mines", "--exec", command, "--rules", ROOT / build.rules,
             "--seed", options.seed, "--findings", scratch, "--json", *["--quick"] * quick],
            stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if run.returncode not in (0, 1) or not run.stdout:
        raise BankError(f"assay exited with {run.returncode}: {run.stderr.strip()}")
    findings = json.loads(run.stdout)["findings"]
    for finding in findings:
        if finding["severity"] == "misbehaves":
            raise BankError(f"the build misbehaves: {finding.get('error', finding['kind'])}")
    if run.returncode == 1 and not findings:
        raise BankError("the run failed with no finding, as when the build refuses its rules")
    return [(finding["severity"], finding["kind"]) for finding in findings]


def hunt(build: Build, options: argparse.Namespace) -> Outcome:
    try:
        for run in ("quick", "full"):
            findings = compare(build, options, quick=run == "quick")
            for severity, kind in findings:
                if severity in HARMS or severity == build.severity:
                    return Outcome(run, f"{severity}: {kind}")
    except (BankError, PlantError) as error:
        return Outcome("ERROR", " ".join(str(error).split()))
    return Outcome("MISSED", ", ".join(severity for severity, _ in findings))


def clear(build: Build, options: argparse.Namespace, quick: bool) -> None:
    """A catch means nothing unless the same run passes the build without the fault."""
    findings = compare(build, options, quick)
    if findings:
        raise BankError(f"{build.sample} fails with no fault planted: {findings[0][1]}")


def judge(outcomes: list[Outcome]) -> int:
    verdicts = [outcome.verdict for outcome in outcomes]
    quick, errors, total = verdicts.count("quick"), verdicts.count("ERROR"), len(verdicts)
    caught = quick + verdicts.count("full")
    passed = caught == total and 100 * quick >= QUICK_PERCENT * total
    print(f"\n{'PASS' if passed else 'FAIL'}: {caught} of {total} caught, and all must be; "
          f"{quick} by --quick ({100 * quick // total}%), and {QUICK_PERCENT}% must be."
          + (f" {errors} could not be run." if errors else ""))
    return 2 if errors else 0 if passed else 1


def run_bank(options: argparse.Namespace) -> int:
    honest, faulty = read_bank(options.bank)
    chosen = [build for build in faulty if options.only in f"{build.kind}: {build.name}"]
    chosen = chosen[::options.every]
    if not chosen:
        raise BankError(f"no fault's kind or name holds {options.only!r}")

    def clear_bases(builds: list[Build], quick: bool) -> None:
        samples = {build.sample for build in builds}
        list(pool.map(lambda base: clear(base, options, quick),
                      [base for base in honest if base.sample in samples]))

    with ThreadPoolExecutor(options.jobs) as pool:
        clear_bases(chosen, quick=True)
        kinds = max(len(build.kind) for build in chosen)
        names = max(len(build.name) for build in chosen)
        print(f"{'Kind':{kinds}}  {'The build':{names}}  Caught  As")
        outcomes = []
        for build, outcome in zip(chosen, pool.map(lambda build: hunt(build, options), chosen)):
            print(f"{build.kind:{kinds}}  {build.name:{names}}  {outcome.verdict:6}  "
                  f"{outcome.detail}", flush=True)
            outcomes.append(outcome)
        clear_bases([build for build, outcome in zip(chosen, outcomes)
                     if outcome.verdict == "full"], quick=False)
    return judge(outcomes)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("it must be 1 or more")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bank", type=Path, default=Path(__file__).with_name("faults.toml"))
    parser.add_argument("--assay", default=ROOT / "build/assay", help="the program to run")
    parser.add_argument("--only", default="", help="the faults whose kind or name holds this")
    parser.add_argument("--every", type=positive, default=1, help="one fault in so many")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--jobs", type=positive, default=os.environ.get("JOBS", "1"))
    options = parser.parse_args()
    try:
        return run_bank(options)
    except (BankError, PlantError, OSError, tomllib.TOMLDecodeError) as error:
        print(f"bank: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
