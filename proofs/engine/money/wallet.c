// proves: money_engine_restore money_engine_reset
// wp: -wp-prover z3-doubles-simplex
#include "engine/money/wallet.c"
