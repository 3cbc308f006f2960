#include "ref/traps/board.h"

bool traps_ref_same_cell(struct traps_cell a, struct traps_cell b)
{
    return a.x == b.x && a.y == b.y;
}

/*@ assigns \nothing;
    ensures \result == step_x(direction); */
static int across(int direction)
{
    if (direction == TRAPS_RIGHT || direction == TRAPS_UP_RIGHT || direction == TRAPS_DOWN_RIGHT)
        return 1;
    if (direction == TRAPS_LEFT || direction == TRAPS_UP_LEFT || direction == TRAPS_DOWN_LEFT)
        return -1;
    return 0;
}

/*@ assigns \nothing;
    ensures \result == step_y(direction); */
static int down(int direction)
{
    if (direction == TRAPS_DOWN || direction == TRAPS_DOWN_RIGHT || direction == TRAPS_DOWN_LEFT)
        return 1;
    if (direction == TRAPS_UP || direction == TRAPS_UP_RIGHT || direction == TRAPS_UP_LEFT)
        return -1;
    return 0;
}

struct traps_cell traps_ref_ahead(struct traps_cell cell, int direction)
{
    struct traps_cell next = {cell.x + across(direction), cell.y + down(direction)};
    return next;
}

int traps_ref_last_direction(struct traps_rules rules)
{
    return rules.diagonals ? TRAPS_UP_LEFT : TRAPS_LEFT;
}

/*@ requires 0 <= a < TRAPS_GRID && 0 <= b < TRAPS_GRID;
    assigns \nothing;
    ensures \result == gap(a, b) && 0 <= \result < TRAPS_GRID; */
static int between(int a, int b)
{
    return a < b ? b - a : a - b;
}

/*@ requires by_grid(a) && by_grid(b);
    assigns \nothing;
    ensures \result == span(a, b) && 0 <= \result < TRAPS_GRID; */
static int longer_side(struct traps_cell a, struct traps_cell b)
{
    int wide = between(a.x, b.x);
    int tall = between(a.y, b.y);
    return wide > tall ? wide : tall;
}

int traps_ref_distance(struct traps_rules rules, struct traps_cell a, struct traps_cell b)
{
    return rules.diagonals ? longer_side(a, b) : between(a.x, b.x) + between(a.y, b.y);
}

int traps_ref_terrain(struct traps_map map, struct traps_cell cell)
{
    if (cell.x < 1 || cell.x > map.width || cell.y < 1 || cell.y > map.height)
        return TRAPS_STONE;
    return map.terrain[cell.y][cell.x];
}

bool traps_ref_enters(struct traps_ref_gait gait, int terrain)
{
    return terrain == TRAPS_GROUND || (terrain == TRAPS_LOW_WALL && gait.low_walls) ||
           (terrain == TRAPS_POOL && gait.pools);
}

struct traps_ref_gait traps_ref_gait(struct traps_rules rules, struct traps_enemy enemy)
{
    struct traps_ref_gait gait = {
        .low_walls = enemy.flies || enemy.jumps,
        .pools = enemy.flies || enemy.swims || (enemy.jumps && rules.jumpers_swim),
    };
    return gait;
}

/*@ requires 1 <= first.x <= last.x <= TRAPS_MAX_SIDE && 1 <= first.y <= last.y <= TRAPS_MAX_SIDE;
    assigns \nothing;
    ensures T14_stone_blocks: \result != 0 <==> \forall integer i, j;
      first.x <= i <= last.x && first.y <= j <= last.y ==> map.terrain[j][i] != TRAPS_STONE; */
static bool box_is_clear(struct traps_map map, struct traps_cell first, struct traps_cell last)
{
    /*@ loop invariant first.y <= y <= last.y + 1 && \forall integer i, j;
          first.x <= i <= last.x && first.y <= j < y ==> map.terrain[j][i] != TRAPS_STONE;
        loop assigns y;
        loop variant last.y - y; */
    for (int y = first.y; y <= last.y; y++) {
        /*@ loop invariant first.x <= x <= last.x + 1 &&
              \forall integer i; first.x <= i < x ==> map.terrain[y][i] != TRAPS_STONE;
            loop assigns x;
            loop variant last.x - x; */
        for (int x = first.x; x <= last.x; x++)
            if (map.terrain[y][x] == TRAPS_STONE)
                return false;
    }
    return true;
}

/*@ requires on_grid(a) && on_grid(b);
    assigns \nothing;
    ensures \result != 0 <==> no_stone(map, a, b); */
static bool is_clear(struct traps_map map, struct traps_cell a, struct traps_cell b)
{
    struct traps_cell first = {a.x < b.x ? a.x : b.x, a.y < b.y ? a.y : b.y};
    struct traps_cell last = {a.x < b.x ? b.x : a.x, a.y < b.y ? b.y : a.y};
    return box_is_clear(map, first, last);
}

bool traps_ref_in_view(struct traps_ref_world world, struct traps_cell from, int range,
                       struct traps_cell to)
{
    int in_range = traps_ref_distance(world.rules, from, to) <= range;
    int room = world.map.room[from.y][from.x];
    if (room && room == world.map.room[to.y][to.x] && (in_range || world.rules.room_ignores_range))
        return true;
    return in_range && (from.x == to.x || from.y == to.y) && is_clear(world.map, from, to);
}

/*@ requires 0 <= from < TRAPS_GRID && 0 <= cells < TRAPS_GRID;
    assigns \nothing;
    ensures \result != 0 <==> runs_to(from, step, cells, to); */
static bool leads_to(int from, int step, int cells, int to)
{
    return to == (step > 0 ? from + cells : step < 0 ? from - cells : from);
}

bool traps_ref_reaches(struct traps_map map, struct traps_trap trap, struct traps_cell cell)
{
    int cells = longer_side(trap.at, cell);
    if (cells == 0)
        return true;
    if (cells > trap.reach || !is_clear(map, trap.at, cell))
        return false;
    if (trap.shape != TRAPS_LINE)
        return trap.shape == TRAPS_SWEEP;
    return leads_to(trap.at.x, across(trap.facing), cells, cell.x) &&
           leads_to(trap.at.y, down(trap.facing), cells, cell.y);
}

bool traps_ref_enemy_on(struct traps_ref_crowd crowd, struct traps_cell cell)
{
    /*@ loop invariant i >= 0 && \forall integer j; 0 <= j < i ==>
          !(crowd.enemies[j].hp > 0 && same_cell(crowd.enemies[j].is.at, cell));
        loop assigns i;
        loop variant crowd.count - i; */
    for (int i = 0; i < crowd.count; i++)
        if (crowd.enemies[i].hp > 0 && traps_ref_same_cell(crowd.enemies[i].is.at, cell))
            return true;
    return false;
}

int traps_ref_trap_on(struct traps_ref_kit kit, struct traps_cell cell)
{
    /*@ loop invariant i >= 0 &&
          \forall integer j; 0 <= j < i ==> !lies_on(kit.traps[j], cell.x, cell.y);
        loop assigns i;
        loop variant kit.count - i; */
    for (int i = 0; i < kit.count; i++)
        if (kit.traps[i].state != TRAPS_GONE && traps_ref_same_cell(kit.traps[i].is.at, cell))
            return i;
    return TRAPS_NONE;
}
