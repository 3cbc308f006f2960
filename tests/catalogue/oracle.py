"""Draws and ladders by brute force, from spec/*.md alone: every roll, target and step is listed."""
import math
from fractions import Fraction as F


def rounded(value, step, mode):
    steps = value / F(step)
    whole = {"floor": math.floor, "ceiling": math.ceil, "half-even": round,
             "half-up": lambda x: math.floor(x + F(1, 2))}[mode](steps)
    return whole * F(step)


def cap_of(rules, stake, mode):
    cap = rules.get("cap", {})
    if cap.get("mode") != mode:
        return math.inf
    if "multiple" in cap:
        return stake * F(cap["multiple"])
    return F(cap["payout"]) if "payout" in cap else stake + F(cap["profit"])


def paid(rules, stake, multiplier):
    """With what goes to the carry."""
    if multiplier == 0:
        return F(0)
    if "multiplier_rounding" in rules:
        multiplier = rounded(multiplier, **rules["multiplier_rounding"])
    multiplier = max(multiplier, F(rules.get("min_multiplier", 0)))
    gross = min(stake * multiplier, cap_of(rules, stake, "clamp"))
    if rules["settlement"] in ("carry", "none"):
        return gross
    return rounded(gross, rules["unit"], rules["settlement"])


def table_chances(draw):
    if draw["kind"] == "weighted":
        return [F(weight, sum(draw["weights"])) for weight in draw["weights"]]
    if draw["kind"] == "binomial":
        chances, right = [F(1)], F(draw.get("right", "1/2"))
        for _ in range(draw["rows"]):
            chances = [a * (1 - right) + b * right for a, b in zip(chances + [0], [0] + chances)]
        return chances
    chances = [F(1)] + [F(0)] * draw["picks"]
    for out in range(draw["drawn"]):
        hit = [c * F(draw["picks"] - k, draw["balls"] - out) for k, c in enumerate(chances)]
        chances = [c - h + before for c, h, before in zip(chances, hit, [0] + hit)]
    return chances


def result_of(mode, roll):
    draw = mode["draw"]
    if draw["kind"] == "range":
        return roll * F(draw["step"])
    return max(1, rounded(F(mode["rtp"]) * draw["rolls"] / (roll + 1), draw["step"], "floor"))


def bets(mode):
    """Each is a list of (chance, multiplier)."""
    draw = mode["draw"]
    if "pays" in mode:
        return [[(c, F(pay)) for c, pay in zip(table_chances(draw), mode["pays"]) if c]]
    rolls, step = draw["rolls"], F(draw["step"])
    if draw["kind"] == "range":
        return [[(F(wins, rolls), F(mode["rtp"]) * mode.get("out_of", rolls) / wins)]
                for wins in range(draw["min"], draw["max"] + 1)]
    results, found = [result_of(mode, roll) for roll in range(rolls)], []
    for steps in range(int(F(draw["min"]) / step), int(F(draw["max"]) / step) + 1):
        while results and results[-1] < steps * step:
            results.pop()
        win = (F(len(results), rolls), steps * step * F(mode.get("win_share", 1)))
        found.append([win] if results else [])
    return found


def safe_chances(mode):
    steps = range(mode["steps"])
    if "row" in mode:
        return [1 - F(mode["row"]["hazards"], mode["row"]["cells"]) for _ in steps]
    if "path" in mode:
        return [1 - F(mode["path"]["hazards"], mode["path"]["cells"] - k) for k in steps]
    return [F(mode["safe"][k] if isinstance(mode["safe"], list) else mode["safe"]) for k in steps]


def rungs(mode):
    reach, found = F(1), []
    for k, safe in enumerate(safe_chances(mode)):
        reach *= safe
        fair = F(mode.get("rtp", 1)) * F(mode.get("step_rtp", 1)) ** (k + 1) / reach
        found.append([(reach, F(mode["pays"][k]) if "pays" in mode else fair)])
    return found


def plays(mode):
    return bets(mode) if "draw" in mode else rungs(mode)


def open_plays(rules, mode, stake, every_play):
    found = []
    for play in every_play:
        if all(stake * multiplier <= cap_of(rules, stake, "close") for _, multiplier in play):
            found.append(play)
        elif "steps" in mode:
            break
    return found
