/* A trap going off. */
#include "engine/traps/damage.h"
#include "engine/traps/floor.h"

#include <stdlib.h>

/* By element. */
static const struct {
    int fuel;
    int bonus;
    int effect;
    int turns;
} reactions[TRAPS_NEUTRAL] = {
    [TRAPS_PHYSICAL] = {TRAPS_FREEZE, TRAPS_HALF_AGAIN, TRAPS_NO_STATUS, 0},
    [TRAPS_FIRE] = {TRAPS_OIL, TRAPS_DOUBLE, TRAPS_BURN, 3},
    [TRAPS_LIGHTNING] = {TRAPS_WET, TRAPS_HALF_AGAIN, TRAPS_PARALYSIS, 1},
};

bool traps_engine_is_open(const struct traps_engine *engine, struct traps_cell a,
                          struct traps_cell b)
{
    uint64_t columns = ((UINT64_C(2) << abs(a.x - b.x)) - 1) << (a.x < b.x ? a.x : b.x);
    uint64_t stone = 0;
    for (int y = a.y < b.y ? a.y : b.y, rows = abs(a.y - b.y); rows >= 0; rows--)
        stone |= engine->terrain[TRAPS_STONE].rows[y + rows];
    return (stone & columns) == 0;
}

bool traps_engine_is_held(const struct traps_enemy_view *enemy)
{
    int turns = 0;
    for (int status = TRAPS_SLEEP; status <= TRAPS_STUN; status++)
        turns |= enemy->turns_left[status];
    return turns != 0;
}

static bool covers(const struct traps_engine *engine, const struct traps_trap *trap,
                   struct traps_cell cell)
{
    struct traps_cell off = {cell.x - trap->at.x, cell.y - trap->at.y};
    int cells = abs(off.x) > abs(off.y) ? abs(off.x) : abs(off.y);
    struct traps_cell unit = traps_engine_next((struct traps_cell){0, 0}, trap->facing);
    if (trap->shape == TRAPS_LINE && (off.x != unit.x * cells || off.y != unit.y * cells))
        return false;
    return cells <= (trap->shape == TRAPS_SPOT ? 0 : trap->reach) &&
           traps_engine_is_open(engine, trap->at, cell);
}

static bool reacts(const struct traps_trap *trap, const struct traps_enemy_view *enemy)
{
    return trap->power != TRAPS_HARMLESS && trap->element != TRAPS_NEUTRAL &&
           enemy->turns_left[reactions[trap->element].fuel] != 0;
}

static void give_status(struct traps_engine *engine, int index, int status, int turns)
{
    if (engine->foes[index].kind.boss)
        turns = (turns + !engine->rules.boss_rounds_down) >> 1;
    if (status == TRAPS_NO_STATUS || turns == 0)
        return;
    int *left = &engine->view.enemies[index].turns_left[status];
    turns += index < engine->moved && status != TRAPS_BURN;
    *left = *left > turns ? *left : turns;
}

void traps_engine_wound(struct traps_engine *engine, struct traps_enemy_view *enemy, int loss)
{
    enemy->hp = traps_engine_fall(enemy->hp, loss);
    if (enemy->hp == 0)
        traps_cells_flip(&engine->taken, enemy->at);
}

static void strike(struct traps_engine *engine, const struct traps_trap *trap, int index, int combo)
{
    struct traps_enemy_view *enemy = &engine->view.enemies[index];
    int *chain = &engine->foes[index].chain_now;
    bool holds =
        engine->rules.stopped_holds_chain && enemy->chain != 0 && traps_engine_is_held(enemy);
    *chain = *chain ? *chain : traps_engine_rise(enemy->chain, !holds);
    struct traps_hit hit = {trap->power, trap->rarity, trap->level,        TRAPS_PLAIN,
                            combo,       *chain,       engine->lily.armour};
    if (reacts(trap, enemy)) {
        hit.bonus = reactions[trap->element].bonus;
        enemy->turns_left[reactions[trap->element].fuel] *= engine->rules.reaction_keeps_status;
        give_status(engine, index, reactions[trap->element].effect, reactions[trap->element].turns);
    }
    give_status(engine, index, trap->status, trap->duration);
    int damage = traps_engine_damage(&engine->rules, &hit).rounded;
    enemy->total = traps_engine_rise(enemy->total, damage);
    traps_engine_wound(engine, enemy, damage);
}

void traps_engine_fire(struct traps_engine *engine, int index)
{
    struct traps_view *view = &engine->view;
    const struct traps_trap *trap = &engine->traps[index];
    int position = view->combo + 1;
    unsigned caught = 0;
    view->combo++;
    for (int i = 0; i < view->enemy_count; i++) {
        if (view->enemies[i].hp == 0 || !covers(engine, trap, view->enemies[i].at))
            continue;
        caught |= 1U << i;
        view->combo += reacts(trap, &view->enemies[i]);
    }
    for (; caught != 0; caught &= caught - 1)
        strike(engine, trap, __builtin_ctz(caught),
               engine->rules.reaction_counts_first ? view->combo : position);
    if (covers(engine, trap, view->at))
        view->hp = traps_engine_fall(view->hp, trap->harm);
    view->trap_states[index] = TRAPS_GONE;
    engine->trap_at[trap->at.y][trap->at.x] = 0;
}

void traps_engine_enter(struct traps_engine *engine, struct traps_cell cell)
{
    int index = engine->trap_at[cell.y][cell.x] - 1;
    if (index >= 0 && engine->traps[index].trigger == TRAPS_ON_STEP)
        traps_engine_fire(engine, index);
    else if (index >= 0)
        engine->view.trap_states[index] = TRAPS_COUNTING;
}
