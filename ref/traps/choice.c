#include "ref/traps/choice.h"

#include "ref/traps/board.h"
#include "ref/traps/path.h"

/*@ predicate shuns(struct traps_ref_enemy e, struct traps_ref_trap t) =
      e.is.sees_traps != 0 && !has(e, TRAPS_BLIND) && t.is.bait == TRAPS_NO_BAIT;

    predicate draws(struct traps_rules r, struct traps_ref_trap t, integer bait,
                    struct traps_cell c) =
      t.state != TRAPS_GONE && t.is.bait == bait && distance(r, c, t.is.at) <= t.is.range;
*/

/*@ requires kit.count <= TRAPS_MAX_TRAPS;
    assigns \nothing;
    ensures T10_avoids: \result != 0 ? (\exists integer i;
        0 <= i < kit.count && lies_on(kit.traps[i], cell.x, cell.y) && shuns(enemy, kit.traps[i])) :
      !trap_on(kit, cell.x, cell.y) || \exists integer i;
        0 <= i < kit.count && lies_on(kit.traps[i], cell.x, cell.y) && !shuns(enemy, kit.traps[i]);
*/
static bool avoids(struct traps_ref_kit kit, struct traps_ref_enemy enemy, struct traps_cell cell)
{
    int index = traps_ref_trap_on(kit, cell);
    return index != TRAPS_NONE && enemy.is.sees_traps && enemy.turns_left[TRAPS_BLIND] <= 0 &&
           kit.traps[index].is.bait == TRAPS_NO_BAIT;
}

/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures T64_free_cell: \result != 0 ==> may_enter(world, game, enemy.is, cell.x, cell.y);
    ensures T10_heedless: enemy.is.sees_traps == 0 &&
      may_enter(world, game, enemy.is, cell.x, cell.y) ==> \result != 0; */
static bool is_free(struct traps_ref_world world, struct traps_ref_game game,
                    struct traps_ref_enemy enemy, struct traps_cell cell)
{
    return traps_ref_enters(traps_ref_gait(world.rules, enemy.is),
                            traps_ref_terrain(world.map, cell)) &&
           !traps_ref_same_cell(cell, game.lily.at) && !traps_ref_enemy_on(game.crowd, cell) &&
           !avoids(game.kit, enemy, cell);
}

/* The nearest bait of a kind, and the oldest of those. */
/*@ requires kit_ok(kit) && on_grid(cell);
    assigns \nothing;
    ensures \result == TRAPS_NONE ||
      0 <= \result < kit.count && draws(rules, kit.traps[\result], bait, cell);
    ensures T9_T54_nearest_then_oldest: \forall integer j;
      0 <= j < kit.count && draws(rules, kit.traps[j], bait, cell) ==> \result != TRAPS_NONE &&
      distance(rules, cell, kit.traps[\result].is.at) + (j < \result ? 1 : 0) <=
      distance(rules, cell, kit.traps[j].is.at); */
