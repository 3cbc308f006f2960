/* M10, M11, D11 and D12: from a banked value to coins. */
#ifndef REF_MINES_PAYOUT_H
#define REF_MINES_PAYOUT_H

#include "ref/mines/types.h"

/* x as a whole number of steps. MINES_CARRY rounds down. `out` may be `x`. */
void mines_ref_round(mpq_ptr out, mpq_srcptr x, mpq_srcptr step, enum mines_rounding mode);

/* D11: the return for a value, after multiplier rounding and a clamp. `out` may be `value`. */
void mines_ref_gross(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake, mpq_srcptr value);

/* Adds what a return pays to `balance`, and updates `carry`. The three are distinct. */
void mines_ref_settle(const struct mines_ref *ref, mpq_ptr balance, mpq_ptr carry,
                      mpq_srcptr gross);

#endif
