/* T4 to T10, T52, T54 and T56: what an enemy knows, and what it does with one action. */
#ifndef REF_TRAPS_CHOICE_H
#define REF_TRAPS_CHOICE_H

#include "ref/traps/types.h"

struct traps_ref_choice {
    int knows; /* where Lily is now */
    int remembers;
    int aim;
    int direction;
};

/*@ predicate knows(struct traps_ref_world w, struct traps_ref_enemy e, struct traps_cell lily) =
      e.is.manner == TRAPS_HUNTER || !has(e, TRAPS_BLIND) && in_view(w, e.is.at, e.is.sight, lily);

    predicate may_enter(struct traps_ref_world w, struct traps_ref_game g, struct traps_enemy e,
                        integer x, integer y) =
      enemy_enters(w.rules, e, terrain_at(w.map, x, y)) && !enemy_on(g.crowd, x, y) &&
      (g.lily.at.x != x || g.lily.at.y != y);

    predicate may_step(struct traps_ref_world w, struct traps_ref_game g, struct traps_enemy e,
                       integer d) = d == TRAPS_STAY || TRAPS_UP <= d <= last_direction(w.rules) &&
      may_enter(w, g, e, e.at.x + step_x(d), e.at.y + step_y(d));
*/

/* `wander` is the step to take if it has no aim, or is confused. */
/*@ requires world_ok(world) && game_ok(world.rules, game) && enemy_ok(world.rules, enemy);
    assigns \nothing;
    ensures T6_T7_T8_knows: \result.knows != 0 <==> knows(world, enemy, game.lily.at);
    ensures T15_T16_T64_legal_step: may_step(world, game, enemy.is, \result.direction);
    ensures T7_guard_stands: enemy.is.manner == TRAPS_GUARD ==> \result.direction == TRAPS_STAY;
    ensures T65_attacks_from_beside: \result.aim == TRAPS_ATTACK ==> \result.knows != 0 &&
      \result.direction == TRAPS_STAY && distance(world.rules, enemy.is.at, game.lily.at) <= 1; */
struct traps_ref_choice traps_ref_choose(struct traps_ref_world world, struct traps_ref_game game,
                                         struct traps_ref_enemy enemy, int wander);

#endif
