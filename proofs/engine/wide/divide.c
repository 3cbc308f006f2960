// proves: engine/wide/divide.c
// wp: -wp-prover z3-simplex
#include "engine/wide/divide.c"
