"""Turns failing inputs into findings: one for each target and kind of failure, shrunk and kept."""

import hashlib
import json
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from tools.campaign.store import Store
from tools.campaign.targets import Target, all_targets, failure_in, run_fuzzer
from tools.command import setting, text_of

ARTIFACTS = ("crash-", "leak-", "timeout-", "oom-")


@dataclass(frozen=True)
class Finding:
    target: str
    failure: str
    input: str
    replay: str | None = None


def short_hash(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:8]


def failure_of(fuzzer: Path, failing: Path, work: Path, **variables: str | Path) -> str:
    return run_fuzzer(work / "log", fuzzer, "-timeout=120", f"-artifact_prefix={work}/", failing,
                      **variables).failure


def save_play(fuzzer: Path, failing: Path, failure: str, name: str, folder: Path) -> str | None:
    """For `assay replay`. A crash saves nothing by itself, so it is played with a journal."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        journal = {} if failure.startswith("DIVERGENCE") else {"ASSAY_FUZZ_JOURNAL": "1"}
        repeats = failure_of(fuzzer, failing, work, ASSAY_FUZZ_FINDINGS=work, **journal) != ""
        if play := text_of(work / "journal.json"):
            saved = folder / f"{name}-crash-{short_hash(failing)}.json"
            finding = json.loads(play) | {"error": failure, "repeats": repeats}
            saved.write_text(json.dumps(finding, indent=2) + "\n")
            return str(saved)
        return next((str(shutil.copy(play, folder)) for play in work.glob("*.json")), None)


def shrunk(fuzzer: Path, failing: Path, failure: str, work: Path) -> Path:
    """libFuzzer may slide to another failure. It also puts its arguments through a shell."""
    shutil.copy(failing, work / "input")
    run_fuzzer(work / "log", "env", "-C", work, fuzzer, "-minimize_crash=1", "-seed=1", "-runs=300",
               "-max_total_time=5", "-timeout=10", "-exact_artifact_path=smaller", "input")
    smaller = work / "smaller"
    return smaller if smaller.exists() and failure_of(fuzzer, smaller, work) == failure else failing


def keep(store: Store, target: Target, logged: str, failing: Path, work: Path) -> Finding:
    fuzzer = store.kit(target.name) / "fuzzer"
    failure = failure_of(fuzzer, failing, work)
    if not failure:
        (store.folder / "unrepeated").mkdir(exist_ok=True)
        return Finding(target.name, f"{logged} (it did not repeat here)",
                       str(shutil.copy(failing, store.folder / "unrepeated")))
    tree = Path(setting("KEEP_FINDINGS_IN"))
    corpus = tree / target.corpus
    if not (corpus / f"finding-{short_hash(failing)}").exists():
        failing = shrunk(fuzzer, failing, failure, work)
    corpus.mkdir(parents=True, exist_ok=True)
    kept = shutil.copy(failing, corpus / f"finding-{short_hash(failing)}")
    play = (save_play(fuzzer, failing, failure, target.name, tree / "fuzz/regressions")
            if target.is_differential else None)
    return Finding(target.name, failure, str(kept), play)


def triage(store: Store) -> list[Finding]:
    findings = []
    for target in all_targets():
        failing = [path for path in store.run.glob(f"jobs/{target.name}/*/attempt.*/*")
                   if path.name.startswith(ARTIFACTS)]
        failing.sort(key=lambda path: -path.stat().st_size)
        smallest = {failure_in(text_of(it.with_name("log"))) or "unknown": it for it in failing}
        for logged, path in sorted(smallest.items()):
            with tempfile.TemporaryDirectory() as work:
                findings.append(keep(store, target, logged, path, Path(work)))
    return findings
