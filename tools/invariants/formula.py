"""One reading of a formula gives both forms: ACSL for the prover, and postfix for the search."""

import ast
import difflib
from dataclasses import dataclass
from fractions import Fraction
from functools import reduce
from itertools import pairwise

from tools.command import Refusal

LONGEST = 500
# fuzz/mines/invariant/formula.c has the same names.
GAME_NUMBERS = {
    "balance": "balance_of(game)", "banked": "banked_of(game)", "carry": "carry_of(game)",
    "cap": "cap_for(&ref->money, stake_of(game))", "hazards": "game->hazards",
    "picks": "picks_in(ref, revealed_of(game))", "stake": "stake_of(game)",
    "value": "value_of(game)",
}
GAME_TRUTHS = {"accepted": r"\result != 0", "active": "game->active != 0"}
RULE_NUMBERS = {
    "cells": "ref->cells", "restore_below": "Q(&ref->money.restore_below[0])", "rtp": "rtp_of(ref)",
    "restore_to": "Q(&ref->money.restore_to[0])", "unit": "unit_of(&ref->money)",
}
RULE_TRUTHS = {
    "cap_clamps": "ref->money.cap_mode == MONEY_CAP_CLAMP",
    "cap_closes": "ref->money.cap_mode == MONEY_CAP_CLOSE",
    "has_minimum": "ref->money.has_min_multiplier != 0", "has_pays": r"ref->pays != \null",
    "keeps_carry": "ref->money.settlement == MONEY_CARRY",
    "rounds_multiplier": "ref->money.rounds_multiplier != 0",
}
NAMES = GAME_NUMBERS | GAME_TRUTHS | RULE_NUMBERS | RULE_TRUTHS
TRUTHS = GAME_TRUTHS | RULE_TRUTHS
ARITHMETIC = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*"}
# In postfix there are only < and =, and "0 =" is "not".
COMPARISONS = {
    ast.Lt: ("<", "{0} {1} <"), ast.Gt: (">", "{1} {0} <"), ast.Eq: ("==", "{0} {1} ="),
    ast.GtE: (">=", "{0} {1} < 0 ="), ast.LtE: ("<=", "{1} {0} < 0 ="),
    ast.NotEq: ("!=", "{0} {1} = 0 ="),
}


@dataclass(frozen=True)
class Formula:
    acsl: str
    postfix: str
    is_truth: bool

    def joined(self, other: "Formula", sign: str, postfix: str, is_truth: bool = True) -> "Formula":
        return Formula(f"({self.acsl} {sign} {other.acsl})",
                       postfix.format(self.postfix, other.postfix), is_truth)


def both(left: Formula, right: Formula) -> Formula:
    return left.joined(right, "&&", "{0} {1} *")


def either(left: Formula, right: Formula) -> Formula:
    return left.joined(right, "||", "0 {0} {1} + <")


def named(name: str, is_old: bool) -> Formula:
    if name not in NAMES:
        nearest = difflib.get_close_matches(name, NAMES, 1)
        raise Refusal(f"there is no name '{name}'; " + (
            f"did you mean '{nearest[0]}'?" if nearest
            else f"there are: {' '.join(sorted(NAMES))}"))
    if is_old and name == "accepted":
        raise Refusal("'accepted' is about the command itself, so it has no old value")
    # No command changes the rules, and in the old state the prover need not show that.
    is_fixed = is_old or name in RULE_NUMBERS | RULE_TRUTHS
    return Formula("\\old" * is_fixed + f"({NAMES[name]})", "old." * is_old + name, name in TRUTHS)


@dataclass(frozen=True)
class Reader:
    text: str
    is_old: bool = False

    def source(self, node: ast.expr) -> str:
        return ast.get_source_segment(self.text, node) or ""

    def typed(self, node: ast.expr, is_truth: bool) -> Formula:
        formula = self.read(node)
        if formula.is_truth != is_truth:
            raise Refusal(f"'{self.source(node)}' is " + (
                "a number; compare it with another" if is_truth else "true or false, not a number"))
        return formula

    def constant(self, node: ast.expr) -> Formula:
        """From its text, as 0.97 is no double."""
        written = "".join(self.source(node).split())
        try:
            if "e" in written.lower():
                raise ValueError
            number = Fraction(written)
        except (ValueError, ZeroDivisionError) as error:
            raise Refusal(f"'{written}' is no number such as 20, 0.97 or 1/3. To divide by a name, "
                          "multiply the other side by it") from error
        return Formula(f"({number.numerator}.0 / {number.denominator}.0)", str(number), False)

    def read(self, node: ast.expr) -> Formula:
        match node:
            case ast.Name(name):
                return named(name, self.is_old)
            case ast.Call(ast.Name("old"), [inner], []):
                return Reader(self.text, True).read(inner)
            case ast.Constant() | ast.BinOp(op=ast.Div()):
                return self.constant(node)
            case ast.BinOp(left, op, right) if type(op) in ARITHMETIC:
                sign = ARITHMETIC[type(op)]
                return self.typed(left, False).joined(self.typed(right, False), sign,
                                                      "{0} {1} " + sign, False)
            case ast.UnaryOp(ast.USub(), inner):
                number = self.typed(inner, False)
                return Formula(f"(-{number.acsl})", f"0 {number.postfix} -", False)
            case ast.UnaryOp(ast.Not(), inner):
                truth = self.typed(inner, True)
                return Formula(f"(!{truth.acsl})", f"{truth.postfix} 0 =", True)
            case ast.BoolOp(junction, parts):
                return reduce(both if isinstance(junction, ast.And) else either,
                              [self.typed(part, True) for part in parts])
            case ast.Compare(first, ops, others) if all(type(op) in COMPARISONS for op in ops):
                pairs = pairwise(self.typed(side, False) for side in [first, *others])
                return reduce(both, [a.joined(b, *COMPARISONS[type(op)])
                                     for op, (a, b) in zip(ops, pairs)])
        raise Refusal(f"cannot read '{self.source(node)}'; a formula has names, numbers, old(...), "
                      "+ - *, comparisons, and, or and not")


def read_formula(written: str) -> Formula:
    text = " ".join(written.split())
    if len(text) > LONGEST:
        raise Refusal(f"past the limit of {LONGEST} characters; split the invariant")
    if "#" in text:
        raise Refusal("a comment goes outside the quotes")
    try:
        return Reader(text).typed(ast.parse(text, mode="eval").body, True)
    except (SyntaxError, ValueError, RecursionError) as error:
        raise Refusal(f"cannot read '{text}'; write ==, and, or and not, and match the "
                      "brackets") from error
