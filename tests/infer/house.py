"""house.py pay|log|table PRICE: a 5x5 game in cents, whose price is a Python expression.

PRICE sees m, the exact fair multiplier; h, k and s, the hazards, picks and stake; and n, the
round's number. It gives the payout, or None to refuse.
"""

import json
import math
import random
import sys
from fractions import Fraction

carry = Fraction(0)


def floor(value, step="0.01"):
    return Fraction(value) // Fraction(step) * Fraction(step)


def nearest(value, step="0.01"):
    return floor(value + Fraction(step) / 2, step)


def carried(value):
    global carry
    paid = floor(value + carry)
    carry += value - paid
    return paid


def price(h, k, s, n=0):
    m = Fraction(math.comb(25, k), math.comb(25 - h, k))
    return eval(sys.argv[2], globals() | {"F": Fraction} | locals())


def pay():
    for line in sys.stdin:
        request = json.loads(line)
        reply = {"ok": request["op"] == "load"}
        if request["op"] == "pay" and request["hazards"] + request["picks"] <= 25:
            paid = price(request["hazards"], request["picks"], Fraction(str(request["stake"])))
            if paid is not None:
                reply = {"ok": True, "paid": paid if isinstance(paid, float) else str(paid)}
        print(json.dumps(reply), flush=True)


def log():
    dice = random.Random(1)
    print("stake,hazards,revealed,paid")
    for n in range(1500):
        h, s = dice.randint(1, 6), Fraction(dice.randint(10, 5000), 100)
        picks = dice.sample(range(25), dice.randint(1, 6))
        hazards = dice.sample(range(25), h)
        lost = [i for i, cell in enumerate(picks) if cell in hazards]
        paid = 0 if lost else price(h, len(picks), s, n)
        cells = " ".join(map(str, picks[: lost[0] + 1] if lost else picks))
        print(f"{float(s):.2f},{h},{cells},{float(paid):.2f}")


def table():
    print("Mines,Picks,Multiplier")
    for h in range(1, 25):
        for k in range(1, 26 - h):
            print(f"{h},{k},{float(price(h, k, 1)):.2f}")


{"pay": pay, "log": log, "table": table}[sys.argv[1]]()
