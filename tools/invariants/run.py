"""FILE=path [RULES=path] [RUNS=n] [SEED=n] python3 -m tools.invariants.run

Searches for a history that breaks each invariant and, if there is none, tries to prove it.
"""

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

from tools.command import Refusal, number_setting, run_main, say, setting
from tools.invariants.formula import TRUTHS
from tools.invariants.invariant import Invariant, read_invariants
from tools.prove.modules import Unit
from tools.prove.mutants import copy_of_tree
from tools.prove.provers import Provers
from tools.prove.wp import run_wp

SEARCH = "build/release/fuzz/mines/invariant/search"
RUNS = 4000


@dataclass(frozen=True)
class Search:
    generated: bool
    commands: int
    cases: int
    requests: str = ""  # of the protocol, a line each, from the load
    values: dict[str, str] | None = None


def search(invariant: Invariant) -> Search:
    numbers = (number_setting("RUNS", RUNS), number_setting("SEED", 1), invariant.ops)
    ended = subprocess.run([SEARCH, *map(str, numbers), invariant.when.postfix,
                            invariant.holds.postfix, *filter(None, [setting("RULES")])],
                           capture_output=True, text=True, errors="replace")
    if ended.returncode:
        raise Refusal(ended.stderr.strip() or f"{SEARCH} ended with status {ended.returncode}")
    return Search(**json.loads(ended.stdout))


def unproved_commands(provers: Provers, invariant: Invariant) -> list[str]:
    with copy_of_tree() as tree:
        unit = Unit(Path("proofs/mines", f"invariant-{invariant.name}.c"), tree)
        (tree / unit.path).write_text(invariant.drivers)
        verdict = run_wp(provers, unit)
    unproved = [command for command in invariant.commands
                if f"typed_after_{command}_ensures_holds" in verdict.unproved_goals]
    if verdict.complaints and not unproved:
        raise Refusal("\n".join(verdict.complaints))
    return unproved


def describe_value(word: str, value: str) -> str:
    name = word.removeprefix("old.")
    shown = ("false", "true")[int(value)] if name in TRUTHS else value
    return f"{name if name == word else f'old({name})'} = {shown}"


def show_history(invariant: Invariant, found: Search) -> None:
    saved = Path(setting("INVARIANTS_OUT", "build/invariants"), f"{invariant.name}.jsonl")
    saved.parent.mkdir(parents=True, exist_ok=True)
    saved.write_text(found.requests)
    load, *commands = found.requests.splitlines()
    rules = "these rules" if found.generated else setting("RULES", "the published rules")
    say(f"{invariant.name}: FALSE. The shortest history found, under {rules}:")
    if found.generated:
        say("  " + json.dumps(json.loads(load)["rules"], separators=(",", ":")))
    for number, command in enumerate(commands, 1):
        say(f"  {number}. {command}")
    if found.values:
        say("  Then " + ", ".join(describe_value(*pair) for pair in found.values.items()))
    say(f"  Replay: assay serve mines < {saved}")


def judge(provers: Provers, invariant: Invariant) -> bool:
    found = search(invariant)
    if found.requests:
        show_history(invariant, found)
        return False
    tried = (f"It held in all {found.cases:,} cases among {found.commands:,} commands played."
             if found.cases else
             f"None of {found.commands:,} commands played met its 'when', so it may say nothing.")
    if unproved := unproved_commands(provers, invariant):
        say(f"{invariant.name}: OPEN. No history breaks it, but it is not proved for "
            f"{', '.join(unproved)}.\n  {tried}")
        return False
    say(f"{invariant.name}: PROVED for all rules and play, given the commands' contracts."
        f"\n  {tried}")
    return True


def main() -> bool:
    if not setting("FILE"):
        raise Refusal("name a file of invariants: FILE=proofs/mines/invariants.toml")
    invariants = read_invariants(Path(setting("FILE")))
    provers = Provers()
    return all([judge(provers, invariant) for invariant in invariants])


if __name__ == "__main__":
    run_main(main)
