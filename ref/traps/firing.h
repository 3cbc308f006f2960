/* T20, T21, T41 and T42: traps that fire, and the COMBO that they count. */
#ifndef REF_TRAPS_FIRING_H
#define REF_TRAPS_FIRING_H

#include "ref/traps/types.h"

/* Someone has stepped on `cell`: an armed trap there fires, or starts its fuse. */
/*@ requires world_ok(world) && game_ok(world.rules, game);
    assigns \nothing;
    ensures game_ok(world.rules, \result) && carries_on(game, \result);
    ensures T20_only_a_trap_counts: !trap_on(game.kit, cell.x, cell.y) ==>
      \result.combo == game.combo && \result.hp == game.hp; */
struct traps_ref_game traps_ref_tread(struct traps_ref_world world, struct traps_ref_game game,
                                      struct traps_cell cell);

/* Step 3 of a turn, for one trap. */
/*@ requires world_ok(world) && game_ok(world.rules, game) && 0 <= index < game.kit.count;
    assigns \nothing;
    ensures game_ok(world.rules, \result) && carries_on(game, \result);
    ensures T3_T62_countdown: \let trap = game.kit.traps[index];
      trap.state != TRAPS_COUNTING ? \result.combo == game.combo :
      trap.turns_left > 1 ? \result.combo == game.combo &&
        \result.kit.traps[index].turns_left == trap.turns_left - 1 :
      \result.kit.traps[index].state == TRAPS_GONE && \result.fired == counted(game.fired + 1); */
struct traps_ref_game traps_ref_count_down(struct traps_ref_world world, struct traps_ref_game game,
                                           int index);

#endif
