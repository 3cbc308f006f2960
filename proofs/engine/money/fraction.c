// proves: engine/money/fraction.h
// wp: -wp-prover z3-doubles-simplex
#include "engine/money/fraction.h"
