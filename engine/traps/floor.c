/* Lily's commands, and the order of a turn. */
#include "engine/traps/floor.h"

#include "engine/traps/damage.h"

#define BARE_HP 120
#define BURN_LOSS 3

static struct traps_cells reachable(const struct traps_engine *engine, bool low_walls, bool pools)
{
    struct traps_cells cells = engine->terrain[TRAPS_GROUND];
    for (int y = 0; y < TRAPS_GRID; y++)
        cells.rows[y] |= (low_walls ? engine->terrain[TRAPS_LOW_WALL].rows[y] : 0) |
                         (pools ? engine->terrain[TRAPS_POOL].rows[y] : 0);
    return cells;
}

static bool lily_enters(const struct traps_engine *engine, struct traps_cell cell)
{
    struct traps_cells cells = reachable(engine, engine->lily.climbs, engine->lily.wades);
    return traps_cells_have(&cells, cell) && !traps_cells_have(&engine->taken, cell);
}

static bool reset(struct traps_engine *engine, const struct traps_command *command)
{
    *engine =
        (struct traps_engine){.rules = engine->rules, .map = command->map, .lily = command->lily};
    for (int y = 1; y <= command->map.height; y++)
        for (int x = 1; x <= command->map.width; x++)
            traps_cells_flip(&engine->terrain[command->map.terrain[y][x]],
                             (struct traps_cell){x, y});
    if (!traps_engine_allows(engine, command->lily.facing) ||
        !lily_enters(engine, command->lily.at))
        return false;
    engine->view = (struct traps_view){.phase = TRAPS_PLAYING,
                                       .at = command->lily.at,
                                       .facing = command->lily.facing,
                                       .hp = BARE_HP + command->lily.armour_hp};
    traps_cells_flip(&engine->taken, command->lily.at);
    return true;
}

static bool spawn(struct traps_engine *engine, const struct traps_enemy *kind)
{
    struct traps_view *view = &engine->view;
    struct traps_cells passable =
        reachable(engine, kind->flies | kind->jumps,
                  kind->flies | kind->swims | (kind->jumps & engine->rules.jumpers_swim));
    if (view->enemy_count == TRAPS_MAX_ENEMIES || !traps_cells_have(&passable, kind->at) ||
        traps_cells_have(&engine->taken, kind->at))
        return false;
    engine->foes[view->enemy_count] =
        (struct traps_engine_foe){.kind = *kind, .passable = passable};
    view->enemies[view->enemy_count++] = (struct traps_enemy_view){
        .at = kind->at, .hp = traps_engine_hp(&engine->rules, kind->base_hp, kind->level).rounded};
    traps_cells_flip(&engine->taken, kind->at);
    view->goal_open = false;
    return true;
}

static bool lay(struct traps_engine *engine, struct traps_trap trap, struct traps_cell at,
                int facing)
{
    struct traps_view *view = &engine->view;
    if (view->trap_count == TRAPS_MAX_TRAPS || !traps_engine_allows(engine, facing) ||
        !traps_cells_have(&engine->terrain[trap.on_water ? TRAPS_POOL : TRAPS_GROUND], at) ||
        engine->trap_at[at.y][at.x] || traps_cells_have(&engine->taken, at))
        return false;
    trap.at = at;
    trap.facing = facing;
    engine->traps[view->trap_count] = trap;
    view->trap_states[view->trap_count++] =
        trap.trigger == TRAPS_TIMER ? TRAPS_COUNTING : TRAPS_ARMED;
    engine->trap_at[at.y][at.x] = (uint8_t)view->trap_count;
    return true;
}

static bool lift(struct traps_engine *engine, struct traps_cell at)
{
    int index = engine->trap_at[at.y][at.x] - 1;
    if (index < 0 || engine->view.trap_states[index] == TRAPS_COUNTING)
        return false;
    engine->view.trap_states[index] = TRAPS_GONE;
    engine->trap_at[at.y][at.x] = 0;
    return true;
}

