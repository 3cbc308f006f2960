#include "ref/mines/cells.h"

bool mines_ref_has(uint64_t mask, unsigned cell)
{
    return (mask & (UINT64_C(1) << cell)) != 0;
}

uint64_t mines_ref_with(uint64_t mask, unsigned cell)
{
    return mask | (UINT64_C(1) << cell);
}

unsigned mines_ref_size(uint64_t mask, unsigned cells)
{
    unsigned size = 0;
    for (unsigned cell = 0; cell < cells; cell++)
        size += mines_ref_has(mask, cell) ? 1U : 0U;
    return size;
}
