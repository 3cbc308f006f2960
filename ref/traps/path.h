/* T4: shortest paths, by a wave that spreads from the target one step at a time. */
#ifndef REF_TRAPS_PATH_H
#define REF_TRAPS_PATH_H

#include "ref/traps/types.h"

struct traps_ref_wave {
    int grew;
    uint8_t covers[TRAPS_GRID][TRAPS_GRID]; /* by y, then x */
};

/*@ predicate touches(struct traps_ref_wave w, integer diagonals, integer x, integer y) =
      w.covers[y - 1][x] != 0 || w.covers[y][x + 1] != 0 || w.covers[y + 1][x] != 0 ||
      w.covers[y][x - 1] != 0 || diagonals != 0 &&
      (w.covers[y - 1][x + 1] != 0 || w.covers[y + 1][x + 1] != 0 ||
       w.covers[y + 1][x - 1] != 0 || w.covers[y - 1][x - 1] != 0);
*/

/* The last wave from `target` that falls short of `from`: a step into it shortens the path. `grew`
 * is 0 when there is no path, or no step to take. */
/*@ requires world_ok(world) && on_grid(from) && on_grid(target);
    assigns \nothing;
    ensures T4_one_step_short: \result.grew != 0 ==>
      \result.covers[target.y][target.x] != 0 && \result.covers[from.y][from.x] == 0 &&
      touches(\result, world.rules.diagonals, from.x, from.y); */
struct traps_ref_wave traps_ref_nearer(struct traps_ref_world world, struct traps_ref_gait gait,
                                       struct traps_cell from, struct traps_cell target);

#endif
