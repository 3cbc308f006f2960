"""python3 -m tools.campaign.package PROGRAMS OUT: lays the targets out as OSS-Fuzz expects them."""

import shutil
import sys
from pathlib import Path

from tools.campaign.targets import all_targets
from tools.command import run_main, say


def main() -> bool:
    targets, out = all_targets(Path(sys.argv[1])), Path(sys.argv[2])
    out.mkdir(parents=True, exist_ok=True)
    for target in targets:
        shutil.copy(target.program, out)
        if target.corpus.exists():
            shutil.make_archive(f"{out / target.name}_seed_corpus", "zip", target.corpus)
        if target.dictionary.exists():
            shutil.copy(target.dictionary, out)
        options = f"[libfuzzer]\nmax_len = {target.limit('max-length')}\n"
        (out / f"{target.name}.options").write_text(options)
    say(f"{len(targets)} fuzzers are in {out}")
    return True


if __name__ == "__main__":
    run_main(main)
