#include "ref/traps/play.h"

#include "ref/traps/board.h"
#include "ref/traps/damage.h"

/*@ // No time passes, and no enemy that was there changes.
    predicate stands_still(struct traps_ref_game a, struct traps_ref_game b) =
      b.turn == a.turn && b.hp == a.hp && b.best == a.best && b.crowd.count == a.crowd.count &&
      \forall integer i; 0 <= i < a.crowd.count ==>
        b.crowd.enemies[i].chain == a.crowd.enemies[i].chain &&
        b.crowd.enemies[i].hp == a.crowd.enemies[i].hp;

    predicate is_vacant(struct traps_ref_game g, struct traps_cell c) =
      !enemy_on(g.crowd, c.x, c.y) && !same_cell(g.lily.at, c);
*/

/*@ requires map_ok(map);
    assigns \nothing;
    ensures T19_armour_skills: \result != 0 <==> lily_enters(map, lily, cell.x, cell.y);
    ensures \result != 0 ==> on_grid(cell); */
static bool can_stand(struct traps_map map, struct traps_lily lily, struct traps_cell cell)
{
    struct traps_ref_gait gait = {.low_walls = lily.climbs, .pools = lily.wades};
    return traps_ref_enters(gait, traps_ref_terrain(map, cell));
}

struct traps_ref_game traps_ref_start(struct traps_ref_world world, struct traps_lily lily)
{
    struct traps_ref_game game = {.lily = lily, .hp = TRAPS_LILY_HP + lily.armour_hp};
    if (lily.facing > traps_ref_last_direction(world.rules))
        game.refusal = TRAPS_NO_DIAGONALS;
    else if (!can_stand(world.map, lily, lily.at))
        game.refusal = TRAPS_BAD_TERRAIN;
    else
        game.phase = TRAPS_PLAYING;
    return game;
}

/*@ requires game_ok(rules, game);
    assigns \nothing;
    ensures T64_one_to_a_cell: \result != 0 <==> is_vacant(game, cell); */
static bool has_room(struct traps_rules rules, struct traps_ref_game game, struct traps_cell cell)
{
    (void)rules; /* only the contract needs them */
    return !traps_ref_enemy_on(game.crowd, cell) && !traps_ref_same_cell(game.lily.at, cell);
}

/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures \result == TRAPS_ACCEPTED <==> game.crowd.count < TRAPS_MAX_ENEMIES &&
      enemy_enters(world.rules, enemy, terrain_at(world.map, enemy.at.x, enemy.at.y)) &&
      is_vacant(game, enemy.at); */
