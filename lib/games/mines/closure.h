/* Why the reference keeps a cell closed, as the commands word it. */
#ifndef LIB_GAMES_MINES_CLOSURE_H
#define LIB_GAMES_MINES_CLOSURE_H

#include "lib/model/model.h"
#include "ref/mines/mines.h"

/* For an unrevealed cell that is not open. */
struct model_closure mines_closure(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                                   unsigned cell);

#endif
