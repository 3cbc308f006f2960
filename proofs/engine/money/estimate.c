// proves: engine/money/estimate.h
// wp: -wp-prover z3-doubles-simplex
#define SHOW_ESTIMATE
#define SHOW_ROUNDING
#include "engine/money/estimate.h"
