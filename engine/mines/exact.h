/* The exact fallback: the same decisions as the fast path, on wide integers alone. */
#ifndef ENGINE_MINES_EXACT_H
#define ENGINE_MINES_EXACT_H

#include "engine/mines/engine.h"

/* M7: whether the round's value after one more pick, with `left` remaining, is at most the cap. */
bool mines_engine_exact_within_cap(const struct mines_engine *game, uint64_t left);

/* D11: the round's return in units, after multiplier rounding, a minimum and a clamp. It is not
 * reduced. */
void mines_engine_exact_return(const struct mines_engine *game, struct wide_fraction *gross);

/* D12: the whole units to pay for the round. Under carry settlement it also updates the carry. */
void mines_engine_exact_settle(struct mines_engine *game, struct wide *paid);

#endif
