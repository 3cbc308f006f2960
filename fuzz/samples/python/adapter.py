"""Puts a Mines game on Assay's line protocol.

To test your own game, copy this file and call your code from `play` and `describe`.
"""

import json
import sys
from collections.abc import Callable
from fractions import Fraction
from typing import Any, Protocol

Json = dict[str, Any]


class Game(Protocol):
    """Each command returns False when the rules refuse it."""

    def reset(self, balance: Fraction) -> bool: ...
    def start(self, hazards: int, stake: Fraction, layout: list[int]) -> bool: ...
    def reveal(self, cell: int) -> bool: ...
    def collect(self) -> bool: ...
    def restore(self) -> bool: ...
    def reload(self) -> bool: ...

    def describe(self) -> Json:
        """The phase and balance, and any of carry, value and open."""


def play(game: Game, request: Json) -> bool:
    match request["op"]:
        case "reset":
            return game.reset(Fraction(str(request["balance"])))
        case "start":
            stake = Fraction(str(request["stake"]))
            return game.start(request["hazards"], stake, request["layout"])
        case "reveal":
            return game.reveal(request["cell"])
        case "collect":
            return game.collect()
        case "restore":
            return game.restore()
        case "reload":
            return game.reload()
    raise ValueError(f"unknown op {request['op']}")


def serve(load: Callable[[Json], Game]) -> None:
    """`load` raises ValueError for rules that the game cannot play."""
    game: Game | None = None
    for line in sys.stdin:
        reply: Json
        try:
            request = json.loads(line)
            if request["op"] == "load":
                game = load(request["rules"])
                reply = {"ok": True}
            elif game:
                reply = {"ok": play(game, request), **game.describe()}
            else:
                raise ValueError("no rules are loaded")
        except (KeyError, TypeError, ValueError, ZeroDivisionError) as error:
            reply = {"ok": False, **(game.describe() if game else {}), "error": repr(error)}
        print(json.dumps(reply), flush=True)
