// proves: is_in_range is_offered estimate_cap estimate_stake money_engine_read_stake
// wp: -wp-prover z3-doubles-simplex
#include "engine/money/stake.c"
