// proves: estimate_top
// wp: -wp-prover z3-doubles-simplex
#include "engine/mines/support.c"

/* Frama-C wants a body or a contract for all that the file calls. */
#include "engine/mines/primes.c"
