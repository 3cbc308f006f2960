/* T1, T3, T33 and T53: all that follows Lily's action in a turn. */
#ifndef REF_TRAPS_TURN_H
#define REF_TRAPS_TURN_H

#include "ref/traps/types.h"

/*@ predicate turn_passes(struct traps_rules r, struct traps_ref_game a, struct traps_ref_game b) =
      b.turn == counted(a.turn + 1) && b.hp <= a.hp && b.best >= a.best &&
      b.crowd.count == a.crowd.count && (b.goal_open != 0 <==> all_defeated(b.crowd)) &&
      \forall integer i; 0 <= i < a.crowd.count ==>
        b.crowd.enemies[i].hp <= a.crowd.enemies[i].hp &&
        chain_follows(r, a.crowd.enemies[i].chain, b.crowd.enemies[i]);
*/

/* Steps 2 to 6. `moved` says that Lily has just stepped on her cell. */
/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && same_cell(\result.lily.at, game.lily.at) &&
      \result.kit.count == game.kit.count && \result.refusal == TRAPS_ACCEPTED;
    ensures T1_T3_T13_T22_T23_whole_turn: turn_passes(world.rules, game, \result); */
struct traps_ref_game traps_ref_finish_turn(struct traps_ref_world world,
                                            struct traps_ref_game game, int moved,
                                            struct traps_wander wander);

#endif
