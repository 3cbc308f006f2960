/* Common divisors, by Euclid's algorithm. */
#include "engine/wide/wide.h"

/*@ requires \valid(value) && wide_ok(value) && wide_ok(divisor) && \separated(value, divisor);
    requires wide_of(divisor) > 0;
    assigns *value;
    exits \false;
    ensures leaves_less: wide_ok(value) && wide_of(value) < \old(wide_of(divisor)) &&
      wide_of(value) <= \old(wide_of(value));
    ensures keeps_factors: \let d = \old(wide_of(divisor));
      same_factors(\old(wide_of(value)), d, wide_of(value), d); */
static void keep_remainder(struct wide *value, const struct wide *divisor)
{
    struct wide quotient;
    wide_divide(&quotient, value, value, divisor);
    /*@ assert euclid_step(\at(wide_of(value), Pre), \at(wide_of(divisor), Pre), wide_of(&quotient),
                           wide_of(value)); */
}

void wide_gcd(struct wide *out, const struct wide *a, const struct wide *b)
{
    struct wide first;
    struct wide second;
    wide_copy(&first, a);
    wide_copy(&second, b);
    /*@ loop invariant wide_ok(&first) && wide_ok(&second);
        loop invariant same_factors(wide_of(&first), wide_of(&second), \at(wide_of(a), Pre),
                                    \at(wide_of(b), Pre));
        loop assigns first, second;
        loop variant wide_words(first, first.size) + wide_words(second, second.size); */
    while (first.size > 0 && second.size > 0) {
        keep_remainder(&first, &second);
        if (first.size > 0)
            keep_remainder(&second, &first);
    }
    wide_copy(out, first.size > 0 ? &first : &second);
}

/*@ requires \valid(value) && wide_ok(value) && wide_ok(factor) && \separated(value, factor);
    requires wide_of(factor) > 0 && is_factor(wide_of(factor), wide_of(value));
    assigns *value;
    exits \false;
    ensures divides: wide_ok(value) &&
      \old(wide_of(value)) == product(wide_of(value), \old(wide_of(factor)));
    ensures size: value->size <= \old(value->size); */
static void divide_out(struct wide *value, const struct wide *factor)
{
    struct wide zero;
    wide_divide(value, &zero, value, factor);
    /*@ assert goes_evenly(\at(wide_of(value), Pre), \at(wide_of(factor), Pre), wide_of(value),
                           wide_of(&zero)); */
}

void wide_reduce(struct wide_fraction *fraction)
{
    struct wide common;
    wide_gcd(&common, &fraction->num, &fraction->den);
    //@ assert is_factor(wide_of(&common), wide_of(&common));
    divide_out(&fraction->num, &common);
    divide_out(&fraction->den, &common);
    //@ assert cancels(wide_of(&fraction->num), wide_of(&fraction->den), wide_of(&common));
}
