"""What there is to prove.

A module is a folder of ref/, such as `mines`, or one of proofs/engine/, such as `engine/mines`.
"""

import re
import subprocess
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.command import Refusal, text_of

# It has no rules, and so no folder in proofs/. Its logic stands at the top of spec/.
ARITHMETIC = "exact"
ENGINE = "engine/"
# A long return type has a line of its own.
FUNCTION_START = r"^ {{0,2}}[a-z].*[ *\n]({})\("
LEMMA = re.compile(r"^[ @/*]*(?:check )?lemma (\w+)(.*)", re.MULTILINE)


class Unreadable(Exception):
    """A unit that cannot be put to Frama-C."""


def is_engine(module: str) -> bool:
    return module.startswith(ENGINE)


def checks_of(module: str) -> list[Path]:
    """A check is any other proof tool. It exits 0 and ends with the line "N goals"."""
    folders = [module, ENGINE] if module == "engine/mines" else [module]
    return [check for name in folders for check in sorted(Path("proofs", name).glob("*.check.sh"))]


def all_modules() -> list[str]:
    engines = {ENGINE + folder.name for folder in Path(ENGINE).glob("*")}
    return (sorted(folder.name for folder in Path("ref").iterdir() if folder.is_dir())
            + sorted(name for name in engines if Path("proofs", name).is_dir() or checks_of(name)))


def modules_named(name: str) -> list[str]:
    """`mines` is both `ref/mines` and `engine/mines`, and `engine` is every engine."""
    def names_of(module: str) -> tuple[str, ...]:
        top, _, folder = module.rpartition("/")
        return folder, top or "ref", f"{top or 'ref'}/{folder}"

    return [module for module in all_modules() if name in names_of(module)]


def modules_of_game(game: str) -> list[str]:
    """Its own, and the shared engines that its engine includes, even if it has no proof itself."""
    included = {ENGINE + folder for source in Path(ENGINE, game).rglob("*.[ch]")
                for folder in re.findall(f'#include "{ENGINE}([a-z]+)/', source.read_text())}
    own = modules_named(game)
    return own + [module for module in all_modules() if module in included - set(own)]


def chosen_modules(names: list[str]) -> list[str]:
    for name in names:
        if not modules_named(name):
            raise Refusal(f"no game '{name}'; there are: {' '.join(all_modules())}")
    return [module for name in names for module in modules_named(name)] or all_modules()


def module_of(path: Path) -> str:
    if path.parent == Path("spec") and path.suffix == ".acsl":
        return ARITHMETIC
    parts = path.parts[1:] if path.parts[0] in ("proofs", "ref", "spec") else path.parts
    return ENGINE + parts[1] if parts[0] == "engine" else parts[0]


def show_macro(logic: Path) -> str:
    return "SHOW_" + logic.stem.upper().replace("-", "_")


def hides_definitions(path: Path) -> bool:
    """Such a logic file is a unit of its own, where its lemmas are proved."""
    return path.suffix == ".acsl" and bool(re.search(rf"\b{show_macro(path)}\b", text_of(path)))


def definition_of(function: str) -> re.Pattern[str]:
    """The line that begins it. That of a ghost function is indented."""
    return re.compile(FUNCTION_START.format(re.escape(function)), re.MULTILINE)


def functions_in(text: str) -> list[str]:
    start = FUNCTION_START.format(r"\w+").replace(".*", r"[\w *]*")
    return re.findall(start + r"[^;{]*\n *\{", text, re.MULTILINE)


def lemmas_in(text: str, marked: str = "") -> list[str]:
    return [name for name, rest in LEMMA.findall(text) if marked in rest]


@dataclass(frozen=True)
class Unit:
    """One run of Frama-C."""

    path: Path
    tree: Path = Path()

    @property
    def text(self) -> str:
        return text_of(self.tree / self.path)

    @property
    def is_engine(self) -> bool:
        return is_engine(module_of(self.path))

    def directive(self, name: str) -> list[str]:
        """The words of its lines `// NAME: ...`."""
        return " ".join(re.findall(rf"^// {name}: (.*)", self.text, re.MULTILINE)).split()

    def proves(self, find: Callable[[str], list[str]]) -> list[str]:
        """Its own functions or lemmas, and those that `// proves:` gives by name or by file."""
        wanted = [str(self.path), *self.directive("proves")]
        return [name for path in self.inputs() for name in find(text_of(self.tree / path))
                if name in wanted or str(path) in wanted]

    def check_proves(self) -> None:
        known = [*map(str, self.inputs()), *self.proves(functions_in), *self.proves(lemmas_in)]
        for name in self.directive("proves"):
            if name not in known:
                raise Unreadable(f"{self.path}: '// proves:' names {name}, which is no function, "
                                 "lemma or file that the unit includes")

    @property
    def preprocessing(self) -> list[str]:
        model = f"gmp_{module_of(self.path)}.h"
        has_model = Path("proofs/model", model).exists()
        return ["-I.", "-Iproofs/model"] + [f"-DGMP_GAME_MODEL=<{model}>"] * has_model

    @property
    def opening(self) -> str:
        """C that reads the unit, with its own definitions shown, and any types that it needs."""
        includes = (f'#include "{path}"\n' for path in [*self.directive("after"), self.path])
        return f"#define {show_macro(self.path)}\n" + "".join(includes)

    @cache
    def inputs(self) -> list[Path]:
        gcc = subprocess.run(["gcc", "-D__FRAMAC__", *self.preprocessing, "-MM", "-xc", "-"],
                             input=self.opening, cwd=self.tree, capture_output=True, text=True)
        if gcc.returncode:
            raise Unreadable(f"{self.path}: {gcc.stderr.strip()}")
        return [Path(word) for word in gcc.stdout.split()[1:] if word != "\\"]


@cache
def units_of(module: str) -> list[Unit]:
    code = [path for top in ("proofs", "ref") for path in Path(top, module).rglob("*.c")]
    logic = [path for path in Path("spec").rglob("*.acsl")
             if module_of(path) == module and hides_definitions(path)]
    return [Unit(path) for path in sorted(code + logic)]


def units_proving(function: str, modules: list[str]) -> list[Unit]:
    return [unit for module in modules for unit in units_of(module)
            if unit.path.suffix == ".c" and function in unit.proves(functions_in)]


@cache
def with_used(module: str) -> list[str]:
    """The module, then each one whose files it includes, directly or through another."""
    found = [module]
    for user in found:
        # The plain types in spec/ carry no proof.
        included = {module_of(path) for unit in units_of(user) for path in unit.inputs()
                    if not (path.parts[0] == "spec" and path.suffix == ".h")}
        found += [name for name in all_modules() if name in included and name not in found]
    return found
