/* What each operation on doubles adds to an error. */
// proves: ratio_is_term ratio_is_sum ratio_is_multiplier whole_is_stake term_is_multiplier
// proves: sum_is_threshold threshold_is_value value_is_rough rough_is_close stake_is_positive
// proves: close_is_finite multiplier_is_finite whole_zero_is_exact zero_is_exact value_of_stake
// proves: multiple_of_stake profit_on_stake steps_of_multiplier multiplier_of_steps value_with_carry
// proves: top_of_weight top_is_multiplier share_of_top
// wp: -wp-prover z3-doubles-simplex
#define SHOW_ESTIMATE
#include "engine/money/estimate.acsl"
