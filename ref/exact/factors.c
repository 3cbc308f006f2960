#define SHOW_EXACT
#include "ref/exact/factors.h"

void exact_times(mpq_ptr product, mpq_srcptr factor)
{
    mpq_mul(product, product, factor);
}

void exact_over(mpq_ptr quotient, mpq_srcptr divisor)
{
    mpq_div(quotient, quotient, divisor);
}

void exact_times_amount(mpq_ptr product, const struct amount *factor)
{
    mpq_t exact;
    mpq_init(exact);
    exact_from_amount(exact, factor);
    exact_times(product, exact);
    mpq_clear(exact);
}

void exact_times_power(mpq_ptr product, mpq_srcptr base, unsigned exponent)
{
    mpq_t power;
    mpq_init(power);
    mpq_set_ui(power, 1, 1);
    //@ assert raises(Q(base), 0);
    /*@ loop invariant i <= exponent && q_out(&power[0]) && Q(&power[0]) == raised(Q(base), i);
        loop assigns i, power[0].q_handle;
        loop variant exponent - i; */
    for (unsigned i = 0; i < exponent; i++) {
        //@ assert raises(Q(base), i + 1);
        exact_times(power, base);
    }
    exact_times(product, power);
    mpq_clear(power);
}
