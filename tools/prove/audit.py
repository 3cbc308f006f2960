"""Once every unit has passed, holds what Frama-C saw against what the project claims."""

import re
from pathlib import Path

from tools.command import text_of
from tools.prove import links
from tools.prove.claims import (ASSUMPTIONS, EVERY_MODULE, KINDS, MAIN_PAGE, assumed, own_page,
                                proved_rules, rows_of, rules_of, soundness_rows)
from tools.prove.links import Faults
from tools.prove.modules import functions_in, is_engine, module_of, units_of
from tools.prove.record import Record
from tools.prove.verdict import Verdict

GMP_FUNCTION = re.compile(r"^[a-z].*[ *](mp[zq]_\w*)\(", re.MULTILINE)
PROJECT_PATH = re.compile(r"`((?:ref|spec|proofs|tests|fuzz|engine|lib|app|tools)/[\w./-]*)`")


class Audit:
    def __init__(self, modules: list[str], verdicts: list[Verdict]) -> None:
        """The first module is audited, on the verdicts of its units and of those that it uses."""
        self.module = modules[0]
        self.sections = [EVERY_MODULE, *modules]
        self.clauses = [clause for verdict in verdicts for clause in verdict.clauses]
        self.goals = [goal for verdict in verdicts for goal in verdict.valid_goals]
        self.verdicts = verdicts
        self.program = "\n".join(verdict.program.text for verdict in verdicts)
        self.record = Record(self.module, [it for it in verdicts
                                           if module_of(it.unit) == self.module], verdicts)

    def faults(self) -> list[str]:
        checks = (self.functions, self.between_units, self.assumptions, self.models, self.rules,
                  self.pages, self.record.changes)
        return [f"{self.module}: {name} {fault}"
                for check in checks for names, fault in check() for name in sorted(names)]

    def allowed(self, kind: str) -> set[str]:
        return assumed(kind, *self.sections)

    def declared(self, keyword: str) -> set[str]:
        return set(re.findall(rf"\b{keyword} (\w+)[:{{]", self.program))

    def functions(self) -> Faults:
        held = [clause for clause in self.clauses if not clause.is_assumed]
        ends = {c.function for c in held if c.kind == "termination clause" and c.text == r"\true"}
        says = {c.function for c in held if c.kind == "postcondition" and c.text != r"\false"}
        assigns = {c.function for c in held if c.kind == "assigns clause"}
        defined = {name for it in self.verdicts for name in it.program.calls}
        if is_engine(self.module):
            defined = {name for unit in units_of(self.module) for name in unit.proves(functions_in)}
        to_prove = defined - self.allowed("exception")
        yield to_prove - ends, "is not proved to end, and is no listed exception"
        yield to_prove - assigns, "has no assigns clause"
        yield to_prove - says, "has no ensures clause, and is no listed exception"
        yield assumed("exception", self.module) - defined, "is a listed exception, but not defined"

        called = {c.kind.removeprefix("precondition of ") for c in self.clauses
                  if c.kind.startswith("precondition of ")}
        believed = {c.function for c in self.clauses if c.is_assumed and c.kind != "user hypothesis"
                    and not re.search("FRAMAC_SHARE|/libc", c.folder)}
        yield ((called | believed) - ends - self.allowed("trusted") - self.allowed("exception"),
               "has no body that is proved, and is not listed as trusted")

    def between_units(self) -> Faults:
        unproved = self.allowed("trusted") | self.allowed("exception")
        yield from links.contracts(self.verdicts, unproved)
        for check in (links.recursion, links.logic, links.lemmas):
            yield from check(self.verdicts)

    def assumptions(self) -> Faults:
        yield (assumed("wraps", self.module) - {str(unit.path) for unit in units_of(self.module)},
               "is listed under wraps, but is no unit")
        axioms = self.declared("axiom")
        yield axioms - self.allowed("axiom"), f"is an axiom that {ASSUMPTIONS} does not list"
        yield assumed("axiom", self.module) - axioms, "is a listed axiom that no unit has"
        # One with no name stands under its own text, which no list can hold.
        admitted = {name or text.strip() for text, name in
                    re.findall(r"\b(admit\b(?: (?:[a-z]+ )*(\w+)[:{]|.*))", self.program)}
        yield admitted - self.allowed("admit"), f"is admitted, and {ASSUMPTIONS} does not list it"
        proved = {name for verdict in self.verdicts for name in verdict.lemmas}
        lemmas = {name for name in self.declared("lemma") if not name.startswith("false_")}
        yield lemmas - proved - self.allowed("admit"), "is a lemma that no unit proves"

    def models(self) -> Faults:
        tests = "".join(text_of(path) for path in Path("tests").rglob("*gmp*_test.c"))
        model = "".join(text_of(Path("proofs/model", name))
                        for name in ("gmp.h", f"gmp_{self.module}.h"))
        yield (set(GMP_FUNCTION.findall(model)) - set(re.findall(r"(\w+) *[(,)]", tests)),
               "is trusted, but no tests/**/*gmp*_test.c file calls it")
        for path in Path("proofs/model").glob("gmp*.h"):
            pieces = GMP_FUNCTION.split(text_of(path))
            yield ({name for before, name in zip(pieces[::2], pieces[1::2])
                    if r"exits \false" not in before.rpartition("/*@")[2]},
                   r"has no 'exits \false', so a smoke test cannot see past it")

    def rules(self) -> Faults:
        rows = soundness_rows(self.module)
        held = {row.first for row in rows
                if re.search("proved|enumerated|fuzzed|tested|assumed", row.second)}
        yield rules_of(self.module).keys() - held, "has no row in SOUNDNESS.md on how it is held"
        yield (proved_rules(self.module) - set("_".join(self.goals).split("_")),
               "is called proved, but no proved clause is named after it")
        paths = {path for row in rows for path in PROJECT_PATH.findall(row.text)}
        yield ({path for path in paths if not Path(path).exists()},
               "is named in SOUNDNESS.md, but does not exist")

    def pages(self) -> Faults:
        """Every assumption stands on the main page, which links to a module's own."""
        for section in (EVERY_MODULE, self.module):
            for kind in KINDS:
                shown = {name for row in rows_of(MAIN_PAGE)
                         if (row.section, row.first) == (section, kind)
                         for name in re.findall("`([^`]*)`", row.second)}
                listed = assumed(kind, section)
                yield listed - shown, f"is listed as {kind}, but has no such row in {MAIN_PAGE}"
                yield shown - listed, f"is {kind} in {MAIN_PAGE}, but not in {ASSUMPTIONS}"
        page = own_page(self.module)
        yield ({r.second for r in rows_of(page) if r.first in (*KINDS, "unproved", "assumed")},
               f"is an assumption in {page}; move its row to {MAIN_PAGE}")
        if page.exists() and f"]({self.module}/SOUNDNESS.md" not in text_of(MAIN_PAGE):
            yield {str(page)}, f"has no link from {MAIN_PAGE}"
