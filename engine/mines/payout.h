/* A round's multiplier, in the forms that engine/money takes it. */
#ifndef ENGINE_MINES_PAYOUT_H
#define ENGINE_MINES_PAYOUT_H

#include "engine/mines/loaded.h"

/* D22. No cell is open after the last pick, and nothing is banked before the first. */
static inline const struct mines_engine_pay *
mines_engine_pay(const struct mines_engine_support *support, unsigned picks)
{
    WIDE_REQUIRE(picks >= 1 && picks <= support->last_pick);
    return &support->pays[picks];
}

/* This and the next give the multiplier after so many picks, with this weight left. */
static inline double mines_engine_multiplier(const struct mines_engine_support *support,
                                             unsigned picks, uint64_t left)
{
    if (support->pays != NULL)
        return mines_engine_pay(support, picks)->estimate;
    return support->top_multiplier / money_estimate_count(left);
}

void mines_engine_exact_multiplier(const struct mines_engine *game, struct wide_fraction *out,
                                   unsigned picks, uint64_t left);

/* M7: whether the value after one more pick, with this weight left, is at most the cap. */
bool mines_engine_exact_within_cap(const struct mines_engine *game, uint64_t left);

/* Pays for the round as it stands: updates the wallet and `last.paid`. */
void mines_engine_settle(struct mines_engine *game);

#endif
