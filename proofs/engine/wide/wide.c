// proves: engine/wide/wide.c
// wp: -wp-prover z3-simplex
#include "engine/wide/wide.c"
