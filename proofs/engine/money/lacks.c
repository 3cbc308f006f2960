/* The facts of shares.acsl that are algebra. */
// proves: addition_spills subtraction_spills steps_are_counted times_one nothing_lacks
// proves: lacks_add_up small_lacks_nothing quotient_makes_share low_part_lacks
#define SHOW_EXACT
#define SHOW_PRODUCTS
#define SHOW_SHARES
#include "engine/money/shares.acsl"