static int check_enemy(struct traps_ref_world world, struct traps_ref_game game,
                       struct traps_enemy enemy)
{
    if (game.crowd.count == TRAPS_MAX_ENEMIES)
        return TRAPS_NO_ROOM;
    if (!traps_ref_enters(traps_ref_gait(world.rules, enemy),
                          traps_ref_terrain(world.map, enemy.at)))
        return TRAPS_BAD_TERRAIN;
    return has_room(world.rules, game, enemy.at) ? TRAPS_ACCEPTED : TRAPS_OCCUPIED;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && enemy_in_range(is) &&
      is_level(is.level) && 1 <= is.base_hp <= TRAPS_MAX_BASE_HP;
    assigns \nothing;
    ensures game_ok(world.rules, \result) && \result.turn == game.turn && \result.hp == game.hp;
    ensures T12_spawned: \result.refusal == TRAPS_ACCEPTED ==>
      \let e = \result.crowd.enemies[game.crowd.count];
      \result.crowd.count == game.crowd.count + 1 && e.is == is && e.chain == 0 &&
      e.hp == enemy_hp(world.rules, is.base_hp, is.level); */
static struct traps_ref_game add_enemy(struct traps_ref_world world, struct traps_ref_game game,
                                       struct traps_enemy is)
{
    game.refusal = check_enemy(world, game, is);
    if (game.refusal != TRAPS_ACCEPTED)
        return game;
    int hp = traps_ref_enemy_hp(world.rules, is.base_hp, is.level);
    struct traps_ref_enemy enemy = {.is = is, .max_hp = hp, .hp = hp, .last_seen = is.at};
    game.crowd.enemies[game.crowd.count++] = enemy;
    game.goal_open = 0;
    return game;
}

/*@ predicate may_lay(struct traps_ref_world w, struct traps_ref_game g, struct traps_trap t) =
      g.kit.count < TRAPS_MAX_TRAPS && t.facing <= last_direction(w.rules) &&
      terrain_at(w.map, t.at.x, t.at.y) == (t.on_water != 0 ? TRAPS_POOL : TRAPS_GROUND) &&
      !trap_on(g.kit, t.at.x, t.at.y) && is_vacant(g, t.at);
*/

/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures T18_where_traps_go: \result == TRAPS_ACCEPTED <==> may_lay(world, game, trap);
    ensures \result == TRAPS_ACCEPTED ==> on_grid(trap.at); */
static int check_trap(struct traps_ref_world world, struct traps_ref_game game,
                      struct traps_trap trap)
{
    if (game.kit.count == TRAPS_MAX_TRAPS)
        return TRAPS_NO_ROOM;
    if (trap.facing > traps_ref_last_direction(world.rules))
        return TRAPS_NO_DIAGONALS;
    if (traps_ref_terrain(world.map, trap.at) != (trap.on_water ? TRAPS_POOL : TRAPS_GROUND))
        return TRAPS_BAD_TERRAIN;
    if (traps_ref_trap_on(game.kit, trap.at) != TRAPS_NONE)
        return TRAPS_TRAP_THERE;
    return has_room(world.rules, game, trap.at) ? TRAPS_ACCEPTED : TRAPS_OCCUPIED;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && trap_in_range(is);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && stands_still(game, \result);
    ensures T18_T62_laid: (\result.refusal == TRAPS_ACCEPTED <==> may_lay(world, game, is)) &&
      (\result.refusal == TRAPS_ACCEPTED ==> \let t = \result.kit.traps[game.kit.count];
       \result.kit.count == game.kit.count + 1 && t.is == is && t.turns_left == is.delay &&
       t.state == (is.trigger == TRAPS_TIMER ? TRAPS_COUNTING : TRAPS_ARMED)); */
static struct traps_ref_game add_trap(struct traps_ref_world world, struct traps_ref_game game,
                                      struct traps_trap is)
{
    game.refusal = check_trap(world, game, is);
    if (game.refusal != TRAPS_ACCEPTED)
        return game;
    struct traps_ref_trap trap = {
        .is = is,
        .state = is.trigger == TRAPS_TIMER ? TRAPS_COUNTING : TRAPS_ARMED,
        .turns_left = is.delay,
    };
    game.kit.traps[game.kit.count++] = trap;
    return game;
}

/*@ requires game_ok(rules, game);
    assigns \nothing;
    ensures game_ok(rules, \result) && stands_still(game, \result);
    ensures T2_turning: direction <= last_direction(rules) ?
      \result.refusal == TRAPS_ACCEPTED && \result.lily.facing == direction :
      \result.refusal == TRAPS_NO_DIAGONALS; */
static struct traps_ref_game face(struct traps_rules rules, struct traps_ref_game game,
                                  int direction)
{
    game.refusal =
        direction > traps_ref_last_direction(rules) ? TRAPS_NO_DIAGONALS : TRAPS_ACCEPTED;
    if (game.refusal == TRAPS_ACCEPTED)
        game.lily.facing = direction;
    return game;
}

/*@ requires game_ok(rules, game) && 0 <= amount <= TRAPS_MAX_BASE_HP;
    assigns \nothing;
    ensures game_ok(rules, \result) && \result.turn == game.turn;
    ensures T13_restored: \result.hp == \min(game.hp + amount, 120 + game.lily.armour_hp); */
static struct traps_ref_game heal(struct traps_rules rules, struct traps_ref_game game, int amount)
{
    (void)rules; /* only the contract needs them */
    int most = TRAPS_LILY_HP + game.lily.armour_hp;
    game.hp = game.hp + amount < most ? game.hp + amount : most;
    return game;
}

/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && stands_still(game, \result);
    ensures T2_T19_T64_moves_one_cell:
      \let x = game.lily.at.x + step_x(direction); \let y = game.lily.at.y + step_y(direction);
      direction <= last_direction(world.rules) && lily_enters(world.map, game.lily, x, y) &&
      !enemy_on(game.crowd, x, y) ?
        \result.refusal == TRAPS_ACCEPTED && \result.lily.at.x == x && \result.lily.at.y == y :
        \result.refusal != TRAPS_ACCEPTED && same_cell(\result.lily.at, game.lily.at); */
static struct traps_ref_game move(struct traps_ref_world world, struct traps_ref_game game,
                                  int direction)
{
    struct traps_cell to = traps_ref_ahead(game.lily.at, direction);
    if (direction > traps_ref_last_direction(world.rules)) {
        game.refusal = TRAPS_NO_DIAGONALS;
    } else if (!can_stand(world.map, game.lily, to)) {
        game.refusal = TRAPS_BAD_TERRAIN;
    } else if (traps_ref_enemy_on(game.crowd, to)) {
        game.refusal = TRAPS_OCCUPIED;
    } else {
        game.refusal = TRAPS_ACCEPTED;
        game.lily.at = to;
        game.lily.facing = direction;
    }
    return game;
}

/*@ requires game_ok(rules, game);
    assigns \nothing;
    ensures game_ok(rules, \result) && stands_still(game, \result);
    ensures T2_in_front_and_untriggered: \result.refusal == TRAPS_ACCEPTED ==> \exists integer i;
      0 <= i < game.kit.count && game.kit.traps[i].state == TRAPS_ARMED &&
      \result.kit.traps[i].state == TRAPS_GONE && lies_on(game.kit.traps[i],
        game.lily.at.x + step_x(game.lily.facing), game.lily.at.y + step_y(game.lily.facing)); */
static struct traps_ref_game pick_up(struct traps_rules rules, struct traps_ref_game game)
{
    (void)rules; /* only the contract needs them */
    int index = traps_ref_trap_on(game.kit, traps_ref_ahead(game.lily.at, game.lily.facing));
    if (index == TRAPS_NONE) {
        game.refusal = TRAPS_NO_TRAP;
    } else if (game.kit.traps[index].state != TRAPS_ARMED) {
        game.refusal = TRAPS_TRIGGERED;
    } else {
        game.refusal = TRAPS_ACCEPTED;
        game.kit.traps[index].state = TRAPS_GONE;
    }
    return game;
}

/* Step 1 of a turn. */
/*@ requires world_ok(world) && game_ok(world.rules, game) && command_ok(command);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && stands_still(game, \result);
    ensures T2_may_always_wait: command.op == TRAPS_OP_WAIT ==> \result.refusal == game.refusal; */
static struct traps_ref_game lily_acts(struct traps_ref_world world, struct traps_ref_game game,
                                       struct traps_command command)
{
    if (command.op == TRAPS_OP_MOVE)
        return move(world, game, command.direction);
    if (command.op == TRAPS_OP_PICKUP)
        return pick_up(world.rules, game);
    if (command.op != TRAPS_OP_PLACE)
        return game;
    command.trap.at = traps_ref_ahead(game.lily.at, game.lily.facing);
    command.trap.facing = game.lily.facing;
    return add_trap(world, game, command.trap);
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && command_ok(command);
    assigns \nothing;
    ensures game_ok(world.rules, \result);
    ensures T2_free: \result.turn == game.turn &&
      (command.op != TRAPS_OP_HEAL ==> \result.hp == game.hp); */
static struct traps_ref_game play_free(struct traps_ref_world world, struct traps_ref_game game,
                                       struct traps_command command)
{
    if (command.op == TRAPS_OP_ENEMY)
        return add_enemy(world, game, command.enemy);
    if (command.op == TRAPS_OP_TRAP)
        return add_trap(world, game, command.trap);
    if (command.op == TRAPS_OP_TURN)
        return face(world.rules, game, command.direction);
    if (command.op == TRAPS_OP_HEAL)
        return heal(world.rules, game, command.amount);
    return game;
}

/*@ requires game_ok(rules, game);
    assigns \nothing;
    ensures game_ok(rules, \result) && stands_still(game, \result);
    ensures \result.refusal == (game.phase == TRAPS_PLAYING ? TRAPS_ACCEPTED : TRAPS_NOT_PLAYING);
*/
static struct traps_ref_game check_phase(struct traps_rules rules, struct traps_ref_game game)
{
    (void)rules; /* only the contract needs them */
    game.refusal = game.phase == TRAPS_PLAYING ? TRAPS_ACCEPTED : TRAPS_NOT_PLAYING;
    return game;
}

struct traps_ref_game traps_ref_play(struct traps_ref_world world, struct traps_ref_game game,
                                     struct traps_command command)
{
    game = check_phase(world.rules, game);
    if (game.refusal != TRAPS_ACCEPTED)
        return game;
    if (command.op < TRAPS_OP_MOVE)
        return play_free(world, game, command);
    game = lily_acts(world, game, command);
    if (game.refusal != TRAPS_ACCEPTED)
        return game;
    return traps_ref_finish_turn(world, game, command.op == TRAPS_OP_MOVE, command.wander);
}
