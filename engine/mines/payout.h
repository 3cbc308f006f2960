/* Banking a round (D11, D12, D24). */
#ifndef ENGINE_MINES_SETTLE_H
#define ENGINE_MINES_SETTLE_H

#include "engine/mines/engine.h"

/* Pays for the round as it stands: updates the balance, the carry and `last.paid`. */
void mines_engine_settle(struct mines_engine *game);

/* Derives the carry's double from its exact words, so that no error builds up over a history. */
void mines_engine_refresh_carry(struct mines_engine *game);

#endif
