// proves: engine/wide/reduce.c
// wp: -wp-prover z3-simplex
#include "engine/wide/reduce.c"
