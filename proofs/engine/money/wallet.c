// proves: money_engine_restore
// wp: -wp-prover z3-doubles-simplex
#include "engine/money/wallet.c"
