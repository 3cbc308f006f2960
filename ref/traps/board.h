/* T5, T14 to T19 and T49 to T51: steps, terrain, sight and a trap's reach. */
#ifndef REF_TRAPS_BOARD_H
#define REF_TRAPS_BOARD_H

#include "ref/traps/types.h"

/*@ assigns \nothing;
    ensures \result != 0 <==> same_cell(a, b); */
bool traps_ref_same_cell(struct traps_cell a, struct traps_cell b);

/*@ requires on_grid(cell);
    assigns \nothing;
    ensures \result.x == cell.x + step_x(direction) && \result.y == cell.y + step_y(direction) &&
      by_grid(\result); */
struct traps_cell traps_ref_ahead(struct traps_cell cell, int direction);

/*@ assigns \nothing;
    ensures T49_directions: \result == last_direction(rules); */
int traps_ref_last_direction(struct traps_rules rules);

/*@ requires by_grid(a) && by_grid(b);
    assigns \nothing;
    ensures T50_distance: \result == distance(rules, a, b); */
int traps_ref_distance(struct traps_rules rules, struct traps_cell a, struct traps_cell b);

/* All that lies outside the map is stone. */
/*@ requires map_ok(map);
    assigns \nothing;
    ensures \result == terrain_at(map, cell.x, cell.y) && (\result != TRAPS_STONE ==> on_grid(cell));
*/
int traps_ref_terrain(struct traps_map map, struct traps_cell cell);

/*@ assigns \nothing;
    ensures T14_T15_T16_T19_terrain: \result != 0 <==> enters(gait.low_walls, gait.pools, terrain);
*/
bool traps_ref_enters(struct traps_ref_gait gait, int terrain);

/*@ assigns \nothing;
    ensures T17_T55_gait: \forall integer terrain;
      enters(\result.low_walls, \result.pools, terrain) <==> enemy_enters(rules, enemy, terrain); */
struct traps_ref_gait traps_ref_gait(struct traps_rules rules, struct traps_enemy enemy);

/*@ requires on_grid(from) && on_grid(to);
    assigns \nothing;
    ensures T5_T51_sight: \result != 0 <==> in_view(world, from, range, to); */
bool traps_ref_in_view(struct traps_ref_world world, struct traps_cell from, int range,
                       struct traps_cell to);

/*@ requires on_grid(trap.at) && on_grid(cell);
    assigns \nothing;
    ensures T14_T63_cover: \result != 0 <==> reaches(map, trap, cell); */
bool traps_ref_reaches(struct traps_map map, struct traps_trap trap, struct traps_cell cell);

/*@ requires crowd.count <= TRAPS_MAX_ENEMIES;
    assigns \nothing;
    ensures \result != 0 <==> enemy_on(crowd, cell.x, cell.y); */
bool traps_ref_enemy_on(struct traps_ref_crowd crowd, struct traps_cell cell);

/*@ requires kit.count <= TRAPS_MAX_TRAPS;
    assigns \nothing;
    ensures \result == TRAPS_NONE ? !trap_on(kit, cell.x, cell.y) :
      0 <= \result < kit.count && lies_on(kit.traps[\result], cell.x, cell.y); */
int traps_ref_trap_on(struct traps_ref_kit kit, struct traps_cell cell);

#endif
