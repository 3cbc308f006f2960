// proves: engine/money/exact.c
// wp: -wp-prover z3-doubles
#include "engine/money/exact.c"
