// proves: engine/money/denominator.c
// wp: -wp-prover z3-doubles
#include "engine/money/denominator.c"
