/* Exact arithmetic that GMP has no single call for. An output may alias an input. */
#ifndef REF_EXACT_EXACT_H
#define REF_EXACT_EXACT_H

#include "spec/amount.h"

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

#ifdef __FRAMAC__
#include "spec/exact.acsl"
#endif

/*@ requires q_out(out) && \valid_read(amount) && is_amount(amount);
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == amount_of(amount); */
void exact_from_amount(mpq_ptr out, const struct amount *amount);

/*@ requires q_out(out) && den > 0;
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == over(num, den); */
void exact_ratio(mpq_ptr out, uint64_t num, uint64_t den);

/*@ requires z_out(out) && q_in(x) && \separated(out, x);
    assigns out->z_handle;
    ensures z_out(out) && Z(out) == \floor(\old(Q(x))); */
void exact_floor(mpz_ptr out, mpq_srcptr x);

/*@ requires q_in(x) && q_in(step) && Q(step) > 0;
    assigns \nothing;
    ensures \result != 0 <==> is_multiple(Q(x), Q(step)); */
bool exact_is_multiple(mpq_srcptr x, mpq_srcptr step);

#endif
