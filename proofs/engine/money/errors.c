/* How errors combine in the reals, which is not linear. */
// proves: value_in_reals multiple_in_reals steps_in_reals count_in_reals share_in_reals top_is_highest
// wp: -wp-prover z3-doubles
#define SHOW_ESTIMATE
#include "engine/money/estimate.acsl"
