"""What the tools share: settings from the environment, exit statuses and parallel work."""

import os
import re
import signal
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NoReturn, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")
INTERRUPTED = 130


class Refusal(Exception):
    """Bad usage, or a tool that cannot work. It is no verdict."""


def run_main(main: Callable[[], bool]) -> NoReturn:
    """Exits 0 when main passes, 1 when it fails, and 2 on a refusal."""
    os.environ["LC_ALL"] = "C"
    for stop in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    try:
        sys.exit(0 if main() else 1)
    except (Refusal, OSError) as error:
        warn(str(error))
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def say(text: str) -> None:
    """One write, so that the lines of two threads stay apart."""
    print(text + "\n", end="", flush=True)


def warn(*lines: str) -> None:
    print("".join(line + "\n" for line in lines), end="", file=sys.stderr, flush=True)


def setting(name: str, default: str = "") -> str:
    """Make passes an unset variable on as an empty one."""
    return os.environ.get(name) or default


def whole_number(name: str, text: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,8}", text):
        raise Refusal(f"{name}={text}: give a whole number from 1 to 999999999")
    return int(text)


def number_setting(name: str, default: int) -> int:
    return whole_number(name, setting(name)) if setting(name) else default


def jobs() -> int:
    return number_setting("JOBS", os.cpu_count() or 1)


def in_parallel(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    with ThreadPoolExecutor(jobs()) as pool:
        return list(pool.map(work, items))


def sample_of(items: Sequence[Item]) -> list[Item]:
    """SAMPLE of them, spread evenly, and the same each time."""
    size = min(number_setting("SAMPLE", len(items)), len(items))
    return [items[i * len(items) // size] for i in range(size)]


def text_of(path: Path) -> str:
    """Empty for a file that is not there. A log may hold any bytes."""
    return path.read_text("utf-8", "replace") if path.is_file() else ""


def files_under(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())
