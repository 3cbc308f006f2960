#include "proofs/mines/pricing.h"

#ifdef __FRAMAC__
#include "spec/mines/means.acsl"
#endif

/*@ lemma M5_D22_the_value_is_the_stake_at_the_multiplier{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game;
        game_ok(ref, game) && game->active != 0 ==>
        value_of(game) == times(multiplier(ref, game->hazards, revealed_of(game)), stake_of(game));
*/

void collect_as_priced(const struct mines_ref *ref, struct mines_ref_game *game)
{
    //@ assert value_of(game) == times(multiplier(ref, game->hazards, revealed_of(game)), stake_of(game));
    mines_ref_collect(ref, game);
}
