// proves: cap_may_close price_round
// wp: -wp-prover z3-doubles-simplex
#include "engine/mines/game.c"

/* Frama-C wants a body or a contract for all that the file calls. */
#include "engine/mines/payout.c"
#include "engine/mines/survey.c"
#include "engine/money/wallet.c"
