"""A game's sweep and fuzz targets, each run on the engine and then on the known-bad control."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from tools.campaign.targets import Counts, Run, Target, all_targets, describe, run_fuzzer, runs_in
from tools.command import files_under, setting, text_of

WORK = Path(setting("VERIFY_WORK", "build/verify/stages"))


@dataclass
class Stage:
    game: str
    kind: str  # sweep or fuzz, or either after "control "
    target: Target | None = None
    said: str = ""  # its description, and then its counts
    passed: bool = False

    @property
    def label(self) -> str:
        return f"{self.kind} {self.target.name}" if self.target else self.kind

    @property
    def is_control(self) -> bool:
        return self.kind.startswith("control")

    def run(self) -> str:
        """Returns a line of progress, or the start of what went wrong."""
        folder = WORK / self.game / self.label.replace(" ", "-")
        (folder / "corpus").mkdir(parents=True)
        findings = {"ASSAY_FUZZ_FINDINGS": setting("ASSAY_FUZZ_FINDINGS", "findings")}
        if self.target:
            run = self._fuzz(self.target, folder, findings)
            self.said += f"{text_of(folder / 'counts')}runs {runs_in(run.log)}\n"
        else:
            run = run_fuzzer(folder / "log", sweep_of(self.game), *["--control"] * self.is_control,
                             **findings)
            self.said += run.log
        self.passed = run.status == 0
        if not self.passed:
            lines = [line[:160] for line in run.log.splitlines()
                     if not re.match(r"#\d|INFO|stat::", line)]
            return "\n".join([f"FAILED; the whole log is {folder / 'log'}", *lines[:60]])
        counts = Counts(self.said)
        if self.is_control:
            return "caught " + (", ".join(+counts.faults) or "nothing")
        return "".join(f"{counts.totals[name]:,} {name}, "
                       for name in ("states", "runs", "commands") if counts.totals[name]) + "clean"

    def _fuzz(self, target: Target, folder: Path, variables: dict[str, str]) -> Run:
        """From a copy, so that the committed corpus stays as it is."""
        for seed in files_under(target.corpus):
            shutil.copy(seed, folder / "corpus")
        runs = target.limit("control-runs" if self.is_control else "verify-runs")
        control = {"ASSAY_FUZZ_CONTROL": "1"} if self.is_control else {}
        return run_fuzzer(folder / "log", target.program, *target.flags, "-seed=1", f"-runs={runs}",
                          *[f"-dict={target.dictionary}"] * target.dictionary.exists(),
                          f"-artifact_prefix={folder}/", folder / "corpus",
                          ASSAY_FUZZ_COUNTS=folder / "counts", **variables, **control)


def sweep_of(game: str) -> Path:
    return Path("build/release/fuzz", game, "sweep")


def stages_of(game: str) -> list[Stage]:
    stages = [Stage(game, "fuzz", target, target.description)
              for target in all_targets() if target.folder == game]
    if Path("fuzz", game, "sweep_main.c").exists():
        stages.insert(0, Stage(game, "sweep", None, describe(sweep_of(game))))
    return stages + [Stage(game, f"control {stage.kind}", stage.target, stage.said)
                     for stage in stages if Counts(stage.said).faults]
