/* D11, D12 and D26: rounding to a step. */
#ifndef REF_MINES_ROUNDING_H
#define REF_MINES_ROUNDING_H

#include "spec/mines/rules.h"

#include <gmp.h>

#ifdef __FRAMAC__
#include "spec/mines/rounding.acsl"
#endif

/* x as a whole number of steps. MINES_CARRY rounds down. `out` may be `x`. */
/*@ requires q_out(out) && q_in(x) && q_in(step) && Q(step) > 0 && \separated(out, step);
    assigns out->q_handle;
    ensures D11_D12_rounded: q_out(out) && Q(out) == \old(rounded(mode, Q(x), Q(step))); */
void mines_ref_round(mpq_ptr out, mpq_srcptr x, mpq_srcptr step, enum mines_rounding mode);

/* Rounds the multiplier, value / stake, in place. */
/*@ requires q_out(value) && q_in(stake) && Q(stake) > 0 && q_in(step) && Q(step) > 0;
    requires \separated(value, stake) && \separated(value, step);
    assigns value->q_handle;
    ensures D11_multiplier: q_out(value) &&
      Q(value) == \old(times(rounded(mode, over(Q(value), Q(stake)), Q(step)), Q(stake))); */
void mines_ref_round_multiplier(mpq_ptr value, mpq_srcptr stake, mpq_srcptr step,
                                enum mines_rounding mode);

#endif
