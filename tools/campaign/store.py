"""A campaign's folder: a kit for each target, and the state of the latest run."""

import fcntl
import re
import shutil
from pathlib import Path

from tools.campaign.plan import Job
from tools.campaign.targets import ASAN_OPTIONS, Target, run_fuzzer
from tools.command import Refusal, files_under, text_of, warn


class Store:
    def __init__(self, folder: Path) -> None:
        if not re.fullmatch(r"(?!\.\.$|-)[A-Za-z0-9._-]+", folder.name):
            raise Refusal(f"CAMPAIGN={folder}: end it with a name of letters, digits, . _ and -")
        if folder.is_dir() and any(folder.iterdir()) and not (folder / "lock").exists():
            raise Refusal(f"CAMPAIGN={folder}: it holds other files; "
                          "name a new folder, or an earlier campaign's")
        self.folder = folder.absolute()
        self.run = self.folder / "run"
        folder.mkdir(parents=True, exist_ok=True)
        self._lock = open(folder / "lock", "w")
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            raise Refusal(f"Another campaign is using {folder}; "
                          "wait for it, or set CAMPAIGN=folder") from error
        (folder / ".gitignore").write_text("*\n")

    def kit(self, target: str) -> Path:
        """All that a host needs to fuzz one target."""
        return self.folder / "kits" / target

    def pack_kit(self, target: Target, more_flags: list[str]) -> None:
        kit = self.kit(target.name)
        (kit / "corpus").mkdir(parents=True, exist_ok=True)
        # A merge that was cut short leaves `unmerged`.
        for seed in files_under(kit / "unmerged") + files_under(target.corpus):
            shutil.copy(seed, kit / "corpus")
        shutil.rmtree(kit / "unmerged", ignore_errors=True)
        for name, source in (("fuzzer", target.program), ("dictionary", target.dictionary),
                             ("job.sh", Path(__file__).with_name("job.sh"))):
            (kit / name).unlink(missing_ok=True)
            if source.exists():
                shutil.copy2(source, kit / name)
        (kit / "flags").write_text(" ".join(target.flags + more_flags) + "\n")
        (kit / "asan-options").write_text(ASAN_OPTIONS + "\n")

    def attempts(self, target: str = "*", job: str = "*") -> list[Path]:
        """A folder for each time that a fuzzer was started, the oldest first."""
        logs = self.run.glob(f"jobs/{target}/{job}/attempt.*/log")
        return [log.parent for log in sorted(logs, key=lambda log: log.stat().st_mtime)]

    def collect(self, target: str = "*", job: str = "*") -> None:
        """Moves what these jobs found into their targets' corpora."""
        for found in list(self.run.glob(f"jobs/{target}/{job}/attempt.*/new/*")):
            found.replace(self.kit(found.parents[3].name) / "corpus" / found.name)

    def plan(self) -> list[Job]:
        rows = (line.split() for line in text_of(self.run / "plan").splitlines())
        return [Job(name, target, *map(int, numbers)) for name, target, *numbers in rows]

    def hosts_by_job(self) -> dict[int, str]:
        """Of the completed jobs, by their line in the plan. GNU parallel keeps this log."""
        rows = (line.split("\t") for line in text_of(self.run / "joblog").splitlines())
        return {int(row[0]): row[1] for row in rows if row[6:8] == ["0", "0"]}

    def jobs_left(self) -> list[Job]:
        done = self.hosts_by_job()
        return [job for line, job in enumerate(self.plan(), 1) if line not in done]

    def merge(self, target: Target) -> None:
        """Measures coverage first, as a merge may drop the only input that takes some branch."""
        kit, merged = self.kit(target.name), self.run / "merged" / target.name
        shutil.rmtree(merged, ignore_errors=True)
        merged.mkdir(parents=True)
        log, artifacts = merged.with_suffix(".replay.log"), f"-artifact_prefix={merged}-"
        if run_fuzzer(log, f"build/coverage/bin/{target.name}", "-runs=0", artifacts,
                      kit / "corpus", LLVM_PROFILE_FILE=merged.with_suffix(".profraw")).status:
            warn(f"The corpus of {target.name} did not replay, so it has no coverage: see {log}")
        log = merged.with_suffix(".log")
        if run_fuzzer(log, kit / "fuzzer", *target.flags, "-merge=1", artifacts, merged,
                      kit / "corpus").status:
            warn(f"The corpus of {target.name} is kept whole, as it could not be merged: see {log}")
            return
        (kit / "corpus").rename(kit / "unmerged")
        merged.rename(kit / "corpus")
        shutil.rmtree(kit / "unmerged")
