"""python3 -m tools.campaign.adapter FOLDER: runs the fuzzer that `make fuzz-adapter` built."""

import os
import re
import sys
import textwrap
from pathlib import Path

from tools.campaign.targets import Counts, Target, run_fuzzer
from tools.campaign.triage import save_play
from tools.command import Refusal, number_setting, run_main, say, setting, text_of, warn

# A build need not reach these events: they belong to our engine, or to rules that it is not sent.
NOT_FOR_BUILDS = ("exact_fallback", "reset_refused", "house_")
FAILURE_REPORT = re.compile(r"^DIVERGENCE(?s:.*?)(?=\n==\d+==|\Z)|"
                            r"^.*(?:ERROR: |runtime error: )(?s:.*?)^SUMMARY.*", re.MULTILINE)


def report_agreement(counts: Counts) -> bool:
    totals = counts.totals
    if not totals["played"]:
        warn("Nothing was compared: the build played none of the rules. "
             "Name its own with RULES=file.")
        return False
    say(f"The build agrees with the reference on {totals['commands']} commands, in "
        f"{totals['played']} games.\nIt refused the rules of {totals['refused']} more.")
    if missed := [name for name, count in counts.events.items()
                  if not count and not name.startswith(NOT_FOR_BUILDS)]:
        say(textwrap.fill("Never reached: " + " ".join(missed), 100))
    return True


def main() -> bool:
    work, findings = Path(sys.argv[1]), Path(setting("FINDINGS", "findings"))
    target = Target(Path("fuzzer"), work)
    seconds, runs = number_setting("TIME", 60), number_setting("RUNS", 0)
    budget = [f"-runs={runs}"] if runs else [f"-max_total_time={seconds}", "-timeout=10"]
    if rules := setting("RULES"):
        os.environ["ASSAY_FUZZ_RULES"] = rules
    (work / "corpus").mkdir(exist_ok=True)
    for stale in ("input", "counts"):
        (work / stale).unlink(missing_ok=True)
    say(f"Fuzzing the build for {f'{runs} runs' if runs else f'{seconds} s'}.")
    run = run_fuzzer(work / "log", target.program, *target.flags, *budget,
                     f"-seed={number_setting('SEED', 0)}", f"-artifact_prefix={work}/",
                     f"-exact_artifact_path={work}/input", work / "corpus",
                     ASSAY_FUZZ_COUNTS=work / "counts", ASSAY_FUZZ_FINDINGS=findings)
    if not run.failure:
        if run.status:
            raise Refusal("\n".join(run.log.splitlines()[-20:]))
        return report_agreement(Counts(text_of(work / "counts")))
    say("\n".join(FAILURE_REPORT.findall(run.log)[:1]) or run.failure)
    if not run.failure.startswith("DIVERGENCE") and (work / "input").exists():
        if saved := save_play(target.program, work / "input", run.failure, "mines", findings):
            say(f"Saved as {saved}")
    return False


if __name__ == "__main__":
    run_main(main)
