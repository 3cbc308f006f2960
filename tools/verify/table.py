"""The verdict: a row for each game, and one for each module that they share."""

from tools.campaign.targets import Counts
from tools.command import say
from tools.prove.modules import ENGINE
from tools.verify.stages import Stage

ROW = "{:7} {:>15} {:>10} {:>16} {:>15} {:>12} {:>15}  {}"


def share(part: int, whole: int) -> str:
    return f"{part} of {whole}" if whole else "none"


def judge_game(stages: list[Stage]) -> tuple[list[str], list[str]]:
    """Its states, runs, events and faults, and each reason why it fails."""
    def counts(kind: str) -> Counts:
        return Counts(*(stage.said for stage in stages if stage.kind == kind and stage.passed))

    sweep, fuzz = counts("sweep"), counts("fuzz")
    reasons = [f"{stage.label} failed" for stage in stages if not stage.passed]
    reasons += [f"the boundary event {name} never happened"
                for name, count in fuzz.events.items() if not count]
    # The sweep and the targets must each catch every fault that they list.
    hunters = {"the sweep": counts("control sweep").faults,
               "the targets": counts("control fuzz").faults}
    listed = {name for faults in hunters.values() for name in faults}
    missed = [(who, name) for who, faults in hunters.items() for name in faults if not faults[name]]
    reasons += [f"{who} missed the control's fault {name}" for who, name in missed]
    needs = {
        "the sweep compared nothing": sweep.totals["states"] or all(it.kind != "sweep"
                                                                    for it in stages),
        "the targets compared nothing": fuzz.totals["commands"],
        "the targets count no boundary event": fuzz.events,
        "it has no control fault, so nothing shows that its checks can fail": listed,
    }
    cells = [f"{sweep.totals['states']:,}", f"{fuzz.totals['runs']:,}",
             share(len(+fuzz.events), len(fuzz.events)),
             share(len(listed - {name for _, name in missed}), len(listed))]
    return cells, reasons or [reason for reason, met in needs.items() if not met]


def print_verdict(games: list[str], stages: list[Stage], goals: dict[str, int | None]) -> bool:
    """A module whose proofs failed has None for its goals."""
    say(ROW.format("Game", "States compared", "Fuzz runs", "Boundary events", "Reference goals",
                   "Engine goals", "Control faults", "Verdict"))
    failures = []
    for name in games + sorted({module.removeprefix(ENGINE) for module in goals} - set(games)):
        cells, reasons = (judge_game([stage for stage in stages if stage.game == name])
                          if name in games else (["-"] * 4, []))
        modules = (name, ENGINE + name)
        counts = [goals[module] for module in modules if module in goals]
        if None in counts:
            reasons.append("proofs failed")
        elif not all(counts) or (name in games and name not in goals):
            reasons.append("no goal was proved")
        cells[3:3] = [f"{goals[module] or 0:,}" if module in goals else "-" for module in modules]
        say(ROW.format(name, *cells, "FAIL" if reasons else "PASS"))
        failures += [f"\n  {name}: {reason}" for reason in reasons]
    if failures:
        say("".join(failures))
    return not failures
