/* Why the reference keeps a cell closed, as the commands word it. */
#ifndef LIB_GAMES_MINES_CLOSURE_H
#define LIB_GAMES_MINES_CLOSURE_H

#include "ref/mines/mines.h"

struct closure {
    const char *word; /* for a cell of a board */
    const char *cause;
    const char *rule;
};

/* For an unrevealed cell that is not open. */
struct closure closure_of(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                          unsigned cell);

#endif
