// proves: engine/money/units.c money_units_set money_units_widen money_units_compare
// proves: money_units_add_word money_units_subtract
// wp: -wp-prover z3-simplex
#include "engine/money/units.c"
