// proves: engine/mines/payout.h mines_engine_exact_multiplier mines_engine_exact_within_cap
// proves: settle_by_estimate settle_exactly
// wp: -wp-prover z3-doubles-simplex
#include "engine/mines/payout.c"
