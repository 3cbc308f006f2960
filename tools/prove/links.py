"""Each unit is proved alone, and believes the rest. This holds its beliefs to what is proved."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from tools.command import text_of
from tools.prove.modules import Unit
from tools.prove.verdict import Verdict

# The names at fault, and what is wrong with each of them.
Faults = Iterator[tuple[set[str], str]]


def follows_from(believed: frozenset[str], proved: frozenset[str]) -> bool:
    """The caller may be asked for more, and promised less."""
    def is_demand(clause: str) -> bool:
        return bool(re.search(r"\brequires\b", clause))

    return (all(clause in believed for clause in proved if is_demand(clause))
            and all(clause in proved for clause in believed if not clause.startswith("requires")))


def cycle_in(graph: dict[str, set[str]]) -> set[str]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def contracts(verdicts: list[Verdict], unproved: set[str]) -> Faults:
    """`unproved` are the listed functions, which need no proof."""
    proofs = defaultdict(list)
    for verdict in verdicts:
        for function in verdict.functions * (not verdict.holds_false_claims):
            proofs[function].append(verdict.program.contracts.get(function, frozenset()))
    for verdict in verdicts:
        program = verdict.program
        called = {name for caller in verdict.functions for name in program.calls.get(caller, ())}
        called -= unproved.union(verdict.functions)
        yield (called - proofs.keys(), f"is called in {verdict.unit}, but no unit proves it")
        yield ({name for name in called & proofs.keys()
                if not any(follows_from(program.contracts[name], it) for it in proofs[name])},
               f"has another contract in {verdict.unit} than where it is proved")


def recursion(verdicts: list[Verdict]) -> Faults:
    """WP asks for a variant only where it sees the whole cycle."""
    def node(verdict: Verdict, function: str) -> str:
        is_private = function in verdict.functions and verdict.program.is_static(function)
        is_private &= verdict.unit.parts[:2] != ("proofs", "engine")
        return f"{function} of {verdict.unit}" if is_private else function

    graph: dict[str, set[str]] = defaultdict(set)
    for verdict in verdicts:
        for caller in verdict.functions:
            graph[node(verdict, caller)] |= {node(verdict, name) for name in
                                             verdict.program.calls.get(caller, set()) - {caller}}
    yield cycle_in(graph), "calls itself through another function, so its proof may rest on itself"


@cache
def words_in(header: Path) -> set[str]:
    return set(re.findall(r"\w+", re.sub(r"/\*(?!@)(?s:.*?)\*/|//(?!@).*", "", text_of(header))))


def logic(verdicts: list[Verdict]) -> Faults:
    """What a header names must mean the same in each unit that includes it, unless it is hidden."""
    meanings = defaultdict(set)
    for verdict in verdicts:
        bodies = defaultdict(set)
        for it in verdict.program.logic:
            if it.has_body:
                bodies[it.name].add(it.text)
        uses = {name: bodies.keys() & re.findall(r"\w+", " ".join(bodies[name])) for name in bodies}
        for header in Unit(verdict.unit).inputs():
            names = list(words_in(header) & bodies.keys())
            for name in names:
                meanings[header, name].add(frozenset(bodies[name]))
                names += uses[name].difference(names)
    yield ({name for (_, name), texts in meanings.items() if len(texts) > 1},
           "has one meaning in one unit, and another in another")


def lemmas(verdicts: list[Verdict]) -> Faults:
    """A lemma is proved from those that stand before it."""
    graph: dict[str, set[str]] = {}
    for verdict in verdicts:
        before: set[str] = set()
        for it in verdict.program.logic:
            if it.kind == "lemma" and not it.is_check:
                if it.name in verdict.lemmas:
                    graph.setdefault(it.name, set(before))
                before.add(it.name)
    yield cycle_in(graph), "is proved from a lemma that is proved from it"