static bool walk(struct traps_engine *engine, int direction)
{
    struct traps_cell to = traps_engine_next(engine->view.at, direction);
    if (!traps_engine_allows(engine, direction) || !lily_enters(engine, to))
        return false;
    traps_cells_flip(&engine->taken, engine->view.at);
    traps_cells_flip(&engine->taken, to);
    engine->view.at = to;
    engine->view.facing = direction;
    return true;
}

static void wear_off(struct traps_engine *engine, int index)
{
    struct traps_view *view = &engine->view;
    struct traps_enemy_view *enemy = &view->enemies[index];
    int *chain_now = &engine->foes[index].chain_now;
    if (*chain_now != 0 || !traps_engine_is_held(enemy))
        enemy->chain = *chain_now;
    *chain_now = 0;
    if (enemy->hp != 0 && enemy->turns_left[TRAPS_BURN] != 0)
        traps_engine_wound(engine, enemy, BURN_LOSS);
    for (int status = 0; status < TRAPS_STATUSES; status++)
        enemy->turns_left[status] =
            enemy->hp == 0 ? 0 : traps_engine_fall(enemy->turns_left[status], 1);
    if (enemy->total > view->best && (view->combo >= 2 || enemy->chain >= 2))
        view->best = enemy->total;
    view->goal_open &= enemy->hp == 0;
}

static void pass_turn(struct traps_engine *engine, const struct traps_command *command)
{
    struct traps_view *view = &engine->view;
    view->turn = traps_engine_rise(view->turn, 1);
    view->combo = engine->moved = 0;
    for (int i = 0; i < view->enemy_count; i++)
        view->enemies[i].total = 0;
    if (command->op == TRAPS_OP_MOVE)
        traps_engine_enter(engine, view->at);
    for (int i = 0; i < view->trap_count; i++)
        if (view->trap_states[i] == TRAPS_COUNTING && --engine->traps[i].delay == 0)
            traps_engine_fire(engine, i);
    for (int i = 0; i < view->enemy_count; i++) {
        int speed = engine->foes[i].kind.speed;
        engine->moved++;
        if (speed != TRAPS_SLOW || (view->turn & 1) == 0)
            traps_engine_act(engine, i, command->wander.steps[i][0]);
        if (speed == TRAPS_FAST)
            traps_engine_act(engine, i, command->wander.steps[i][1]);
    }
    view->goal_open = true;
    for (int i = 0; i < view->enemy_count; i++)
        wear_off(engine, i);
    if (view->hp == 0)
        view->phase = TRAPS_FALLEN;
    else if (view->goal_open && view->at.x == engine->map.goal.x &&
             view->at.y == engine->map.goal.y)
        view->phase = TRAPS_CLEARED;
}

static bool obey(struct traps_engine *engine, const struct traps_command *command)
{
    struct traps_view *view = &engine->view;
    struct traps_cell front = traps_engine_next(view->at, view->facing);
    int most = BARE_HP + engine->lily.armour_hp;
    switch (command->op) {
    case TRAPS_OP_ENEMY:
        return spawn(engine, &command->enemy);
    case TRAPS_OP_TRAP:
        return lay(engine, command->trap, command->trap.at, command->trap.facing);
    case TRAPS_OP_PLACE:
        return lay(engine, command->trap, front, view->facing);
    case TRAPS_OP_PICKUP:
        return lift(engine, front);
    case TRAPS_OP_MOVE:
        return walk(engine, command->direction);
    case TRAPS_OP_TURN:
        view->facing =
            traps_engine_allows(engine, command->direction) ? command->direction : view->facing;
        return view->facing == command->direction;
    case TRAPS_OP_HEAL:
        view->hp = most - traps_engine_fall(most - view->hp, command->amount);
        return true;
    default:
        return true;
    }
}

bool traps_engine_play(struct traps_engine *engine, const struct traps_command *command)
{
    if (command->op == TRAPS_OP_RESET)
        return reset(engine, command);
    if (engine->view.phase != TRAPS_PLAYING || !obey(engine, command))
        return false;
    if (command->op >= TRAPS_OP_MOVE)
        pass_turn(engine, command);
    return true;
}
