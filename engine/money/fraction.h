/* Arithmetic on wide fractions, which are never reduced on the way. */
#ifndef ENGINE_MONEY_FRACTION_H
#define ENGINE_MONEY_FRACTION_H

#include "engine/money/fractions.acsl"
#include "engine/money/terms.acsl"
#include "engine/money/units.h"

/*@ requires \valid(out) && fraction_ok(value) && \separated(out, value);
    assigns out->num, out->den;
    exits \false;
    ensures copies: fraction_ok(out) && fraction_of(out) == \old(fraction_of(value));
    ensures size: fraction_size(out) <= \old(fraction_size(value)); */
static inline void fraction_copy(struct wide_fraction *out, const struct wide_fraction *value)
{
    wide_copy(&out->num, &value->num);
    wide_copy(&out->den, &value->den);
}

/*@ requires \valid(value) && fraction_ok(value) && units_ok(units);
    assigns value->num;
    exits too_large: \old(fraction_size(value)) > WIDE_WORDS - MONEY_UNITS_WORDS;
    ensures multiplies: fraction_ok(value) &&
      fraction_of(value) == \old(times(fraction_of(value), units_of(units)));
    ensures size: fraction_size(value) <= \old(fraction_size(value)) + MONEY_UNITS_WORDS; */
static inline void fraction_multiply(struct wide_fraction *value, const struct money_units *units)
{
    //@ assert fraction_times_whole(wide_of(&value->num), wide_of(&value->den), units_of(units));
    struct wide factor;
    money_units_widen(&factor, units);
    wide_multiply(&value->num, &value->num, &factor);
}

/*@ requires \valid(value) && fraction_ok(value) && units_ok(units);
    assigns value->num;
    exits too_large: \old(fraction_size(value)) >= WIDE_WORDS - MONEY_UNITS_WORDS;
    ensures adds: fraction_ok(value) &&
      fraction_of(value) == \old(fraction_of(value) + units_of(units));
    ensures size: fraction_size(value) <= \old(fraction_size(value)) + MONEY_UNITS_WORDS + 1; */
static inline void fraction_add(struct wide_fraction *value, const struct money_units *units)
{
    //@ assert fraction_plus_whole(wide_of(&value->num), wide_of(&value->den), units_of(units));
    struct wide addend;
    money_units_widen(&addend, units);
    wide_multiply(&addend, &addend, &value->den);
    wide_add(&value->num, &value->num, &addend);
}

/*@ requires fraction_ok(a) && fraction_ok(b);
    assigns \nothing;
    exits too_large: \old(fraction_size(a) + fraction_size(b)) > WIDE_WORDS;
    ensures orders: \result != 0 <==> \old(fraction_of(a) > fraction_of(b)); */
static inline bool fraction_exceeds(const struct wide_fraction *a, const struct wide_fraction *b)
{
    /*@ assert cross_multiplies(wide_of(&a->num), wide_of(&a->den), wide_of(&b->num),
                                wide_of(&b->den)); */
    struct wide first;
    struct wide second;
    wide_multiply(&first, &a->num, &b->den);
    wide_multiply(&second, &b->num, &a->den);
    return wide_compare(&first, &second) > 0;
}

/* Whether `whole` and rest / den round to whole + 1. */
/*@ requires wide_ok(whole) && wide_ok(rest) && wide_ok(den);
    assigns \nothing;
    exits too_large: \old(rest->size) == WIDE_WORDS;
    ensures D12_D26_direction: \result != 0 <==>
      \old(goes_up(mode, wide_of(whole), wide_of(rest), wide_of(den))); */
static inline bool fraction_rounds_up(enum money_rounding mode, const struct wide *whole,
                                      const struct wide *rest, const struct wide *den)
{
    if (mode == MONEY_CEILING)
        return rest->size > 0;
    bool is_odd = wide_is_odd(whole);
    struct wide twice;
    wide_add(&twice, rest, rest);
    int against_half = wide_compare(&twice, den);
    if (mode == MONEY_HALF_UP)
        return against_half >= 0;
    return mode == MONEY_HALF_EVEN && (against_half > 0 || (against_half == 0 && is_odd));
}

/*@ requires \valid(value) && fraction_ok(value);
    assigns value->num, value->den;
    exits too_large: \old(fraction_size(value)) == WIDE_WORDS;
    ensures D12_D26_rounds: fraction_ok(value) && wide_of(&value->den) == 1 &&
      wide_of(&value->num) == to_whole(mode, \old(fraction_of(value)));
    ensures size: fraction_size(value) <= \old(fraction_size(value)) + 1; */
static inline void fraction_round(struct wide_fraction *value, enum money_rounding mode)
{
    struct wide rest;
    wide_divide(&value->num, &rest, &value->num, &value->den);
    /*@ assert rounds_to(mode, \at(wide_of(&value->num), Pre), \at(wide_of(&value->den), Pre),
                         wide_of(&value->num), wide_of(&rest)); */
    bool up = fraction_rounds_up(mode, &value->num, &rest, &value->den);
    wide_add_word(&value->num, &value->num, up);
    wide_set(&value->den, 1);
}

/*@ requires \valid(value) && fraction_ok(value) && fraction_ok(by) && \separated(value, by);
    requires wide_of(&by->num) > 0;
    assigns value->num, value->den;
    exits too_large: \old(fraction_size(value) + fraction_size(by)) > WIDE_WORDS;
    ensures divides: fraction_ok(value) &&
      fraction_of(value) == \old(over(fraction_of(value), fraction_of(by)));
    ensures size: fraction_size(value) <= \old(fraction_size(value) + fraction_size(by)); */
static inline void fraction_divide(struct wide_fraction *value, const struct wide_fraction *by)
{
    /*@ assert fraction_over_fraction(wide_of(&value->num), wide_of(&value->den), wide_of(&by->num),
                                      wide_of(&by->den)); */
    wide_multiply(&value->num, &value->num, &by->den);
    wide_multiply(&value->den, &value->den, &by->num);
}

/*@ requires \valid(value) && fraction_ok(value) && fraction_ok(step) && \separated(value, step);
    requires wide_of(&step->num) > 0 && is_short(step) && is_short(value);
    assigns value->num, value->den;
    exits \false;
    ensures D11_rounds: fraction_ok(value) && fraction_of(value) ==
      \old(times(to_whole(mode, over(fraction_of(value), fraction_of(step))), fraction_of(step)));
    ensures size: fraction_size(value) <= 3 * MONEY_UNITS_WORDS + 1; */
static inline void fraction_round_to_step(struct wide_fraction *value,
                                          const struct wide_fraction *step,
                                          enum money_rounding mode)
{
    fraction_divide(value, step);
    fraction_round(value, mode);
    /*@ assert whole_times_fraction(wide_of(&value->num), \at(wide_of(&step->num), Pre),
                                    \at(wide_of(&step->den), Pre)); */
    wide_multiply(&value->num, &value->num, &step->num);
    wide_copy(&value->den, &step->den);
}

#endif
