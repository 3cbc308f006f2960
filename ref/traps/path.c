#include "ref/traps/path.h"

#include "ref/traps/board.h"

#define CELLS (TRAPS_MAX_SIDE * TRAPS_MAX_SIDE)

/*@ requires on_grid(cell);
    assigns \nothing;
    ensures \result != 0 <==> touches(wave, diagonals, cell.x, cell.y); */
static bool is_beside(struct traps_ref_wave wave, int diagonals, struct traps_cell cell)
{
    int up = cell.y - 1;
    int right = cell.x + 1;
    int down = cell.y + 1;
    int left = cell.x - 1;
    if (wave.covers[up][cell.x] || wave.covers[cell.y][right] || wave.covers[down][cell.x] ||
        wave.covers[cell.y][left])
        return true;
    return diagonals && (wave.covers[up][right] || wave.covers[down][right] ||
                         wave.covers[down][left] || wave.covers[up][left]);
}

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
            struct traps_cell cell = {x, y};
            if (!wave.covers[y][x] && traps_ref_enters(gait, world.map.terrain[y][x]) &&
                is_beside(wave, world.rules.diagonals, cell)) {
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
        if (is_beside(wave, world.rules.diagonals, from))
            return wave;
        wave = spread(world, gait, wave);
    }
    wave.grew = 0;
    return wave;
}
