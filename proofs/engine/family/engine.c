// proves: family_prize_set family_prize_exact allows_exactly allows win_by_estimate
// wp: -wp-prover z3-doubles-simplex
#include "engine/family/engine.c"

/* Frama-C wants a body or a contract for all that the file calls. */
#include "engine/money/load.c"
