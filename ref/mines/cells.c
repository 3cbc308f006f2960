#define SHOW_CELLS
#define SHOW_COUNTING
#include "ref/mines/cells.h"

bool mines_ref_has(uint64_t mask, unsigned cell)
{
    //@ assert (uint64_t)(1 << cell) == 1 << cell;
    return (mask & (UINT64_C(1) << cell)) != 0;
}

uint64_t mines_ref_with(uint64_t mask, unsigned cell)
{
    //@ assert (uint64_t)(1 << cell) == 1 << cell;
    return mask | (UINT64_C(1) << cell);
}

uint64_t mines_ref_either(uint64_t a, uint64_t b)
{
    //@ assert same_cells(either(a, b), either(b, a));
    return a | b;
}

unsigned mines_ref_size(uint64_t mask, unsigned cells)
{
    unsigned count = 0;
    /*@ loop invariant cell <= cells && count == size(mask, cell);
        loop assigns cell, count;
        loop variant cells - cell; */
    for (unsigned cell = 0; cell < cells; cell++)
        count += mines_ref_has(mask, cell) ? 1U : 0U;
    return count;
}

bool mines_ref_on_board(uint64_t mask, unsigned cells)
{
    /*@ loop invariant cells <= cell <= MINES_MAX_CELLS;
        loop invariant \forall integer c; cells <= c < cell ==> !has(mask, c);
        loop assigns cell;
        loop variant MINES_MAX_CELLS - cell; */
    for (unsigned cell = cells; cell < MINES_MAX_CELLS; cell++)
        if (mines_ref_has(mask, cell))
            return false;
    return true;
}
