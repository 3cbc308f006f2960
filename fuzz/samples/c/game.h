/* A sample Mines build: whole coins with a carry, a closing cap, and up to 16 cells. Bit c of a mask
 * is the cell labelled c + 1. Each command returns false when the rules refuse it. */
#ifndef GAME_H
#define GAME_H

#include "money.h"

#define GAME_MAX_CELLS 16
#define GAME_MAX_LAYOUTS 1024

struct game {
    const struct assay_mines_rules *rules;
    struct assay_mines_layout layouts[GAME_MAX_LAYOUTS];
    size_t layout_count;
    struct money *money;
    int64_t balance;
    bool active;
    uint64_t layout;
    uint64_t revealed;
    uint64_t open;
    uint64_t left; /* the weight of the consistent layouts, and of those safe on each cell */
    uint64_t safe[GAME_MAX_CELLS];
};

/* NULL for rules that it cannot play. */
struct game *game_new(const struct assay_mines_rules *rules);
void game_free(struct game *game);

bool game_reset(struct game *game, int64_t balance);
bool game_start(struct game *game, int64_t stake, uint64_t layout);
bool game_reveal(struct game *game, int cell);
bool game_collect(struct game *game);
bool game_restore(struct game *game);
bool game_reload(struct game *game);

#endif
