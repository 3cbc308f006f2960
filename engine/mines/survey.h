/* What the consistent layouts say about a round: its weight, and which cells are open. */
#ifndef ENGINE_MINES_SURVEY_H
#define ENGINE_MINES_SURVEY_H

#include "engine/mines/engine.h"

/* For a layout of the right size that lies on the board. */
bool mines_engine_support_holds(const struct mines_engine_support *support, uint64_t layout);

/* These two set the round's `left` and `open`, at its start and after a safe reveal that is
 * already in `revealed`. Each returns whether an open uncertain cell remains (M9). */
bool mines_engine_survey_start(struct mines_engine *game);
bool mines_engine_survey_reveal(struct mines_engine *game, unsigned cell);

/* For each cell, the weight of the consistent layouts in which it is safe. Returns the weight of
 * them all. */
uint64_t mines_engine_safe_weights(const struct mines_engine *game, uint64_t safe[MINES_MAX_CELLS]);

#endif
