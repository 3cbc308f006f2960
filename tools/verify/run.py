"""python3 -m tools.verify.run GAME...: sweeps, fuzzes and proves each game, then gives one table.

It goes on after a failure, so that the table is whole. Seeds and run counts are fixed, so load
changes nothing.
"""

import shutil
import sys
import time

from tools.command import in_parallel, run_main, say
from tools.prove.gate import Gate
from tools.prove.modules import modules_of_game
from tools.verify.stages import WORK, stages_of
from tools.verify.table import print_verdict


def main() -> bool:
    def progress(game: str, text: str) -> None:
        say(f"[{time.monotonic() - started:3.0f} s] {game:6} {text}")

    started, games, gate = time.monotonic(), sys.argv[1:], Gate()
    shutil.rmtree(WORK, ignore_errors=True)
    stages = [stage for game in games for stage in stages_of(game)]
    progress("all", "sweeping and fuzzing")
    in_parallel(lambda stage: progress(stage.game, f"{stage.label}: {stage.run()}"), stages)
    progress("all", "proofs")
    gate.prove_all([module for game in games for module in modules_of_game(game)])
    say("")
    return print_verdict(games, stages, gate.goals)


if __name__ == "__main__":
    run_main(main)
