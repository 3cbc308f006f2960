"""plant.py FOLDER SAMPLE [OLD NEW]...: copies the samples to FOLDER, and changes one of them."""

import shlex
import shutil
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

SAMPLES = Path(__file__).resolve().parents[1] / "samples"
# What a Node house is built on, where an edit may also fall.
SHARED = ("houses/table.mjs", "node/adapter.mjs")


class PlantError(Exception):
    """An edit that does not apply."""


def plant(folder: Path, sample: str, edits: Iterable[Sequence[str]]) -> str:
    """Returns the command that runs the changed sample, whose path is like houses/classic.mjs.

    An edit's old text must occur once in the sample, or else once in the code that it shares.
    In the new text, $& stands for the old.
    """
    if not (SAMPLES / sample).is_file():
        raise PlantError(f"there is no sample {sample}")
    shutil.copytree(SAMPLES, folder, ignore=shutil.ignore_patterns("__pycache__"))
    is_node = sample.endswith(".mjs")
    paths = [folder / name for name in (sample, *(SHARED if is_node else ()))]
    for old, new in edits:
        path = next((path for path in paths if old in path.read_text("utf-8")), paths[0])
        text = path.read_text("utf-8")
        if text.count(old) != 1:
            raise PlantError(f"{old!r} occurs {text.count(old)} times in {path.name}, not once")
        path.write_text(text.replace(old, new.replace("$&", old)), "utf-8")
    return shlex.join(["node" if is_node else sys.executable, str(paths[0])])


if __name__ == "__main__":
    try:
        if len(sys.argv) < 3 or len(sys.argv) % 2 == 0:
            raise PlantError(f"usage: {__doc__}")
        print(plant(Path(sys.argv[1]), sys.argv[2], zip(sys.argv[3::2], sys.argv[4::2])))
    except PlantError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
