/* Multiplying and dividing in place. */
#ifndef REF_EXACT_FACTORS_H
#define REF_EXACT_FACTORS_H

#include "ref/exact/exact.h"

#ifdef __FRAMAC__
#include "spec/powers.acsl"
#endif

/*@ requires q_out(product) && q_in(factor);
    assigns product->q_handle;
    ensures q_out(product) && Q(product) == \old(times(Q(product), Q(factor))); */
void exact_times(mpq_ptr product, mpq_srcptr factor);

/*@ requires q_out(quotient) && q_in(divisor) && Q(divisor) > 0;
    assigns quotient->q_handle;
    ensures q_out(quotient) && Q(quotient) == \old(over(Q(quotient), Q(divisor)));
    ensures \old(Q(quotient)) > 0 ==> Q(quotient) > 0; */
void exact_over(mpq_ptr quotient, mpq_srcptr divisor);

/*@ requires q_out(product) && \valid_read(factor) && is_amount(factor);
    assigns product->q_handle;
    ensures q_out(product) && Q(product) == \old(times(Q(product), amount_of(factor))); */
void exact_times_amount(mpq_ptr product, const struct amount *factor);

/*@ requires q_out(product) && q_in(base);
    assigns product->q_handle;
    ensures q_out(product) && Q(product) == \old(times(Q(product), raised(Q(base), exponent))); */
void exact_times_power(mpq_ptr product, mpq_srcptr base, unsigned exponent);

#endif
