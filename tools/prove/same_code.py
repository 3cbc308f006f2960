"""The prover and the compiler must read the same C.

They preprocess with different macros, headers and options, and Frama-C passes over attributes. So
rather than compare one build with the prover's view, this refuses all that could tell them apart.
"""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tools.command import text_of
from tools.prove.claims import ASSUMPTIONS, EVERY_MODULE, assumed
from tools.prove.modules import Unit, Unreadable, functions_in, units_of, with_used

COMMENT_OR_LITERAL = re.compile(r"""/\*(?s:.*?)\*/|//.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'""")
DIRECTIVE = re.compile(r"\s*#\s*(\w*)\s*(.*)")
MACRO = re.compile(r"^#\s*(?:define|undef)\s+(\w+)")
STATIC_ASSERTION = re.compile(r"\b_Static_assert\([^;]*\);")
# Trigraphs, digraphs and pasting spell names that this file cannot see.
UNSEEN = re.compile(r"\?\?[=/]|%:|##|\b(?:__\w+|_Pragma|asm)\b")
SAME_FOR_ALL = re.compile(r"__builtin_(?:ctz|clz|popcount)l*|__VA_ARGS__")
# The model of a GMP number has another size than the real one.
SIZE = re.compile(r"\b(?:sizeof|_Alignof|alignof|offsetof)\b")
MODEL = Path("proofs/model")


def code_of(path: Path) -> str:
    """Without comments, and so without annotations."""
    def blank(found: re.Match[str]) -> str:
        return " " + "\n" * found[0].count("\n") if found[0][0] == "/" else found[0]

    return COMMENT_OR_LITERAL.sub(blank, re.sub(r"\\[ \t]*\n", "", text_of(path)))


def guard_of(path: Path) -> str:
    return re.sub(r"\W", "_", str(path)).upper()


@cache
def lines_of(path: Path) -> list[tuple[str, bool]]:
    """Each line of code, and whether it stands under a condition other than the include guard."""
    lines = []
    conditions: list[bool] = []
    for line in STATIC_ASSERTION.sub("", code_of(path)).splitlines():
        directive = DIRECTIVE.match(line)
        name = directive[1] if directive else ""
        if name in ("if", "ifdef", "ifndef"):
            conditions.append(line.split() != ["#ifndef", guard_of(path)])
        elif name in ("else", "elif") and conditions:
            conditions[-1] = True
        elif name == "endif" and conditions:
            conditions.pop()
        elif line.strip() and name != "error":
            lines.append((line.strip(), any(conditions)))
    return lines


@cache
def compiled_with(start: Path) -> tuple[set[Path], set[str]]:
    """The files that every reader of this one reads, and the names that they use."""
    files, names = [start], set()
    for path in files:
        names.add(guard_of(path))
        for line, is_optional in lines_of(path):
            if is_optional:
                continue
            if named := re.fullmatch(r'#\s*include\s*"(.*)"', line):
                files += {Path(named[1]), path.parent / named[1]}.difference(files)
            else:
                names.update(re.findall(r"\w+", MACRO.sub("", line)))
    return set(files), names


def faults_of_macros(path: Path, shipped: list[Path]) -> Iterator[str]:
    for line, is_optional in lines_of(path):
        if (macro := MACRO.match(line)) and any(
                macro[1] in names and (is_optional or path not in files)
                for files, names in map(compiled_with, shipped)):
            yield f"sets {macro[1]} for the prover or the compiler alone, and shipped code uses it"


def faults_of_shipped(path: Path, may_measure: bool) -> Iterator[str]:
    if "??/" in text_of(path):
        yield "has a trigraph, which only the compiler reads"
    for line, is_optional in lines_of(path):
        if is_optional:
            if not MACRO.match(line) and not re.fullmatch(r'#\s*include "[\w/-]+\.acsl"', line):
                yield f"has code that the prover or the compiler may not see: {line}"
            continue
        if re.match(r'#(?!\s*(define|undef|include ["<]))', line):
            yield f"has a directive that the prover may not follow: {line}"
        for word in UNSEEN.findall(line) + ([] if may_measure else SIZE.findall(line)):
            if not SAME_FOR_ALL.fullmatch(word):
                yield f"uses {word}, which the prover and a compiler may read differently"


def faults_of_logic(path: Path) -> Iterator[str]:
    if path.is_relative_to(MODEL) and not path.name.startswith("gmp"):
        yield "stands in for another header, which only the model of GMP may"
    if path.suffix == ".acsl":
        yield from (f"has code that only the prover sees: {line}"
                    for line, _ in lines_of(path) if not line.startswith("#"))


def differences(unit: Unit, excused: set[str], unproved: set[str]) -> Iterator[str]:
    """`excused` are files, and `unproved` functions."""
    shipped = [path for path in unit.inputs()
               if path.parts[0] != "proofs" and path.suffix != ".acsl"]
    for path in unit.inputs():
        faults = list(faults_of_macros(path, shipped))
        functions = set(functions_in(text_of(path)))
        may_measure = unit.is_engine or bool(functions) and functions <= unproved
        faults += faults_of_shipped(path, may_measure) if path in shipped else faults_of_logic(path)
        if str(path) not in excused:
            yield from (f"{path} {fault}" for fault in faults[:3])


@cache
def differences_in(module: str) -> list[str]:
    try:
        excused, unproved = (assumed(kind, EVERY_MODULE, *with_used(module))
                             for kind in ("differs", "exception"))
    except Unreadable as error:
        return [str(error)]
    faults = {fault for unit in units_of(module) for fault in differences(unit, excused, unproved)}
    return sorted(faults) + [f"a file that must differ is listed in {ASSUMPTIONS}"] * bool(faults)
