/* The pay request: what one entry of the pay table pays at a stake, with no carry in. */
#ifndef LIB_GAMES_MINES_PAY_H
#define LIB_GAMES_MINES_PAY_H

#include "ref/mines/mines.h"
#include "spec/mines/command.h"

/* Whether a round on a uniform board could bank there, given the funds. Takes any numbers. */
bool mines_offers_payout(const struct mines_ref *ref, unsigned hazards, unsigned picks,
                         mpq_srcptr stake);
/* The same, and then what it pays. `out` may be `stake`. */
bool mines_payout_at(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, unsigned picks,
                     mpq_srcptr stake);

/* Returns whether the command was accepted, and sets whether a round is in play after it. */
typedef bool mines_play_command(void *game, bool *active, const struct mines_command *command);
/* For a build that knows only rounds: plays this one from a wallet that holds just its stake.
 * Returns whether it banked, and the balance is then the answer. */
bool mines_pay_by_round(void *game, mines_play_command *play, const struct mines_rules *rules,
                        const struct mines_command *pay);

#endif
