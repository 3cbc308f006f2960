/* Sets of cells, as masks. */
#ifndef REF_MINES_CELLS_H
#define REF_MINES_CELLS_H

#include <stdbool.h>
#include <stdint.h>

bool mines_ref_has(uint64_t mask, unsigned cell);
uint64_t mines_ref_with(uint64_t mask, unsigned cell);
/* How many of the first `cells` cells are in the mask. */
unsigned mines_ref_size(uint64_t mask, unsigned cells);

#endif
