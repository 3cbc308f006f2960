/* One action of one enemy. A set of directions is a mask, whose lowest bit wins (T52). */
#include "engine/traps/floor.h"

#include <stdlib.h>

static int steps_between(const struct traps_engine *engine, struct traps_cell a,
                         struct traps_cell b)
{
    int across = abs(a.x - b.x);
    int down = abs(a.y - b.y);
    return across + down - (engine->rules.diagonals ? (across < down ? across : down) : 0);
}

static bool sees_lily(const struct traps_engine *engine, struct traps_cell from, int sight)
{
    struct traps_cell lily = engine->view.at;
    uint8_t room = engine->map.room[lily.y][lily.x];
    bool shares_room = room != 0 && engine->map.room[from.y][from.x] == room;
    if (steps_between(engine, from, lily) > sight)
        return shares_room && engine->rules.room_ignores_range;
    return shares_room ||
           ((from.x == lily.x || from.y == lily.y) && traps_engine_is_open(engine, from, lily));
}

/* The first steps of the shortest paths, found by flooding from the target a row at a time. */
static unsigned ways_towards(const struct traps_engine *engine, int index, struct traps_cell target)
{
    struct traps_cell from = engine->view.enemies[index].at;
    const uint64_t *passable = engine->foes[index].passable.rows;
    struct traps_cells flood = {{0}};
    traps_cells_flip(&flood, target);
    for (uint64_t grew = !traps_cells_have(&flood, from); grew;) {
        unsigned ways = 0;
        for (int direction = TRAPS_UP;
             direction <= TRAPS_UP_LEFT && traps_engine_allows(engine, direction); direction++)
            ways |= (unsigned)traps_cells_have(&flood, traps_engine_next(from, direction))
                    << direction;
        if (ways)
            return ways;
        uint64_t above = flood.rows[0];
        grew = 0;
        for (int y = 1; y <= engine->map.height; y++) {
            uint64_t column = above | flood.rows[y] | flood.rows[y + 1];
            uint64_t sideways = engine->rules.diagonals ? column : flood.rows[y];
            above = flood.rows[y];
            flood.rows[y] |= (column | sideways << 1 | sideways >> 1) & passable[y];
            grew |= flood.rows[y] ^ above;
        }
    }
    return 0;
}

static unsigned ways_away(const struct traps_engine *engine, struct traps_cell from)
{
    unsigned ways = 0;
    int now = steps_between(engine, from, engine->view.at);
    for (int direction = TRAPS_UP; direction <= TRAPS_UP_LEFT; direction++)
        if (steps_between(engine, traps_engine_next(from, direction), engine->view.at) > now)
            ways |= 1U << direction;
    return ways;
}

/* Lures before decoys, then the nearest, then the oldest. */
static const struct traps_trap *strongest_bait(const struct traps_engine *engine,
                                               struct traps_cell from)
{
    const struct traps_trap *best = NULL;
    int best_rank = 0;
    for (int i = 0; i < engine->view.trap_count; i++) {
        const struct traps_trap *trap = &engine->traps[i];
        int steps = steps_between(engine, from, trap->at);
        int rank = trap->bait * (TRAPS_MAX_RANGE + 1) + steps;
        if (trap->bait != TRAPS_NO_BAIT && engine->view.trap_states[i] != TRAPS_GONE &&
            steps <= trap->range && (!best || rank < best_rank)) {
            best = trap;
            best_rank = rank;
        }
    }
    return best;
}

static void take_first_free(struct traps_engine *engine, int index, unsigned ways)
{
    struct traps_enemy_view *enemy = &engine->view.enemies[index];
    bool is_wary = engine->foes[index].kind.sees_traps && enemy->turns_left[TRAPS_BLIND] == 0;
    for (; ways != 0 && traps_engine_allows(engine, __builtin_ctz(ways)); ways &= ways - 1) {
        struct traps_cell to = traps_engine_next(enemy->at, __builtin_ctz(ways));
        int trap = engine->trap_at[to.y][to.x] - 1;
        if (!traps_cells_have(&engine->foes[index].passable, to) ||
            traps_cells_have(&engine->taken, to) ||
            (is_wary && trap >= 0 && engine->traps[trap].bait == TRAPS_NO_BAIT))
            continue;
        traps_cells_flip(&engine->taken, enemy->at);
        traps_cells_flip(&engine->taken, to);
        enemy->at = to;
        traps_engine_enter(engine, to);
        return;
    }
}

void traps_engine_act(struct traps_engine *engine, int index, int wander)
{
    struct traps_enemy_view *enemy = &engine->view.enemies[index];
    struct traps_engine_foe *foe = &engine->foes[index];
    if (enemy->hp == 0 || traps_engine_is_held(enemy))
        return;
    bool knows =
        foe->kind.manner == TRAPS_HUNTER ||
        (enemy->turns_left[TRAPS_BLIND] == 0 && sees_lily(engine, enemy->at, foe->kind.sight));
    foe->last_seen = knows ? engine->view.at : foe->last_seen;
    unsigned trail = knows || traps_cells_have(&foe->passable, foe->last_seen)
                         ? ways_towards(engine, index, foe->last_seen)
                         : 0;
    if (!knows && trail == 0)
        foe->last_seen = (struct traps_cell){0, 0};
    bool is_guard = foe->kind.manner == TRAPS_GUARD;
    const struct traps_trap *bait = is_guard ? NULL : strongest_bait(engine, enemy->at);
    unsigned ways = 1U << wander;
    if (enemy->turns_left[TRAPS_CONFUSION] != 0) {
        /* It stumbles as it would wander. */
    } else if (bait) {
        ways = ways_towards(engine, index, bait->at);
    } else if (foe->kind.manner == TRAPS_FLEER) {
        ways = knows ? ways_away(engine, enemy->at) : ways;
    } else if (knows && steps_between(engine, enemy->at, engine->view.at) == 1) {
        engine->view.hp = traps_engine_fall(engine->view.hp, foe->kind.attack);
        ways = 0;
    } else if (knows || trail != 0) {
        ways = trail;
    }
    take_first_free(engine, index, is_guard ? 0 : ways);
}
