// proves: is_open
// wp: -wp-prover z3-doubles-simplex
#include "engine/mines/survey.c"
