"""A Why3 configuration of our own, so that the user's is neither read nor changed."""

import hashlib
import os
import shutil
import subprocess
from pathlib import Path

from tools.command import Refusal, number_setting, setting
from tools.prove.doubles import doubles_driver

# Steps decide a verdict. Z3 does not count them in parts of its non-linear arithmetic, so a limit
# on CPU time, which a busy machine does not use up, ends a prover that has hung: no verdict.
STEPS = 10_000_000
SMOKE_STEPS = 300_000
CPU_SECONDS = 60
HERE = Path(__file__).parent

# cvc5 borrows CVC4's driver. Both provers lose the non-linear axioms that they have built in, and a
# redundant one on separation that matches cubically often.
DRIVER = """import "{}"
timeout "^timeout"
theory int.Int remove prop CompatOrderMult end
theory real.Real remove allprops end
theory frama_c_wp.memory.Memory remove prop separated_1 end
"""

# A prover needs a shortcut to be named in -wp-prover.
PROVER = """
[prover]
name = "{name}"
shortcut = "{shortcut}"
version = "{version}"
driver = "{driver}"
command = "{command} {by_time} %f"
command_steps = "{command} {by_steps} %f"
"""
# Z3's older solver is the quicker on linear goals, and weak on products.
SIMPLEX = "smt.arith.solver=2"


def digest(*parts: str | Path) -> str:
    """Of texts, and of the contents of files."""
    contents = (part.read_bytes() if isinstance(part, Path) else part.encode() for part in parts)
    return hashlib.sha256(b"".join(contents)).hexdigest()[:32]


def answer(tool: str, option: str) -> str:
    return subprocess.run([tool, option], capture_output=True, text=True).stdout.strip()


class Provers:
    def __init__(self) -> None:
        for tool in ("frama-c", "why3", "z3", "cvc5", "gcc", "prlimit"):
            if not shutil.which(tool):
                raise Refusal(f"{tool} is missing; 'make verify' installs it")
        self.work = Path(setting("PROOF_WORK", "build/prove")).absolute()
        self.work.mkdir(parents=True, exist_ok=True)
        self.z3, cvc5 = (answer(tool, "--version").partition("version ")[2].split()[0]
                         for tool in ("z3", "cvc5"))
        self.versions = (f"Frama-C {answer('frama-c', '-version')}, {answer('why3', '--version')}, "
                         f"Z3 {self.z3}, cvc5 {cvc5}")
        stock = Path(answer("why3", "--print-datadir"), "drivers")
        drivers = [self._write(name, DRIVER.format(stock / name))
                   for name in ("cvc4_17.drv", "z3_471.drv")]
        share = Path(answer("frama-c", "-print-share-path"))
        drivers.append(self._write("doubles.drv", doubles_driver(stock, share)))
        limit = f"prlimit --core=0 --cpu={number_setting('CPU_SECONDS', CPU_SECONDS)}"
        provers = [PROVER.format(
            name="CVC5", shortcut="cvc5", version=cvc5, driver=drivers[0], by_time="--tlimit=%t000",
            command=f"{limit} cvc5 --lang=smt2 --force-logic=ALL", by_steps="--rlimit=%S")]
        provers += [PROVER.format(
            name=name, shortcut=name.lower(), version=self.z3, driver=driver, by_time="-T:%t",
            command=f"{limit} {HERE}/z3.sh {options}", by_steps="rlimit=%S")
            for name, driver, options in (
                ("Z3", drivers[1], ""), ("Z3-simplex", drivers[1], SIMPLEX),
                ("Z3-doubles", drivers[2], ""), ("Z3-doubles-simplex", drivers[2], SIMPLEX))]
        self.configuration = self._write(
            "why3.conf", "[main]\nmagic = 14\nmemlimit = 2000\n" + "".join(provers))
        hints = (HERE / "z3.sh", HERE / "triggers.awk")
        self.identity = digest(self.versions, Path(__file__), *drivers, *hints)
        self.goal_cache = self.work / ("goals-" + digest(
            f"{self.versions} {STEPS} {SMOKE_STEPS}\n", *drivers, self.configuration, *hints))

    def _write(self, name: str, text: str) -> Path:
        """In one step, as another gate may be reading it."""
        draft = self.work / f"{name}.{os.getpid()}"
        draft.write_text(text)
        return draft.replace(self.work / name)

    def induction_script(self) -> object:
        """WP's induction tactic on the variable n, from 0."""
        by_z3 = [{"prover": f"Z3:{self.z3}", "verdict": "valid"}]
        return [{
            "header": "Induction", "tactic": "Wp.induction",
            "params": {"base": {"select": "kint", "val": "0"}},
            "select": {"select": "inside-goal", "occur": 0, "target": "n_0", "pattern": "$n"},
            "children": {"Base": by_z3, "Induction (sup)": by_z3, "Induction (inf)": by_z3},
        }]
