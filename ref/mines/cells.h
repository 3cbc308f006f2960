/* Sets of cells, as masks. */
#ifndef REF_MINES_CELLS_H
#define REF_MINES_CELLS_H

#include "spec/mines/rules.h"

#ifdef __FRAMAC__
#include "spec/mines/counting.acsl"
#endif

/*@ requires cell < MINES_MAX_CELLS;
    assigns \nothing;
    ensures \result != 0 <==> has(mask, cell); */
bool mines_ref_has(uint64_t mask, unsigned cell);

/*@ requires cell < MINES_MAX_CELLS;
    assigns \nothing;
    ensures \result == with(mask, cell); */
uint64_t mines_ref_with(uint64_t mask, unsigned cell);

/*@ assigns \nothing;
    ensures \result == either(a, b); */
uint64_t mines_ref_either(uint64_t a, uint64_t b);

/* How many of the first `cells` cells are in the mask. */
/*@ requires cells <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures \result == size(mask, cells); */
unsigned mines_ref_size(uint64_t mask, unsigned cells);

/*@ requires cells <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures \result != 0 <==> on_board(mask, cells); */
bool mines_ref_on_board(uint64_t mask, unsigned cells);

#endif
