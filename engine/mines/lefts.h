/* The weights that a round can have left, gathered into a common multiple. */
#ifndef ENGINE_MINES_LEFTS_H
#define ENGINE_MINES_LEFTS_H

#include "engine/mines/loaded.h"

enum mines_engine_lefts {
    MINES_ENGINE_LEFTS_DONE,
    MINES_ENGINE_LEFTS_TOO_WIDE, /* the multiple passed MONEY_CARRY_WORDS */
    MINES_ENGINE_LEFTS_GAVE_UP,  /* the search ran out of its budget */
    MINES_ENGINE_LEFTS_NO_MEMORY
};

/* Each of these makes `multiple` a multiple of every reachable weight from `lowest` up, and
 * perhaps of more. */

/* Every whole number up to `highest`. */
enum mines_engine_lefts mines_engine_cover_range(struct wide *multiple, uint64_t lowest,
                                                 uint64_t highest);

/* Every sum of the support's weights, whether or not some reveals leave just those layouts. */
enum mines_engine_lefts mines_engine_cover_sums(struct wide *multiple,
                                                const struct mines_engine_support *support,
                                                uint64_t lowest);

/* Exactly the reachable weights. `budget` counts layouts looked at, and is spent in place. */
enum mines_engine_lefts mines_engine_cover_reachable(struct wide *multiple,
                                                     const struct mines_engine_support *support,
                                                     uint64_t lowest, int64_t *budget);

/* One weight. False when the multiple has become too wide. */
bool mines_engine_cover(struct wide *multiple, uint64_t left);

#endif
