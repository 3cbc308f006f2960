/* Reading the pay table of a round whose rules have one (D22). */
#ifndef ENGINE_MINES_PAYS_H
#define ENGINE_MINES_PAYS_H

#include "engine/mines/loaded.h"
#include "engine/wide/require.h"

/* No cell is open after the last pick, and nothing is banked before the first. */
static inline const struct mines_engine_pay *pays_entry(const struct mines_engine_round *round,
                                                        unsigned picks)
{
    WIDE_REQUIRE(picks >= 1 && picks <= round->support->last_pick);
    return &round->support->pays[picks];
}

/* In units. */
static inline double pays_value(const struct mines_engine_round *round, unsigned picks)
{
    return pays_entry(round, picks)->estimate * round->stake_estimate;
}

#endif
