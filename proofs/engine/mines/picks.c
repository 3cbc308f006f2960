// proves: estimate_pay
// wp: -wp-prover z3-doubles-simplex
#include "engine/mines/picks.c"
