"""Draws and ladders on Assay's line protocol, in whichever kind of number they are given.

The wallet is a whole count of units either way, so only the arithmetic of a round can go wrong.
To test your own game, copy this file and call your code from `Draw` or `Ladder`.
"""

import json
import sys
from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import ceil, floor
from typing import Any

Json = dict[str, Any]
Number = float | Fraction
Reader = Callable[[Any], Number]

ROUNDINGS: dict[str, Callable[[Number], int]] = {
    "floor": floor,
    "ceiling": ceil,
    "half-up": lambda amount: floor(2 * amount + 1) // 2,
    "half-even": round,
}


@cache
def exact(written: Any) -> Fraction:
    return Fraction(str(written))


def count(amount: Any, step: Any) -> int | None:
    """How many steps make the amount, if a whole number do."""
    steps = exact(amount) / exact(step)
    return int(steps) if steps.denominator == 1 else None


class Game:
    """The wallet and the money keys. It keeps no carry, and refuses rules that need one."""

    def __init__(self, rules: Json, number: Reader) -> None:
        if rules["settlement"] not in ROUNDINGS:
            raise ValueError("this build keeps no carry")
        self.rules, self.number = rules, number
        self.modes = {mode["name"]: mode for mode in rules["modes"]}
        self.unit = exact(rules["unit"])
        self.units = count(rules["wallet"]["start"], self.unit) or 0
        self.active = False

    def offers(self, stake: Fraction) -> bool:
        stakes = self.rules["stakes"]
        if isinstance(stakes, list):
            return stake in map(exact, stakes)
        return (exact(stakes["min"]) <= stake <= exact(stakes.get("max", stake))
                and count(stake, stakes.get("step", self.unit)) is not None)

    def cap(self, mode: str, stake: Number) -> Number | None:
        cap = self.rules.get("cap")
        if not cap or cap["mode"] != mode:
            return None
        if "multiple" in cap:
            return stake * self.number(cap["multiple"])
        return stake + self.number(cap["profit"]) if "profit" in cap else self.number(cap["payout"])

    def allows(self, stake: Number, multiplier: Number) -> bool:
        cap = self.cap("close", stake)
        return cap is None or stake * multiplier <= cap

    def take(self, stake: Fraction, at_risk: Number) -> bool:
        if not (self.offers(stake) and stake <= self.units * self.unit
                and self.allows(self.number(stake), at_risk)):
            return False
        self.units -= int(stake / self.unit)
        return True

    def pay(self, stake: Number, multiplier: Number) -> None:
        if rounding := self.rules.get("multiplier_rounding"):
            step = self.number(rounding["step"])
            multiplier = ROUNDINGS[rounding["mode"]](multiplier / step) * step
        win = stake * max(multiplier, self.number(self.rules.get("min_multiplier", 0)))
        cap = self.cap("clamp", stake)
        win = win if cap is None else min(win, cap)
        self.units += ROUNDINGS[self.rules["settlement"]](win / self.number(self.unit))

    def play(self, request: Json) -> bool:
        wallet = self.rules["wallet"]
        if request["op"] == "reset":
            units = count(request["balance"], self.unit)
            if units is None or units < 0:
                return False
            self.units, self.active = units, False
            return True
        if request["op"] != "restore":
            raise ValueError(f"unknown op {request['op']}")
        if self.active or self.units * self.unit >= exact(wallet["restore_below"]):
            return False
        self.units = count(wallet["restore_to"], self.unit) or 0
        return True

    def describe(self) -> Json:
        return {"balance": str(self.units * self.unit)}


