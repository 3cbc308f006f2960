// proves: engine/money/settle.c
// wp: -wp-prover z3-doubles
#include "engine/money/settle.c"
