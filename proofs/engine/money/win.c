// proves: engine/money/win.h money_engine_against_cap money_engine_refresh_carry
// proves: money_engine_needs_shares
// wp: -wp-prover z3-doubles-simplex
#include "engine/money/win.h"