class Draw(Game):
    """Each kind of bet gives its top multiplier and the one that was won, or None if refused."""

    def table(self, mode: Json, request: Json) -> tuple[Number, Number] | None:
        draw = mode["draw"]
        pays = {outcome: self.number(pay) for outcome, pay in enumerate(mode["pays"])}
        if draw["kind"] == "weighted":
            pays = {outcome: pay for outcome, pay in pays.items() if draw["weights"][outcome]}
        if draw["kind"] == "hypergeometric":
            least = draw["picks"] + draw["drawn"] - draw["balls"]
            pays = {hits: pay for hits, pay in pays.items() if least <= hits <= draw["drawn"]}
        return max(pays.values()), pays[request["draw"]]

    def range(self, mode: Json, request: Json) -> tuple[Number, Number] | None:
        draw = mode["draw"]
        lower, upper = count(request["lower"], draw["step"]), count(request["upper"], draw["step"])
        if lower is None or upper is None or not 0 <= lower < upper <= draw["rolls"]:
            return None
        winners = draw["rolls"] - (upper - lower) if request["outside"] else upper - lower
        if not (draw["min"] <= winners <= draw["max"]
                and (draw["middle"] or lower == 0 or upper == draw["rolls"])):
            return None
        multiplier = self.number(mode["rtp"]) * mode["out_of"] / winners
        return multiplier, multiplier * ((lower <= request["draw"] < upper) != request["outside"])

    def target(self, mode: Json, request: Json) -> tuple[Number, Number] | None:
        draw = mode["draw"]
        target = exact(request["target"])
        steps = count(target, draw["step"])
        if steps is None or not exact(draw["min"]) <= target <= exact(draw["max"]):
            return None
        multiplier = self.number(target) * self.number(mode["win_share"])

        def paid(roll: int) -> Number:
            result = self.number(mode["rtp"]) * draw["rolls"] / (roll + 1)
            return multiplier if floor(result / self.number(draw["step"])) >= steps else 0.0
        return paid(0), paid(request["draw"])

    def play(self, request: Json) -> bool:
        if request["op"] != "play":
            return super().play(request)
        mode, stake = self.modes[request["mode"]], exact(request["stake"])
        kinds = {"range": self.range, "target": self.target}
        prizes = kinds.get(mode["draw"]["kind"], self.table)(mode, request)
        if prizes is None or not self.take(stake, prizes[0]):
            return False
        if prizes[1]:
            self.pay(self.number(stake), prizes[1])
        return True


class Ladder(Game):
    def multipliers(self, mode: Json) -> list[Number]:
        if "pays" in mode:
            return [self.number(pay) for pay in mode["pays"]]
        found = [self.number(mode["rtp"])]
        for safe in mode["safe"]:
            found.append(found[-1] * self.number(mode["step_rtp"]) / self.number(safe))
        return found[1:]

    def start(self, request: Json) -> bool:
        prizes, stake = self.multipliers(self.modes[request["mode"]]), exact(request["stake"])
        if self.active or not self.take(stake, prizes[0]):
            return False
        self.prizes, self.stake, self.fall = prizes, self.number(stake), request["fall"]
        self.climbed, self.active = 0, True
        return True

    def step(self) -> bool:
        if not self.active:
            return False
        self.climbed += 1
        if self.climbed == self.fall:
            self.active = False
        elif (self.climbed == len(self.prizes)
              or not self.allows(self.stake, self.prizes[self.climbed])):
            self.collect()
        return True

    def collect(self) -> bool:
        if not self.active or self.climbed == 0:
            return False
        self.pay(self.stake, self.prizes[self.climbed - 1])
        self.active = False
        return True

    def play(self, request: Json) -> bool:
        match request["op"]:
            case "start":
                return self.start(request)
            case "step":
                return self.step()
            case "collect":
                return self.collect()
        return super().play(request)

    def describe(self) -> Json:
        state = super().describe() | {"phase": "active" if self.active else "idle"}
        if self.active and self.climbed:
            state["value"] = float(self.stake * self.prizes[self.climbed - 1])
        return state


def serve(number: Reader) -> None:
    game: Game | None = None
    for line in sys.stdin:
        reply: Json
        try:
            request = json.loads(line)
            if request["op"] == "load":
                rules = request["rules"]
                game = {"draw": Draw, "ladder": Ladder}[rules["game"]](rules, number)
                reply = {"ok": True}
            elif game:
                reply = {"ok": game.play(request), **game.describe()}
            else:
                raise ValueError("no rules are loaded")
        except (KeyError, TypeError, ValueError, ZeroDivisionError) as error:
            reply = {"ok": False, **(game.describe() if game else {}), "error": repr(error)}
        print(json.dumps(reply), flush=True)
