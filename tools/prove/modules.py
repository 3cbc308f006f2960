"""What there is to prove. A module is a folder of ref/: a game, or something that games share."""

import re
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tools.command import Refusal, text_of

# It has no rules, and so no folder in proofs/. Its logic stands at the top of spec/.
ARITHMETIC = "exact"


class Unreadable(Exception):
    """A unit that cannot be put to Frama-C."""


def all_modules() -> list[str]:
    return sorted(folder.name for folder in Path("ref").iterdir() if folder.is_dir())


def chosen_modules(names: list[str]) -> list[str]:
    for name in names:
        if name not in all_modules():
            raise Refusal(f"no game '{name}'; there are: {' '.join(all_modules())}")
    return names or all_modules()


def module_of(path: Path) -> str:
    is_arithmetic = path.parent == Path("spec") and path.suffix == ".acsl"
    return ARITHMETIC if is_arithmetic else path.parts[1]


def show_macro(logic: Path) -> str:
    return "SHOW_" + logic.stem.upper().replace("-", "_")


def hides_definitions(path: Path) -> bool:
    """Such a logic file is a unit of its own, where its lemmas are proved."""
    return path.suffix == ".acsl" and bool(re.search(rf"\b{show_macro(path)}\b", text_of(path)))


def definition_of(function: str) -> re.Pattern[str]:
    """The line that begins it. That of a ghost function is indented."""
    return re.compile(rf"^ {{0,2}}[a-z].*[ *]{re.escape(function)}\(", re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    """One run of Frama-C."""

    path: Path
    tree: Path = Path()

    @property
    def text(self) -> str:
        return text_of(self.tree / self.path)

    @property
    def preprocessing(self) -> list[str]:
        model = f"gmp_{module_of(self.path)}.h"
        has_model = Path("proofs/model", model).exists()
        return ["-I.", "-Iproofs/model"] + [f"-DGMP_GAME_MODEL=<{model}>"] * has_model

    @property
    def opening(self) -> str:
        """C that reads the unit, with its own definitions shown."""
        return f'#define {show_macro(self.path)}\n#include "{self.path}"\n'

    @cache
    def inputs(self) -> list[Path]:
        gcc = subprocess.run(["gcc", "-D__FRAMAC__", *self.preprocessing, "-MM", "-xc", "-"],
                             input=self.opening, cwd=self.tree, capture_output=True, text=True)
        if gcc.returncode:
            raise Unreadable(f"{self.path}: {gcc.stderr.strip()}")
        return [Path(word) for word in gcc.stdout.split()[1:] if word != "\\"]


def units_of(module: str) -> list[Unit]:
    code = [path for top in ("proofs", "ref") for path in Path(top, module).rglob("*.c")]
    logic = [path for path in Path("spec").rglob("*.acsl")
             if module_of(path) == module and hides_definitions(path)]
    return [Unit(path) for path in sorted(code + logic)]


def with_used(module: str) -> list[str]:
    """The module, then each one whose files it includes, directly or through another."""
    found = [module]
    for user in found:
        included = {module_of(path) for unit in units_of(user) for path in unit.inputs()}
        found += [name for name in all_modules() if name in included and name not in found]
    return found
