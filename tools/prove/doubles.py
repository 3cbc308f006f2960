"""A Why3 driver under which Z3 can reason about doubles.

The stock driver hands them over as bit patterns, which Z3 cannot relate to reals. This one leaves
them abstract, with a few of Why3's own IEEE facts. It removes facts, and adds none.
"""

import re
import sys
from pathlib import Path

KEPT_OF_WHY3 = """Bounded_real_no_overflow zero_to_real lt_finite le_finite add_finite sub_finite
    mul_finite div_finite round_bound_ne Exact_rounding_for_integers
    eb_gt_1 sb_gt_1 max_int pow2sb""".split()
KEPT_OF_WP = "to_f64_range_round to_f64_range_finite Round_idempotent".split()
LARGEST = f"{int(sys.float_info.max)}.0"

# The syntax line is Why3's own definition of in_range, with its constant written out.
DRIVER = """{stock}
timeout "^timeout"
theory int.Int remove prop CompatOrderMult end
theory real.Real remove allprops end
theory real.Abs remove allprops end
theory bv.Pow2int remove allprops end
theory int.ComputerDivision remove allprops end
theory ieee_float.Float32 remove allprops end
theory ieee_float.FloatConverter remove allprops end
theory frama_c_wp.memory.Memory remove prop separated_1 end
theory frama_c_wp.cfloat.Cfloat
{of_wp}end
theory ieee_float.Float64
  syntax predicate in_range "(and (<= (- {largest}) %1) (<= %1 {largest}))"
{of_why3}end
"""


def removals(theory: str, kept: list[str]) -> str:
    facts = re.findall(r"^ *(?:axiom|lemma) +(\w+)", theory, re.MULTILINE)
    return "".join(f"  remove prop {fact}\n" for fact in facts if fact not in kept)


def doubles_driver(why3_drivers: Path, frama_c_share: Path) -> str:
    stock = re.sub(r"^import .*floats.*$|^theory ieee_float(?s:.*?)^end", "",
                   (why3_drivers / "z3_440.drv").read_text(), flags=re.MULTILINE)
    ieee = re.findall(r"^module (?:GenericFloat|Float64)$(?s:.*?)^end",
                      (why3_drivers.parent / "stdlib/ieee_float.mlw").read_text(), re.MULTILINE)
    cfloat = (frama_c_share / "wp/why3/frama_c_wp/cfloat.mlw").read_text()
    return DRIVER.format(stock=stock.replace('import "', f'import "{why3_drivers}/'),
                         of_wp=removals(cfloat, KEPT_OF_WP), largest=LARGEST,
                         of_why3=removals("\n".join(ieee), KEPT_OF_WHY3))
