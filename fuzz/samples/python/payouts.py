"""A payout function with no game around it, for `assay compare mines --payouts`.

To test your own, copy this file and call it from `answer`.
"""

import json
import sys
from fractions import Fraction
from math import comb
from typing import Any


def payout(hazards: int, picks: int, cents: int) -> int:
    """99%, with the multiplier cut to four decimals and the win to a cent."""
    ten_thousandths = 9900 * comb(25, picks) // comb(25 - hazards, picks)
    return cents * ten_thousandths // 10_000


def answer(request: dict[str, Any]) -> dict[str, Any]:
    if request["op"] == "load":
        return {"ok": request["rules"].get("name") == "Payout function"}
    if request["op"] != "pay":
        return {"ok": False, "error": "this build has only payouts; use --payouts"}
    hazards, picks = request["hazards"], request["picks"]
    cents = Fraction(str(request["stake"])) * 100
    offered = cents.denominator == 1 and int(cents) in range(10, 1001, 10)
    if not offered or hazards not in range(1, 25) or picks not in range(1, 26 - hazards):
        return {"ok": False}
    return {"ok": True, "paid": f"{payout(hazards, picks, int(cents))}/100"}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
