// proves: own_share shares_add_up small_share_is_exact low_part_is_share
#define SHOW_SHARES
#include "engine/money/shares.acsl"
