/* M4, M5, M7 and M9 at any position: a hazard count on offer, revealed cells that leave some layout
 * consistent, a stake above 0 and the value reached. */
#ifndef REF_MINES_ODDS_H
#define REF_MINES_ODDS_H

#include "ref/mines/types.h"

/* D10: the cap at this stake. It is 0 when the rules have none. */
void mines_ref_cap(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake);

/* M4: the safe probability of a cell on the board. */
void mines_ref_chance(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, uint64_t revealed,
                      unsigned cell);

/* M5: value / p, for a cell with p > 0. `out` may be `value`. */
void mines_ref_value_after(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                           uint64_t revealed, mpq_srcptr value, unsigned cell);

/* D2: whether 0 < p < 1. Takes any cell. */
bool mines_ref_uncertain_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            unsigned cell);

/* D1: whether a cell is open. Takes any cell. */
bool mines_ref_open_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                       mpq_srcptr stake, mpq_srcptr value, unsigned cell);

/* D1: every open cell. Faster than asking about each. */
uint64_t mines_ref_open_cells_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                                 mpq_srcptr stake, mpq_srcptr value);

/* M9: whether no open uncertain cell remains. */
bool mines_ref_must_bank_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            mpq_srcptr stake, mpq_srcptr value);

#endif
