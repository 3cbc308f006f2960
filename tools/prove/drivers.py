"""Why3 drivers: the stock ones, less some facts. None of them adds a fact."""

import re
import sys
from pathlib import Path

KEPT_OF_WHY3 = """Bounded_real_no_overflow zero_to_real lt_finite le_finite add_finite sub_finite
    mul_finite div_finite round_bound_ne Exact_rounding_for_integers
    eb_gt_1 sb_gt_1 max_int pow2sb""".split()
KEPT_OF_WP = "to_f64_range_round to_f64_range_finite Round_idempotent".split()
LARGEST = f"{int(sys.float_info.max)}.0"

# Every prover loses the non-linear axioms that it has built in, and a redundant one on separation
# that matches cubically often.
FOR_ALL = """
timeout "^timeout"
theory int.Int remove prop CompatOrderMult end
theory real.Real remove allprops end
theory frama_c_wp.memory.Memory remove prop separated_1 end
"""

# Z3 cannot relate bit patterns to reals, so doubles stay abstract, with a few of Why3's own IEEE
# facts. The syntax line is Why3's definition of in_range, with its constant written out.
FOR_DOUBLES = """theory real.Abs remove allprops end
theory bv.Pow2int remove allprops end
theory int.ComputerDivision remove allprops end
theory ieee_float.Float32 remove allprops end
theory ieee_float.FloatConverter remove allprops end
theory frama_c_wp.cfloat.Cfloat
{of_wp}end
theory ieee_float.Float64
  syntax predicate in_range "(and (<= (- {largest}) %1) (<= %1 {largest}))"
{of_why3}end
"""


def removals(theory: str, kept: list[str]) -> str:
    facts = re.findall(r"^ *(?:axiom|lemma) +(\w+)", theory, re.MULTILINE)
    return "".join(f"  remove prop {fact}\n" for fact in facts if fact not in kept)


def z3_without(stock: Path, imports: str, theories: str) -> str:
    kept = re.sub(rf'^import .*({imports})\.gen"$|^theory ({theories})(?s:.*?)^end', "",
                  (stock / "z3_440.drv").read_text(), flags=re.MULTILINE)
    return kept.replace('import "', f'import "{stock}/') + FOR_ALL


def cvc5_driver(stock: Path) -> str:
    return f'import "{stock}/cvc4_17.drv"' + FOR_ALL


def z3_driver(stock: Path) -> str:
    """Why3 reads each theory that a driver names, so this names none that the goals never use."""
    return z3_without(stock, "floats|bv", "ieee_float|real.Square")


def doubles_driver(stock: Path, frama_c_share: Path) -> str:
    ieee = re.findall(r"^module (?:GenericFloat|Float64)$(?s:.*?)^end",
                      (stock.parent / "stdlib/ieee_float.mlw").read_text(), re.MULTILINE)
    cfloat = (frama_c_share / "wp/why3/frama_c_wp/cfloat.mlw").read_text()
    return z3_without(stock, "floats", "ieee_float") + FOR_DOUBLES.format(
        of_wp=removals(cfloat, KEPT_OF_WP), largest=LARGEST,
        of_why3=removals("\n".join(ieee), KEPT_OF_WHY3))
