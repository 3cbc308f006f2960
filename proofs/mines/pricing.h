/* mines_ref_multiplier and money_ref_payout answer without a game. This ties them to play. */
#ifndef PROOFS_MINES_PRICING_H
#define PROOFS_MINES_PRICING_H

#include "ref/mines/game.h"

/*@ requires game_ok(ref, game) && may_collect(game);
    requires ref->money.balance_shows_carry != 0 ? ref->money.settlement == MONEY_CARRY
                                                 : carry_of(game) == 0;
    assigns WALLET(game), ROUND(game);
    ensures D11_D26_a_collect_pays_the_payout: shown_balance(ref, game) == \old(shown_balance(ref, game) +
      payout(&ref->money, stake_of(game), multiplier(ref, game->hazards, revealed_of(game)))); */
void collect_as_priced(const struct mines_ref *ref, struct mines_ref_game *game);

#endif
