/* Claims that must not prove. If one does, the contracts contradict each other. */
#include "ref/regen/game.h"

/*@ assigns \nothing;
    ensures false_emulators_agree_at_200: \result == 0; */
int64_t hp_gap_at_200(void)
{
    return regen_ref_plain_hp(REGEN_HERCULES, 5, 200) - regen_ref_plain_hp(REGEN_RATHENA, 5, 200);
}

/*@ assigns \nothing;
    ensures false_interval_as_in_doubles: \result == 1249; */
int64_t interval_at_rate_160(void)
{
    return regen_ref_shorten(6000, 160, 3);
}
