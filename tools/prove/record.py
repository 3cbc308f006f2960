"""A weaker contract fails no goal, so what each module states is on record."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path

from tools.command import text_of
from tools.prove.links import Faults
from tools.prove.modules import is_engine
from tools.prove.provers import digest
from tools.prove.verdict import Verdict

NAMED_AFTER_A_RULE = re.compile(r"\b(?:ensures|lemma) [A-Z][0-9]+_")


def read_table(path: Path) -> dict[str, str]:
    return {name: value for name, _, value in
            (line.partition("\t") for line in text_of(path).splitlines())}


def write_table(path: Path, table: Mapping[str, object]) -> None:
    path.write_text("".join(f"{name}\t{table[name]}\n" for name in sorted(table)))


def meaning_of(statement: str, definitions: dict[str, set[str]]) -> str:
    """A digest of it, and of every definition that it leans on."""
    texts = [statement]
    for text in texts:
        for word in sorted(set(re.findall(r"\w+", text)) & definitions.keys()):
            texts += sorted(definitions[word].difference(texts))
    return digest(*texts)[:12]


class Record:
    def __init__(self, module: str, own: list[Verdict], used: list[Verdict]) -> None:
        """`used` includes the module's own units."""
        self.module = module
        self.clauses_file = Path("proofs", module, "clauses.tsv")
        self.headlines_file = Path("proofs", module, "headlines.tsv")
        self.counts = Counter(clause.function for verdict in used for clause in verdict.clauses
                              if not clause.is_assumed and clause.kind != "precondition")
        bodies = defaultdict(set)
        for verdict in used:
            for it in verdict.program.logic:
                if it.has_body and it.kind != "lemma":
                    bodies[it.name].add(it.text)
        self.headlines: dict[str, str] = {}
        for verdict in own:
            program = verdict.program
            statements = {it.name: it.text for it in program.logic if it.name in verdict.lemmas}
            statements |= {name: " ".join(sorted(program.contracts.get(name, ())))
                           for name in verdict.functions if not program.is_static(name)}
            definitions = {it.name: {it.text} if it.has_body else bodies[it.name] or {it.text}
                           for it in program.logic if it.kind != "lemma"}
            self.headlines |= {name: meaning_of(text, definitions)
                               for name, text in statements.items()
                               if NAMED_AFTER_A_RULE.search(text)
                               or is_engine(module) and name in verdict.functions}

    def write(self) -> None:
        self.clauses_file.parent.mkdir(exist_ok=True)
        write_table(self.clauses_file, self.counts)
        write_table(self.headlines_file, self.headlines)

    def changes(self) -> Faults:
        cure = f"if that is meant, run 'make prove GAME={self.module} RECORD=1'"
        yield ({function for function, count in read_table(self.clauses_file).items()
                if self.counts[function] < int(count)},
               f"has fewer clauses than {self.clauses_file}; {cure}")
        yield ({name for name, recorded in read_table(self.headlines_file).items()
                if self.headlines.get(name) != recorded},
               f"no longer states what {self.headlines_file} has on record; {cure}")
