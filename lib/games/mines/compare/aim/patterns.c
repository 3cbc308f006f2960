/* The orders in which people, and autoplay, pick cells. */
#include "lib/games/mines/compare/aim/round.h"

#include <stdlib.h>

struct grid {
    int columns;
    int rows;
    int anchor; /* a cell, for the patterns that can begin anywhere */
};

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int square(int a)
{
    return a * a;
}

/* Cells go in ascending order of rank, and then of label. */
static int rank(const struct grid *grid, enum pattern pattern, int cell)
{
    int row = cell / grid->columns;
    int column = cell % grid->columns;
    int anchor_row = grid->anchor / grid->columns;
    int anchor_column = grid->anchor % grid->columns;
    int from_right = grid->columns - 1 - column;
    int from_bottom = grid->rows - 1 - row;
    switch (pattern) {
    case PICK_DESCENDING:
    case PICK_DESCENDING_WITH_GAPS:
        return -cell;
    case PICK_ROWS:
        return (row + grid->rows - anchor_row) % grid->rows;
    case PICK_COLUMNS:
        return column;
    case PICK_COLUMNS_FROM_ANY:
        return (column + grid->columns - anchor_column) % grid->columns;
    case PICK_SNAKE:
        return row * grid->columns + (row % 2 ? from_right : column);
    case PICK_DIAGONAL:
        return row == column ? 0 : 1 + (row != from_right);
    case PICK_OTHER_DIAGONAL:
        return abs(row - from_right);
    case PICK_CORNERS:
        return -square(row - from_bottom) - square(column - from_right);
    case PICK_BORDER:
        return least(least(row, from_bottom), least(column, from_right));
    case PICK_CENTRE:
        return square(row - from_bottom) + square(column - from_right);
    case PICK_EVERY_OTHER:
        return (cell + grid->anchor) % 2;
    case PICK_CLUSTER:
        return square(row - anchor_row) + square(column - anchor_column);
    default:
        return 0;
    }
}

static void sort_by_rank(uint8_t *cells, size_t count, const struct grid *grid,
                         enum pattern pattern)
{
    int keys[MINES_MAX_CELLS];
    for (size_t i = 0; i < count; i++) {
        uint8_t cell = cells[i];
        int key = rank(grid, pattern, cell) * MINES_MAX_CELLS + cell;
        size_t at = i;
        for (; at > 0 && keys[at - 1] > key; at--) {
            keys[at] = keys[at - 1];
            cells[at] = cells[at - 1];
        }
        keys[at] = key;
        cells[at] = cell;
    }
}

void aim_order_cells(uint8_t *order, const struct mines_rules *rules, enum pattern pattern,
                     unsigned picks, uint64_t seed)
{
    struct random random = {seed};
    int cells = (int)rules->cells;
    struct grid grid = {.columns = (int)rules->columns,
                        .anchor = (int)random_below(&random, rules->cells)};
    while (grid.columns == 0 || (!rules->columns && square(grid.columns) < cells))
        grid.columns++;
    grid.rows = (cells + grid.columns - 1) / grid.columns;

    for (unsigned cell = 0; cell < rules->cells; cell++) {
        size_t other = random_below(&random, cell + 1);
        order[cell] = (uint8_t)cell;
        order[cell] = order[other];
        order[other] = (uint8_t)cell;
    }
    bool has_gaps = pattern == PICK_ASCENDING_WITH_GAPS || pattern == PICK_DESCENDING_WITH_GAPS;
    if (pattern != PICK_SCATTERED)
        sort_by_rank(order, has_gaps && picks < rules->cells ? picks : rules->cells, &grid,
                     pattern);
}
