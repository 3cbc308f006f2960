"""python3 -m tools.prove.report [MODULE...]: proves, and writes what came of each rule.

It writes the report whether or not the proofs pass. docs/proving.md describes the fields.
"""

import hashlib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict
from datetime import datetime, timezone
from pathlib import Path

from tools.command import run_main, say, setting, text_of
from tools.prove.claims import (KINDS, MAIN_PAGE, RULE, proved_rules, rows_of, rules_of,
                                soundness_rows)
from tools.prove.gate import Gate
from tools.prove.modules import (ENGINE, Unit, all_modules, chosen_modules, lemmas_in, module_of,
                                 units_of, with_used)
from tools.prove.provers import STEPS, answer
from tools.prove.report_page import (NOT_CLAIMED, NOT_PROVED, PROVED, UNSUPPORTED, Assumption,
                                     ClauseRow, ModuleRow, Report, RuleRow, as_html)
from tools.prove.same_code import differences_in
from tools.prove.verdict import Verdict

FORMAT = 1
OUT = Path("build/proof-report")


def git(*words: str) -> str | None:
    """None outside a checkout of this project, as in an unpacked archive."""
    if not Path(".git").exists():
        return None
    ended = subprocess.run(["git", *words], capture_output=True, text=True)
    return None if ended.returncode else ended.stdout.strip()


def verdicts_of(gate: Gate, module: str) -> list[Verdict]:
    return [] if differences_in(module) else [gate.verdict(unit) for unit in units_of(module)]


def premises(verdict: Verdict, function: str, clause: str) -> tuple[str, ...]:
    """The function's preconditions, and what the clause's behavior assumes."""
    contract = sorted(verdict.program.contracts.get(function, ()), reverse=True)
    return tuple(part.partition(" ensures ")[0].rstrip(";") for part in contract
                 if part.startswith("requires")
                 or part.startswith("behavior") and f" ensures {clause}:" in part)


def clauses_of(gate: Gate, module: str) -> Iterator[ClauseRow]:
    """Those that have a name."""
    def status(is_valid: bool) -> str:
        return NOT_PROVED if not is_valid else UNSUPPORTED if module in gate.faults else PROVED

    for verdict in verdicts_of(gate, module):
        skipped = [it for it in verdict.untried if it.function in verdict.functions]
        for it in verdict.clauses + skipped:
            name, _, text = it.text.partition(": ")
            if it.rules and not it.is_assumed and "precondition" not in it.kind:
                yield ClauseRow(name, module, it.kind, it.function, it.place,
                                premises(verdict, it.function, name), text,
                                status(not it.status.startswith(("Unknown", "Invalid", "Ignored"))))
        places = {name: f"{path}:{number}" for path in Unit(verdict.unit).inputs()
                  if module_of(path) == module
                  for number, line in enumerate(text_of(path).splitlines(), 1)
                  for name in lemmas_in(line)}
        open_goals = " ".join(verdict.unproved_goals)
        for lemma in verdict.program.logic:
            is_open = bool(re.search(rf"lemma_{lemma.name}(_by_induction)?\b", open_goals))
            if (is_open or lemma.name in verdict.lemmas) and lemma.name in places:
                yield ClauseRow(lemma.name, module, "lemma", "", places[lemma.name], (),
                                lemma.text.partition(": ")[2].removeprefix("by_induction: "),
                                status(not is_open))


def speaks_of(module: str, owner: str, rule: str) -> bool:
    """Whether a clause of `module` that is named after `rule` means the rule of `owner`."""
    game = module.removeprefix(ENGINE)
    if game == owner or rule in rules_of(game):
        return game == owner
    return owner in with_used(game) or game in with_used(owner)


def rules_in(gate: Gate, module: str, clauses: list[ClauseRow]) -> Iterator[RuleRow]:
    held = {row.first: row.second for row in soundness_rows(module) if RULE.fullmatch(row.first)}
    claimed = proved_rules(module)
    order = [row.first for row in rows_of(Path(f"spec/{module}.md"))]
    for rule, text in sorted(rules_of(module).items(), key=lambda it: order.index(it[0])):
        own = [it for it in clauses
               if rule in it.name.split("_") and speaks_of(it.module, module, rule)]
        holds = module not in gate.faults and all(it.status == PROVED for it in own)
        status = NOT_CLAIMED if rule not in claimed else PROVED if holds else NOT_PROVED
        yield RuleRow(rule, text, status, held.get(rule, ""), own)


def module_row(gate: Gate, module: str, clauses: list[ClauseRow]) -> ModuleRow:
    verdicts = verdicts_of(gate, module)
    return ModuleRow(
        name=module, status=NOT_PROVED if module in gate.faults else PROVED,
        goals=gate.goals[module] or 0, smoke_tests=sum(it.smoke_tests for it in verdicts),
        false_claims_refused=sum(it.refused for it in verdicts),
        failures=[line for it in verdicts for line in it.complaints] + gate.faults.get(module, []),
        functions=sorted({name for it in verdicts for name in it.functions
                          if not it.holds_false_claims}),
        recursive_definitions=sorted({logic.name for it in verdicts for logic in it.program.logic
                                      if logic.is_recursive}),
        rules=list(rules_in(gate, module, clauses)))


def assumptions_of(modules: list[str]) -> Iterator[Assumption]:
    """A row is left out only if it is about a module that this run did not prove."""
    others = set(all_modules()).difference(modules)
    for row in rows_of(MAIN_PAGE):
        cells = [cell.strip() for cell in row.text.split("|")[1:-1]]
        is_assumption = row.first in (*KINDS, "assumed", "unproved") and len(cells) > 2
        if is_assumption and row.section not in others:
            yield Assumption(row.section, row.first, row.second, cells[2], " ".join(cells[3:]))


def report_of(gate: Gate) -> Report:
    modules = sorted(gate.goals, key=lambda name: (not rules_of(name), name))
    clauses = list(dict.fromkeys(it for module in modules for it in clauses_of(gate, module)))
    sources = {path for module in modules if not differences_in(module)
               for unit in units_of(module) for path in unit.inputs()}
    changes = git("status", "--porcelain")
    return Report(
        format=FORMAT, passed=not gate.faults, commit=git("rev-parse", "HEAD"),
        has_uncommitted_changes=None if changes is None else bool(changes),
        written=datetime.now(timezone.utc).isoformat(timespec="seconds"),
        tools=gate.provers.tools | {"GCC, to preprocess": answer("gcc", "-dumpfullversion")},
        default_step_limit=STEPS, used_shared_cache=bool(setting("PROOF_CACHE")),
        modules=[module_row(gate, module, clauses) for module in modules],
        assumptions=list(assumptions_of(modules)),
        sources_sha256={str(path): hashlib.sha256(path.read_bytes()).hexdigest()
                        for path in sorted(sources)})


def main() -> bool:
    page, data = OUT.with_suffix(".html"), OUT.with_suffix(".json")
    for path in (page, data):
        path.unlink(missing_ok=True)
    gate = Gate()
    gate.prove_all(chosen_modules(sys.argv[1:]))
    report = report_of(gate)
    OUT.parent.mkdir(exist_ok=True)
    page.write_text(as_html(report), "utf-8")
    data.write_text(json.dumps(asdict(report), indent=1, ensure_ascii=False) + "\n", "utf-8")
    say(f"{'PASS' if report.passed else 'FAIL'}: see {page} and {data}")
    return report.passed


if __name__ == "__main__":
    run_main(main)
