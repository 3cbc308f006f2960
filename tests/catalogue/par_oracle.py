"""par_oracle.py COUNT: holds assay par to the oracle, on so many random rules files."""
import json
import random
import subprocess
import sys
from fractions import Fraction as F

import oracle

pick = random.choice


def pays(count, least=0):
    return [str(F(random.randint(least, pick([3, 300, 5000])), pick([1, 100, 7])))
            for _ in range(count)]


def random_draw():
    kind = pick(["binomial", "hypergeometric", "weighted", "range", "range"] + ["target"] * 4)
    size = random.randint(1, 9)
    if kind == "binomial":
        return {"draw": {"kind": kind, "rows": size, "right": pick(["1/2", "0.49"])},
                "pays": pays(size + 1)}
    if kind == "hypergeometric":
        return {"draw": {"kind": kind, "balls": 12, "drawn": random.randint(1, 12), "picks": size},
                "pays": pays(size + 1)}
    if kind == "weighted":
        weights = [pick([0, 1, 7, 2 ** 40]) for _ in range(size)] + [1]
        return {"draw": {"kind": kind, "weights": weights}, "pays": pays(size + 1)}
    rolls, rtp = random.randint(20, 300), pick(["0.99", "0.97", "1", "0.999", "1.3"])
    if kind == "range":
        return {"draw": {"kind": kind, "rolls": rolls, "step": "1", "min": random.randint(1, 9),
                         "max": rolls - random.randint(0, 9)},
                "rtp": rtp, "out_of": rolls - pick([0, 1])}
    step = pick([F(1, 100), F(1, 10), F(1, 3), F(1)])
    return {"draw": {"kind": kind, "rolls": rolls * pick([1, 4]), "step": str(step),
                     "min": str(1 + step * random.randint(1, 9)),
                     "max": str(1 + step * random.randint(9, 300))},
            "rtp": rtp, "win_share": pick(["1", "1", "0.999"])}


def random_ladder():
    steps = random.randint(1, 12)
    chances = pick([{"safe": "2/3"}, {"row": {"cells": 4, "hazards": 1}},
                    {"path": {"cells": 20, "hazards": 3}},
                    {"safe": [pick(["1", "1/2", "0.9"]) for _ in range(steps)]}])
    price = pick([{"rtp": "0.98"}, {"step_rtp": "0.95"}, {"rtp": "0.99", "step_rtp": "1.01"},
                  {"pays": pays(steps, 1)}])
    return {"steps": steps, **chances, **price}


def random_rules():
    game = pick(["draw", "draw", "ladder"])
    modes = ["floor", "half-up", "half-even", "ceiling"]
    rules = {"format": 1, "game": game, "unit": "0.01", "stakes": ["0.01", "0.13", "1", "7"],
             "settlement": pick(modes + ["carry", "none"]),
             "modes": [{"name": name, **(random_draw() if game == "draw" else random_ladder())}
                       for name in "ab"]}
    if pick([0, 1, 1]):
        rules["cap"] = {pick(["multiple", "payout", "profit"]): pick(["2", "3.333", "25"]),
                        "mode": pick(["close", "clamp"])}
    if pick([0, 1]):
        rules["multiplier_rounding"] = {"step": pick(["0.01", "0.25"]), "mode": pick(modes)}
    if pick([0, 0, 1]):
        rules["min_multiplier"] = pick(["1", "1.333", "1.9"])
    return rules


def expected(rules, mode, stake, plays):
    plays = [[(chance, oracle.paid(rules, stake, multiplier)) for chance, multiplier in play]
             for play in oracle.open_plays(rules, mode, stake, plays)]
    if not plays:
        return {}
    rtps = [sum(chance * paid for chance, paid in play) / stake for play in plays]
    top = max((paid for play in plays for _, paid in play), default=0)
    figures = {("best", "rtp"): max(rtps), ("worst", "rtp"): min(rtps)}
    if top > 0:
        figures["top_win", "paid"] = top
        figures["top_win", "chance"] = max(sum(chance for chance, paid in play if paid == top)
                                           for play in plays)
    if rules["settlement"] == "carry":
        figures["worst_without_carry", "rtp"] = min(
            sum(chance * oracle.rounded(paid, rules["unit"], "floor") for chance, paid in play)
            for play in plays) / stake
    return figures


def compare(rules):
    answer = subprocess.run(["assay", "par", "--rules", "-", "--json"], input=json.dumps(rules),
                            stdout=subprocess.PIPE, text=True, check=True)
    count = 0
    for mode, found in zip(rules["modes"], json.loads(answer.stdout)["modes"], strict=True):
        plays = oracle.plays(mode)
        ideals = [sum(chance * multiplier for chance, multiplier in play) for play in plays]
        assert (F(found["best_rtp"]), F(found["worst_rtp"])) == (max(ideals), min(ideals))
        for stake, row in zip(rules["stakes"], found["stakes"], strict=True):
            figures = expected(rules, mode, F(stake), plays)
            assert row["starts"] == bool(figures), (mode["name"], stake)
            for (play, key), figure in figures.items():
                assert F(row[play][key]) == figure, (mode["name"], stake, play, key, figure)
                count += 1
    return count


figures = 0
for seed in range(int(sys.argv[1])):
    random.seed(seed)
    rules = random_rules()
    try:
        figures += compare(rules)
    except Exception:
        print(json.dumps(rules))
        raise
print(json.dumps({"figures": figures}))
