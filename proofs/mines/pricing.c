/* mines_ref_multiplier and mines_ref_payout answer without a game. These tie them to play. */
#include "ref/mines/game.h"

#ifdef __FRAMAC__
#include "spec/mines/means.acsl"
#endif

/*@ lemma M5_D22_the_value_is_the_stake_at_the_multiplier{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game;
        game_ok(ref, game) && game->active != 0 ==>
        value_of(game) == times(multiplier(ref, game->hazards, revealed_of(game)), stake_of(game));

    check lemma D24_only_a_clamp_pays_under_the_minimum{L}:
      \forall struct mines_ref *ref, real stake, value; ref->money.has_min_multiplier != 0 ==>
        gross_for(&ref->money, stake, value) >= times(Q(&ref->money.min_multiplier[0]), stake) ||
        (ref->money.cap_mode == MONEY_CAP_CLAMP && gross_for(&ref->money, stake, value) == cap_for(&ref->money, stake));
*/

/*@ requires game_ok(ref, game) && may_collect(game);
    requires ref->money.balance_shows_carry != 0 ? ref->money.settlement == MONEY_CARRY : carry_of(game) == 0;
    assigns WALLET(game), ROUND(game);
    ensures D11_D26_a_collect_pays_the_payout: shown_balance(ref, game) == \old(shown_balance(ref, game) +
      payout(&ref->money, stake_of(game), multiplier(ref, game->hazards, revealed_of(game)))); */
void collect_as_priced(const struct mines_ref *ref, struct mines_ref_game *game)
{
    //@ assert value_of(game) == times(multiplier(ref, game->hazards, revealed_of(game)), stake_of(game));
    mines_ref_collect(ref, game);
}
