#include "proofs/mines/pricing.h"

#ifdef __FRAMAC__
#include "spec/mines/means.acsl"
#endif

/*@ lemma M5_D22_the_value_is_the_stake_at_the_multiplier{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game;
        game_ok(ref, game) && game->active != 0 ==>
        value_of(game) == times(multiplier(ref, game->hazards, revealed_of(game)), stake_of(game));

    check lemma D24_only_a_clamp_pays_under_the_minimum{L}:
      \forall struct mines_ref *ref, real stake, value; ref->has_min_multiplier != 0 ==>
        gross_for(ref, stake, value) >= times(Q(&ref->min_multiplier[0]), stake) ||
        (ref->cap_mode == MINES_CAP_CLAMP && gross_for(ref, stake, value) == cap_for(ref, stake));
*/

void collect_as_priced(const struct mines_ref *ref, struct mines_ref_game *game)
{
    //@ assert value_of(game) == times(multiplier(ref, game->hazards, revealed_of(game)), stake_of(game));
    mines_ref_collect(ref, game);
}
