"""A unit as Frama-C printed it: preprocessed, without comments, and in one layout."""

import re
from dataclasses import dataclass
from functools import cached_property

ANNOTATION = re.compile(r"^/\*@((?s:.*?))\*/\n", re.MULTILINE)
HEAD = r"(?=[A-Za-z_])[^(\n]*?(\w+)\(.*\n(?:[ \t].*\n)*"
# Frama-C prints the braces of a definition alone, at the start of a line.
DEFINITION = re.compile(rf"^{HEAD}\{{\n((?s:.*?))^\}}", re.MULTILINE)
GHOST = re.compile(r"^/\*@ ghost\n((?s:.*?))^ ?\*/$", re.MULTILINE)
LOGIC_START = re.compile(
    r"^ *(?=(?:check |admit )?(?:lemma|axiom|axiomatic|inductive|predicate|logic)\b|\}$)",
    re.MULTILINE)
LOGIC_HEAD = re.compile(r"(check |admit )?(lemma|axiom|inductive|predicate|logic)\b[^({:=;]*?"
                        r"(\w+) ?(?:\{[^}]*\})? ?(?:\((?:[^()]|\([^()]*\))*\))? ?([:=;{]|reads\b)")
CLAUSE_START = re.compile(r"\n {4}(?=\S)")


def in_one_line(text: str) -> str:
    """Where Frama-C breaks a line, and how it numbers a struct, depend on what stands before."""
    text = re.sub(r"(__anonstruct_\w*)_\d+", r"\1", text)
    return re.sub(r"(?<=\() | (?=[():;])", "", re.sub(r"([,?]) ?", r"\1 ", " ".join(text.split())))


@dataclass(frozen=True)
class Logic:
    kind: str
    name: str
    text: str
    is_check: bool  # nothing is proved from it
    has_body: bool

    @property
    def is_recursive(self) -> bool:
        return self.kind == "inductive" or (
            self.kind != "lemma" and len(re.findall(rf"\b{self.name}[({{]", self.text)) > 1)


@dataclass(frozen=True)
class Program:
    text: str

    @cached_property
    def _plain(self) -> str:
        """Ghost functions as ordinary ones."""
        def unwrapped(ghost: re.Match[str]) -> str:
            return re.sub(r"^  ", "", ghost[1], flags=re.MULTILINE).replace("/@", "/*@").replace(
                "@/", "*/")

        return GHOST.sub(unwrapped, self.text)

    @cached_property
    def logic(self) -> list[Logic]:
        pieces = (in_one_line(piece) for annotation in ANNOTATION.findall(self._plain)
                  for piece in LOGIC_START.split(annotation))
        return [Logic(head[2], head[3], piece, head[1] == "check ", head[4] in ":={")
                for piece in pieces if (head := LOGIC_HEAD.match(piece))]

    @cached_property
    def contracts(self) -> dict[str, frozenset[str]]:
        """The clauses of each function. A behavior counts as one."""
        found = {}
        for annotation in ANNOTATION.finditer(self._plain):
            if head := re.compile(HEAD).match(self._plain, annotation.end()):
                clauses = set(map(in_one_line, CLAUSE_START.split(annotation[1])))
                found[head[1]] = frozenset(clauses - {"", r"terminates \true;"})
        return found

    @cached_property
    def calls(self) -> dict[str, set[str]]:
        """By each function that has a body."""
        return {name: set(re.findall(r"(\w+)\(", body)) & self.contracts.keys()
                for name, body in DEFINITION.findall(self._plain)}

    def is_static(self, function: str) -> bool:
        return bool(re.search(rf"^(__inline )?static [^(\n]*\b{function}\(", self._plain,
                              re.MULTILINE))
