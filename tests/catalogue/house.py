"""house.py RULES ROUNDS [CHEAT]: a provably fair house for any draw or ladder. It prints its log.

CHEAT is `redraw`, which draws again after one in three of the better results, or `doubles`.
"""
import hashlib
import hmac
import itertools
import json
import math
import random
import sys
from fractions import Fraction as F

import oracle

SERVER_SEED = "a secret"
rules = json.load(open(sys.argv[1]))
cheat = sys.argv[3] if len(sys.argv) > 3 else None
random.seed(1)


def chooser(message):
    blocks = (hmac.digest(SERVER_SEED.encode(), f"{message}:{i}".encode(), "sha256")
              for i in itertools.count())
    words = (int.from_bytes(block[at:at + 4], "big") for block in blocks for at in range(0, 32, 4))
    return lambda count: next(words) * count >> 32


def happens(choose, chance):
    return choose(chance.denominator) >= chance.denominator - chance.numerator


def sample(choose, items, count):
    items = list(items)
    return [items.pop(choose(len(items))) for _ in range(count)]


def decimal(amount):
    return f"{float(amount):.2f}"


def play_table(mode, choose, choice):
    draw, shown = mode["draw"], {}
    if draw["kind"] == "binomial":
        outcome = sum(happens(choose, F(draw.get("right", "1/2"))) for _ in range(draw["rows"]))
    elif draw["kind"] == "weighted":
        wheel = [i for i, weight in enumerate(draw["weights"]) for _ in range(weight)]
        outcome = wheel[choose(len(wheel))]
    else:
        balls = range(1, draw["balls"] + 1)
        shown = {"picks": choice.sample(balls, draw["picks"]),
                 "drawn": sample(choose, balls, draw["drawn"])}
        outcome = len(set(shown["picks"]) & set(shown["drawn"]))
    return F(mode["pays"][outcome]), {**shown, "hits" if shown else "result": outcome}


def play_bet(mode, choose, choice):
    draw = mode["draw"]
    result, step = oracle.result_of(mode, choose(draw["rolls"])), F(draw["step"])
    if draw["kind"] == "target":
        target = F(choice.randint(110, 600), 100)
        named, wins, multiplier = decimal(target), result >= target, target
    else:
        count = choice.randint(draw["min"], draw["max"])
        named, wins = f"under {decimal(count * step)}", result < count * step
        if choice.random() < 0.5 and count < draw["rolls"]:
            bound = (draw["rolls"] - count - 1) * step
            named, wins = f"over {decimal(bound)}", result > bound
        multiplier = F(mode["rtp"]) * mode.get("out_of", draw["rolls"]) / count
    return multiplier * wins, {"target": named, "result": decimal(result)}


def play_ladder(mode, choose, choice):
    steps, board = choice.randint(1, 4), mode.get("row") or mode.get("path")
    shown = {}
    if "path" in mode:
        shown["layout"] = sample(choose, range(board["cells"]), board["hazards"])
        safe = [cell not in shown["layout"] for cell in range(steps)]
    elif "row" in mode:
        rows = list(itertools.combinations(range(board["cells"]), board["hazards"]))
        shown["picks"] = [choice.randrange(board["cells"]) for _ in range(steps)]
        safe = [pick not in rows[choose(len(rows))] for pick in shown["picks"]]
    else:
        safe = [happens(choose, chance) for chance in oracle.safe_chances(mode)[:steps]]
    steps = steps if all(safe) else safe.index(False) + 1
    if "picks" in shown:
        del shown["picks"][steps:]
    return oracle.rungs(mode)[steps - 1][0][1] * all(safe), {**shown, "steps": steps}


balance, carry, unit = F(rules.get("wallet", {}).get("start", 1000)), F(0), F(rules["unit"])
for nonce in range(int(sys.argv[2])):
    mode, stake = random.choice(rules["modes"]), F(random.choice(["0.1", "1"]))
    play = play_ladder if "steps" in mode else play_table if "pays" in mode else play_bet
    multiplier, shown = play(mode, chooser(f"player:{nonce}"), random.Random(nonce))
    if cheat == "redraw" and multiplier > 1 and random.random() < 1 / 3:
        multiplier, shown = play(mode, chooser(f"again:{nonce}"), random.Random(nonce))
    paid = oracle.paid(rules, stake, multiplier)
    if cheat == "doubles":
        paid = F(math.floor(float(stake) * float(multiplier) * 100), 100)
    if rules["settlement"] == "carry":
        coins, carry = divmod(paid + carry, unit)
        paid = coins * unit
    balance += paid - stake
    print(json.dumps({"mode": mode["name"], "stake": decimal(stake), **shown,
                      "paid": decimal(paid), "balance": decimal(balance),
                      "server_seed": SERVER_SEED, "client_seed": "player", "nonce": nonce,
                      "commitment": hashlib.sha256(SERVER_SEED.encode()).hexdigest()}))
