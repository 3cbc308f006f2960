#include "ref/traps/path.h"

#include "ref/traps/board.h"

#define CELLS (TRAPS_MAX_SIDE * TRAPS_MAX_SIDE)

/* A function would copy the whole wave for each cell. */
#define IS_BESIDE(wave, diagonals, x, y)                                                           \
    ((wave).covers[(y)-1][x] || (wave).covers[y][(x) + 1] || (wave).covers[(y) + 1][x] ||          \
     (wave).covers[y][(x)-1] ||                                                                    \
     ((diagonals) && ((wave).covers[(y)-1][(x) + 1] || (wave).covers[(y) + 1][(x) + 1] ||          \
                      (wave).covers[(y) + 1][(x)-1] || (wave).covers[(y)-1][(x)-1])))

/*@ predicate floods(struct traps_ref_world w, struct traps_ref_gait g, struct traps_ref_wave wave,
                     integer x, integer y) =
      enters(g.low_walls, g.pools, w.map.terrain[y][x]) && touches(wave, w.rules.diagonals, x, y);
*/

/*@ requires map_ok(world.map);
    assigns \nothing;
    ensures T4_spreads_one_step: \forall integer i, j; \result.covers[j][i] != 0 <==>
      wave.covers[j][i] != 0 ||
      1 <= i <= world.map.width && 1 <= j <= world.map.height && floods(world, gait, wave, i, j); */
static struct traps_ref_wave spread(struct traps_ref_world world, struct traps_ref_gait gait,
                                    struct traps_ref_wave wave)
{
    struct traps_ref_wave next = wave;
    next.grew = 0;
    /*@ loop invariant 1 <= y <= world.map.height + 1;
        loop invariant \forall integer i, j; next.covers[j][i] != 0 <==> wave.covers[j][i] != 0 ||
          1 <= i <= world.map.width && 1 <= j < y && floods(world, gait, wave, i, j);
        loop assigns y, next;
        loop variant world.map.height - y; */
    for (int y = 1; y <= world.map.height; y++) {
        /*@ loop invariant 1 <= x <= world.map.width + 1;
            loop invariant \forall integer i, j; next.covers[j][i] != 0 <==>
              wave.covers[j][i] != 0 || 1 <= i <= world.map.width &&
              (1 <= j < y || j == y && i < x) && floods(world, gait, wave, i, j);
            loop assigns x, next;
            loop variant world.map.width - x; */
        for (int x = 1; x <= world.map.width; x++) {
            if (!wave.covers[y][x] && traps_ref_enters(gait, world.map.terrain[y][x]) &&
                IS_BESIDE(wave, world.rules.diagonals, x, y)) {
                next.covers[y][x] = 1;
                next.grew = 1;
            }
        }
    }
    return next;
}

struct traps_ref_wave traps_ref_nearer(struct traps_ref_world world, struct traps_ref_gait gait,
                                       struct traps_cell from, struct traps_cell target)
{
    struct traps_ref_wave wave = {.grew = 1};
    wave.covers[target.y][target.x] = 1;
    /*@ loop invariant steps >= 0 && wave.covers[target.y][target.x] != 0;
        loop assigns steps, wave;
        loop variant CELLS - steps; */
    for (int steps = 0; steps < CELLS && wave.grew && !wave.covers[from.y][from.x]; steps++) {
        if (IS_BESIDE(wave, world.rules.diagonals, from.x, from.y))
            return wave;
        wave = spread(world, gait, wave);
    }
    wave.grew = 0;
    return wave;
}
