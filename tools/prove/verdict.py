"""Frama-C exits 0 whatever WP concludes, so a unit's verdict is read from what it wrote."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tools.command import text_of
from tools.prove.claims import RULE, rules_of
from tools.prove.modules import ENGINE, module_of, with_used
from tools.prove.program import Program

HARMLESS_WARNING = re.compile("No goal generated|Missing terminates clause")
HYPOTHESES = ("precondition", "behavior assumption")
FALSE_CLAIM = re.compile(r"((?:\w+\s+){0,2})\b(false_\w*) ?[:{]")


@dataclass(frozen=True)
class Clause:
    """A row of Frama-C's report."""

    folder: str
    file: str
    line: str
    function: str
    kind: str
    status: str
    text: str

    @property
    def is_assumed(self) -> bool:
        return self.status == "Considered valid"

    @property
    def place(self) -> str:
        return f"{self.folder}/{self.file}:{self.line}"

    @property
    def rules(self) -> list[str]:
        """Those that it is named after."""
        label = re.match(r"(?:\w+ )*(\w+)(?::|$)", self.text)
        return [word for word in label[1].split("_") if RULE.fullmatch(word)] if label else []


@dataclass
class Verdict:
    unit: Path
    proved: int = 0
    smoke_tests: int = 0
    refused: int = 0  # false claims, which pass by staying unproved
    valid_goals: list[str] = field(default_factory=list)
    unproved_goals: list[str] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    untried: list[Clause] = field(default_factory=list)
    program: Program = Program("")
    failures: list[str] = field(default_factory=list)
    mishaps: list[str] = field(default_factory=list)  # these say nothing about the code

    @property
    def complaints(self) -> list[str]:
        return self.mishaps + self.failures

    @cached_property
    def functions(self) -> list[str]:
        """Those that were put to the provers."""
        return sorted({it.function for it in self.clauses
                       if it.kind == "termination clause" and not it.is_assumed})

    @cached_property
    def lemmas(self) -> set[str]:
        """Those that were proved here."""
        return {lemma[1] for goal in self.valid_goals if (
            lemma := re.fullmatch(r"typed_(?:check_)?lemma_(\w+?)(?:_by_induction)?", goal))}

    @property
    def holds_false_claims(self) -> bool:
        return bool(re.fullmatch(r"proofs/.*/false_claims[a-z_]*\.c", str(self.unit)))

    def fail(self, text: str) -> None:
        self.failures.append(f"{self.unit}: {text}")


def judge_goal(verdict: Verdict, goal: str, valid: bool) -> None:
    if "_false_" not in goal:
        (verdict.valid_goals if valid else verdict.unproved_goals).append(goal)
        if not valid:
            verdict.fail(f"not proved: {goal}")
    elif valid:
        verdict.fail(f"proved a false claim: {goal}")
    else:
        verdict.refused += 1


def judge_assumed(verdict: Verdict) -> None:
    """What WP does not prove, it takes for true in every goal that follows."""
    for clause in verdict.untried:
        if clause.function in verdict.functions and clause.kind not in HYPOTHESES:
            verdict.failures.append(f"{clause.place}: in {clause.function}, {clause.kind} was "
                                    f"never tried, as it is named like a lemma: {clause.text}")
    for words, name in FALSE_CLAIM.findall(verdict.program.text):
        if "check" not in words.split() and not verdict.holds_false_claims:
            verdict.fail(f"a false claim must be a 'check', or stand in false_claims.c: {name}")


def judge_clause(verdict: Verdict, clause: Clause) -> None:
    is_open = clause.status.startswith(("Unknown", "Invalid"))
    if not is_open or clause.kind == "precondition" or clause.text.startswith("false_"):
        return
    verdict.failures.append(f"{clause.place}: in {clause.function}, "
                            f"{clause.kind} not proved: {clause.text}")
    # Two games may use one number, so only the rules of this one and of what it uses will do.
    rules: dict[str, str] = {}
    for module in reversed(with_used(module_of(verdict.unit))):
        rules |= rules_of(module.removeprefix(ENGINE))
    verdict.failures += [f"    rule {name}: {rules[name]}"
                         for name in clause.rules if name in rules]


def read_verdict(unit: Path, folder: Path) -> Verdict:
    # Frama-C breaks the text of "complete behaviors" over lines.
    rows = re.sub(r"\n(?=[^\t\n]+$)", "", text_of(folder / "clauses.tsv"),
                  flags=re.MULTILINE).splitlines()[1:]
    verdict = Verdict(unit, program=Program(text_of(folder / "program.c")))
    for clause in (Clause(*row.split("\t", 6)) for row in rows):
        (verdict.untried if clause.status == "Ignored" else verdict.clauses).append(clause)
    log = text_of(folder / "log")
    lines = log.splitlines()
    for line, following in zip(lines, lines[1:] + [""]):
        is_excused = HARMLESS_WARNING.search(line) or "Missing terminates clause" in following
        if "Warning:" in line and not is_excused:
            verdict.mishaps.append(f"{unit}: {line}{following}")
        if line.startswith("[wp] [Failed] Smoke-test"):
            verdict.fail(f"dead code or a contradiction: {line}")
        if re.match(r"\[wp\] (?!\[Script).*Goal .* : (Failed|Timeout)", line):
            verdict.mishaps.append(f"{unit}: a prover gave no verdict: {line}")
        elif goal := re.match(r"\[wp\] \[[^]]*\] Goal ([^ :]*)", line):
            judge_goal(verdict, goal[1], " : Valid" in line)
    for clause in verdict.clauses:
        judge_clause(verdict, clause)
    judge_assumed(verdict)

    if summary := re.search(r"^\[wp\] Proved goals: *(\d+) */ *(\d+)", log, re.MULTILINE):
        verdict.smoke_tests = log.count("[wp] [Passed] Smoke-test")
        verdict.proved = int(summary[1]) - verdict.smoke_tests
        unexplained = int(summary[2]) - int(summary[1]) - verdict.refused
        if unexplained and not verdict.failures:
            verdict.fail(f"{unexplained} goals failed; see {folder / 'log'}")
    elif not re.search(r"No goal generated|\] 0 goal scheduled", log):
        verdict.mishaps.append(f"{unit}: WP printed no result")
    return verdict
