/* The trap game's floor, on bit masks and changed in place. */
#ifndef ENGINE_TRAPS_FLOOR_H
#define ENGINE_TRAPS_FLOOR_H

#include "spec/traps/rules.h"
#include "spec/traps/view.h"

#include <stdbool.h>

/* A set of cells: bit x of row y. */
struct traps_cells {
    uint64_t rows[TRAPS_GRID];
};

struct traps_engine_foe {
    struct traps_enemy kind;
    struct traps_cells passable;
    struct traps_cell last_seen; /* 0,0 when it has no such place in mind */
    int chain_now;               /* of this turn's hits; 0 until there is one */
};

/* Start from {.rules = ...}. */
struct traps_engine {
    struct traps_rules rules;
    struct traps_view view;
    struct traps_map map;
    struct traps_lily lily;
    struct traps_cells terrain[TRAPS_POOL + 1];
    struct traps_cells taken;                 /* by Lily, or a living enemy */
    uint8_t trap_at[TRAPS_GRID][TRAPS_GRID];  /* an index + 1, or 0 */
    struct traps_trap traps[TRAPS_MAX_TRAPS]; /* `delay` counts down */
    struct traps_engine_foe foes[TRAPS_MAX_ENEMIES];
    int moved; /* how many enemies have had, or are having, their actions this turn */
};

/* Any command from TRAPS_OP_RESET on. Returns whether it was accepted. */
bool traps_engine_play(struct traps_engine *engine, const struct traps_command *command);

/* The rest is for the engine's own files. */

static inline bool traps_cells_have(const struct traps_cells *cells, struct traps_cell cell)
{
    return cells->rows[cell.y] >> cell.x & 1;
}

static inline void traps_cells_flip(struct traps_cells *cells, struct traps_cell cell)
{
    cells->rows[cell.y] ^= UINT64_C(1) << cell.x;
}

static inline struct traps_cell traps_engine_next(struct traps_cell cell, int direction)
{
    static const struct traps_cell steps[] = {{0, 0},  {0, -1}, {1, 0},  {0, 1},  {-1, 0},
                                              {1, -1}, {1, 1},  {-1, 1}, {-1, -1}};
    return (struct traps_cell){cell.x + steps[direction].x, cell.y + steps[direction].y};
}

static inline bool traps_engine_allows(const struct traps_engine *engine, int direction)
{
    return direction <= TRAPS_LEFT || engine->rules.diagonals;
}

static inline int traps_engine_rise(int count, int more)
{
    return more > TRAPS_MAX_COUNT - count ? TRAPS_MAX_COUNT : count + more;
}

static inline int traps_engine_fall(int hp, int loss)
{
    return hp > loss ? hp - loss : 0;
}

/* Whether the box with these corners has no stone in it. */
bool traps_engine_is_open(const struct traps_engine *engine, struct traps_cell a,
                          struct traps_cell b);
bool traps_engine_is_held(const struct traps_enemy_view *enemy);
void traps_engine_fire(struct traps_engine *engine, int index);
/* Someone has stepped onto the cell. */
void traps_engine_enter(struct traps_engine *engine, struct traps_cell cell);
void traps_engine_wound(struct traps_engine *engine, struct traps_enemy_view *enemy, int loss);
void traps_engine_act(struct traps_engine *engine, int index, int wander);

#endif
