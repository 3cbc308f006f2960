"""A game in whole coins whose price rises in a straight line, so its rules list `pays`."""

import math
from dataclasses import dataclass, field
from fractions import Fraction

from adapter import Json, serve

CELLS = range(25)


@dataclass
class Round:
    hazards: int
    stake: int
    layout: list[int]
    picks: set[int] = field(default_factory=set)

    def value(self) -> Fraction:
        gems = len(CELLS) - self.hazards
        return Fraction(self.stake * (gems + len(self.picks) * self.hazards), gems)

    def open_cells(self) -> list[int]:
        if len(self.picks) + self.hazards == len(CELLS):
            return []
        return [cell for cell in CELLS if cell not in self.picks]


class Linear:
    def __init__(self, rules: Json) -> None:
        if rules.get("name") != "Linear Mines":
            raise ValueError('this build plays only "Linear Mines"')
        self.balance = 1000
        self.round: Round | None = None

    def reset(self, balance: Fraction) -> bool:
        if balance < 0 or balance.denominator != 1:
            return False
        self.balance, self.round = int(balance), None
        return True

    def start(self, hazards: int, stake: Fraction, layout: list[int]) -> bool:
        """A live round is lost, and the layout is taken on trust."""
        if hazards not in CELLS[1:] or stake.denominator != 1 or not 1 <= stake <= self.balance:
            return False
        self.balance -= int(stake)
        self.round = Round(hazards, int(stake), layout)
        return True

    def reveal(self, cell: int) -> bool:
        if not self.round or cell not in self.round.open_cells():
            return False
        if cell in self.round.layout:
            self.round = None
        else:
            self.round.picks.add(cell)
        return True

    def collect(self) -> bool:
        """Before a pick, the value is the stake: a refund."""
        if not self.round:
            return False
        self.balance += math.floor(self.round.value())
        self.round = None
        return True

    def restore(self) -> bool:
        return False

    def reload(self) -> bool:
        return True

    def describe(self) -> Json:
        return {
            "phase": "active" if self.round else "idle",
            "balance": str(self.balance),
            "value": float(self.round.value()) if self.round else 0,
            "open": self.round.open_cells() if self.round else [],
        }


if __name__ == "__main__":
    serve(Linear)
