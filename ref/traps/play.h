/* T2, T13, T18 and T19: setting up a floor, and what Lily may do on it. */
#ifndef REF_TRAPS_PLAY_H
#define REF_TRAPS_PLAY_H

#include "ref/traps/turn.h"

/*@ predicate command_ok(struct traps_command c) =
      (c.op == TRAPS_OP_HEAL ==> 0 <= c.amount <= TRAPS_MAX_BASE_HP) &&
      (c.op == TRAPS_OP_TRAP || c.op == TRAPS_OP_PLACE ==> trap_in_range(c.trap)) &&
      (c.op == TRAPS_OP_ENEMY ==> enemy_in_range(c.enemy) && is_level(c.enemy.level) &&
        1 <= c.enemy.base_hp <= TRAPS_MAX_BASE_HP);

    predicate lily_enters(struct traps_map m, struct traps_lily l, integer x, integer y) =
      enters(l.climbs, l.wades, terrain_at(m, x, y));
*/

/* A floor with no one on it but Lily. If she cannot stand there, its phase is TRAPS_NO_FLOOR. */
/*@ requires world_ok(world) && lily_in_range(lily);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && \result.turn == 0 && \result.crowd.count == 0 &&
      \result.kit.count == 0;
    ensures T13_full_hp: \result.hp == 120 + lily.armour_hp;
    ensures \result.phase == TRAPS_PLAYING <==>
      lily_enters(world.map, lily, lily.at.x, lily.at.y) &&
      lily.facing <= last_direction(world.rules); */
struct traps_ref_game traps_ref_start(struct traps_ref_world world, struct traps_lily lily);

/* Any command from TRAPS_OP_ENEMY on. The result's `refusal` says whether it was played. */
/*@ requires world_ok(world) && game_ok(world.rules, game) && command_ok(command);
    assigns \nothing;
    ensures game_ok(world.rules, \result);
    ensures T2_what_costs_a_turn: \result.refusal == TRAPS_ACCEPTED && command.op >= TRAPS_OP_MOVE ?
      turn_passes(world.rules, game, \result) : \result.turn == game.turn;
    ensures T13_no_recovery_with_time: command.op != TRAPS_OP_HEAL ==> \result.hp <= game.hp;
    ensures T68_over: game.phase != TRAPS_PLAYING ==> \result.refusal == TRAPS_NOT_PLAYING; */
struct traps_ref_game traps_ref_play(struct traps_ref_world world, struct traps_ref_game game,
                                     struct traps_command command);

#endif