static int nearest_bait(struct traps_rules rules, struct traps_ref_kit kit, int bait,
                        struct traps_cell cell)
{
    int best = TRAPS_NONE;
    int least = 0;
    /*@ loop invariant 0 <= i <= kit.count && (best == TRAPS_NONE || 0 <= best < i &&
          draws(rules, kit.traps[best], bait, cell) &&
          least == distance(rules, cell, kit.traps[best].is.at));
        loop invariant \forall integer j; 0 <= j < i && draws(rules, kit.traps[j], bait, cell) ==>
          best != TRAPS_NONE &&
          least + (j < best ? 1 : 0) <= distance(rules, cell, kit.traps[j].is.at);
        loop assigns i, best, least;
        loop variant kit.count - i; */
    for (int i = 0; i < kit.count; i++) {
        struct traps_ref_trap trap = kit.traps[i];
        int away = traps_ref_distance(rules, cell, trap.is.at);
        if (trap.state != TRAPS_GONE && trap.is.bait == bait && away <= trap.is.range &&
            (best == TRAPS_NONE || away < least)) {
            best = i;
            least = away;
        }
    }
    return best;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && on_grid(enemy.is.at) &&
      on_grid(target);
    assigns \nothing;
    ensures T4_T52_towards: may_step(world, game, enemy.is, \result); */
static int step_towards(struct traps_ref_world world, struct traps_ref_game game,
                        struct traps_ref_enemy enemy, struct traps_cell target)
{
    struct traps_ref_wave nearer =
        traps_ref_nearer(world, traps_ref_gait(world.rules, enemy.is), enemy.is.at, target);
    int last = traps_ref_last_direction(world.rules);
    /*@ loop invariant direction >= TRAPS_UP;
        loop assigns direction;
        loop variant last - direction; */
    for (int direction = TRAPS_UP; nearer.grew && direction <= last; direction++) {
        struct traps_cell cell = traps_ref_ahead(enemy.is.at, direction);
        if (nearer.covers[cell.y][cell.x] && is_free(world, game, enemy, cell))
            return direction;
    }
    return TRAPS_STAY;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && on_grid(enemy.is.at);
    assigns \nothing;
    ensures may_step(world, game, enemy.is, \result);
    ensures T7_T65_flees: \result != TRAPS_STAY ==> \exists struct traps_cell to;
      to.x == enemy.is.at.x + step_x(\result) && to.y == enemy.is.at.y + step_y(\result) &&
      distance(world.rules, to, game.lily.at) > distance(world.rules, enemy.is.at, game.lily.at); */
static int step_away(struct traps_ref_world world, struct traps_ref_game game,
                     struct traps_ref_enemy enemy)
{
    int now = traps_ref_distance(world.rules, enemy.is.at, game.lily.at);
    int last = traps_ref_last_direction(world.rules);
    /*@ loop invariant direction >= TRAPS_UP;
        loop assigns direction;
        loop variant last - direction; */
    for (int direction = TRAPS_UP; direction <= last; direction++) {
        struct traps_cell cell = traps_ref_ahead(enemy.is.at, direction);
        if (traps_ref_distance(world.rules, cell, game.lily.at) > now &&
            is_free(world, game, enemy, cell))
            return direction;
    }
    return TRAPS_STAY;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && on_grid(enemy.is.at);
    assigns \nothing;
    ensures T56_wanders_as_told:
      may_step(world, game, enemy.is, \result) && (\result == wander || \result == TRAPS_STAY); */
static int step_as_told(struct traps_ref_world world, struct traps_ref_game game,
                        struct traps_ref_enemy enemy, int wander)
{
    if (wander < TRAPS_UP || wander > traps_ref_last_direction(world.rules) ||
        !is_free(world, game, enemy, traps_ref_ahead(enemy.is.at, wander)))
        return TRAPS_STAY;
    return wander;
}

/* Whether there is still a way to go to where it last saw Lily. */
/*@ requires world_ok(world) && enemy_ok(world.rules, enemy);
    assigns \nothing;
    ensures T4_T66_gives_up: \result != 0 ==>
      enemy.remembers != 0 && !same_cell(enemy.is.at, enemy.last_seen) && enemy_enters(world.rules,
        enemy.is, terrain_at(world.map, enemy.last_seen.x, enemy.last_seen.y)); */
static bool keeps_searching(struct traps_ref_world world, struct traps_ref_enemy enemy)
{
    struct traps_ref_gait gait = traps_ref_gait(world.rules, enemy.is);
    if (!enemy.remembers || !traps_ref_enters(gait, traps_ref_terrain(world.map, enemy.last_seen)))
        return false;
    struct traps_ref_wave nearer = traps_ref_nearer(world, gait, enemy.is.at, enemy.last_seen);
    return nearer.grew != 0;
}

/* All that an enemy weighs. */
struct senses {
    int manner;
    int confused;
    int lure;
    int decoy;
    int knows;
    int beside;
    int remembers;
};

/*@ assigns \nothing;
    ensures T4_T7_T9_priority: \result == (
      s.manner == TRAPS_GUARD ?
        (s.confused == 0 && s.knows != 0 && s.beside != 0 ? TRAPS_ATTACK : TRAPS_IDLE) :
      s.confused != 0 ? TRAPS_STUMBLE :
      s.lure != TRAPS_NONE ? TRAPS_TO_LURE : s.decoy != TRAPS_NONE ? TRAPS_TO_DECOY :
      s.manner == TRAPS_FLEER ? (s.knows != 0 ? TRAPS_FLEE : TRAPS_WANDER) :
      s.knows != 0 ? (s.beside != 0 ? TRAPS_ATTACK : TRAPS_CHASE) :
      s.remembers != 0 ? TRAPS_SEARCH : TRAPS_WANDER); */
static int aim_for(struct senses s)
{
    if (s.manner == TRAPS_GUARD)
        return !s.confused && s.knows && s.beside ? TRAPS_ATTACK : TRAPS_IDLE;
    if (s.confused)
        return TRAPS_STUMBLE;
    if (s.lure != TRAPS_NONE)
        return TRAPS_TO_LURE;
    if (s.decoy != TRAPS_NONE)
        return TRAPS_TO_DECOY;
    if (s.manner == TRAPS_FLEER)
        return s.knows ? TRAPS_FLEE : TRAPS_WANDER;
    if (s.knows)
        return s.beside ? TRAPS_ATTACK : TRAPS_CHASE;
    return s.remembers ? TRAPS_SEARCH : TRAPS_WANDER;
}

/*@ requires world_ok(world) && game_ok(world.rules, game) && enemy_ok(world.rules, enemy);
    assigns \nothing;
    ensures TRAPS_NONE <= \result.lure < game.kit.count &&
      TRAPS_NONE <= \result.decoy < game.kit.count && \result.manner == enemy.is.manner &&
      (\result.confused != 0 <==> has(enemy, TRAPS_CONFUSION)) &&
      (\result.beside != 0 <==> distance(world.rules, enemy.is.at, game.lily.at) <= 1);
    ensures T6_T7_T8_senses: \result.knows != 0 <==> knows(world, enemy, game.lily.at); */
static struct senses sense(struct traps_ref_world world, struct traps_ref_game game,
                           struct traps_ref_enemy enemy)
{
    struct senses senses = {
        .manner = enemy.is.manner,
        .confused = enemy.turns_left[TRAPS_CONFUSION] > 0,
        .lure = nearest_bait(world.rules, game.kit, TRAPS_LURE, enemy.is.at),
        .decoy = nearest_bait(world.rules, game.kit, TRAPS_DECOY, enemy.is.at),
        .beside = traps_ref_distance(world.rules, enemy.is.at, game.lily.at) <= 1,
    };
    senses.knows = enemy.is.manner == TRAPS_HUNTER ||
                   (enemy.turns_left[TRAPS_BLIND] <= 0 &&
                    traps_ref_in_view(world, enemy.is.at, enemy.is.sight, game.lily.at));
    senses.remembers = senses.knows || keeps_searching(world, enemy);
    return senses;
}

struct traps_ref_choice traps_ref_choose(struct traps_ref_world world, struct traps_ref_game game,
                                         struct traps_ref_enemy enemy, int wander)
{
    struct senses senses = sense(world, game, enemy);
    int aim = aim_for(senses);
    int direction = TRAPS_STAY;
    if (aim == TRAPS_STUMBLE || aim == TRAPS_WANDER)
        direction = step_as_told(world, game, enemy, wander);
    else if (aim == TRAPS_FLEE)
        direction = step_away(world, game, enemy);
    else if (aim != TRAPS_IDLE && aim != TRAPS_ATTACK)
        direction = step_towards(world, game, enemy,
                                 aim == TRAPS_TO_LURE    ? game.kit.traps[senses.lure].is.at
                                 : aim == TRAPS_TO_DECOY ? game.kit.traps[senses.decoy].is.at
                                 : aim == TRAPS_CHASE    ? game.lily.at
                                                         : enemy.last_seen);
    struct traps_ref_choice choice = {senses.knows, senses.remembers, aim, direction};
    return choice;
}
