/* Whole numbers of the rules' unit: single words inline, anything larger through wide integers. */
#ifndef ENGINE_MONEY_UNITS_H
#define ENGINE_MONEY_UNITS_H

#include "engine/money/types.h"
#include "engine/money/units.acsl"
#include "engine/wide/require.h"
#include "engine/wide/wide.h"
#include "engine/wide/words.h"
#include "spec/amount.h"

/*@ requires \valid(out) && wide_ok(value) && \separated(out, value);
    assigns *out;
    exits too_large: \old(wide_of(value)) >= place(MONEY_UNITS_WORDS);
    ensures copies: units_ok(out) && units_of(out) == \old(wide_of(value));
    ensures size: out->size == \old(value->size); */
void money_units_from_wide(struct money_units *out, const struct wide *value);

/*@ requires \valid(sum) && units_ok(sum) && units_ok(added);
    assigns *sum;
    exits too_large: \old(units_of(sum) + units_of(added)) >= place(MONEY_UNITS_WORDS);
    ensures adds: units_ok(sum) && units_of(sum) == \old(units_of(sum) + units_of(added)); */
void money_units_add(struct money_units *sum, const struct money_units *added);

/*@ requires \valid(rest) && units_ok(rest) && units_ok(taken) && units_of(taken) <= units_of(rest);
    assigns *rest;
    exits \false;
    ensures subtracts: units_ok(rest) &&
      units_of(rest) == \old(units_of(rest) - units_of(taken)); */
void money_units_subtract_wide(struct money_units *rest, const struct money_units *taken);

/*@ requires units_ok(units) && units_ok(step) && units_of(step) > 0;
    assigns \nothing;
    exits \false;
    ensures D21_on_a_step: \let count = \old(over(units_of(units), units_of(step)));
      \result != 0 <==> count == \floor(count); */
bool money_units_are_multiple(const struct money_units *units, const struct money_units *step);

/*@ requires \valid(out) && \valid_read(amount) && \separated(out, amount);
    assigns out->num, out->den;
    exits \false;
    ensures num: wide_ok(&out->num) && wide_of(&out->num) == \old(from_words(&amount->num[0]));
    ensures den: wide_ok(&out->den) && wide_of(&out->den) == \old(from_words(&amount->den[0]));
    ensures size: out->num.size <= AMOUNT_WORDS && out->den.size <= AMOUNT_WORDS; */
void money_widen(struct wide_fraction *out, const struct amount *amount);

/*@ requires \valid_read(amount);
    assigns \nothing;
    exits \false;
    ensures tells: \result != 0 <==> is_positive_amount(amount); */
bool money_is_positive(const struct amount *amount);

/* amount / unit, not reduced. */
/*@ requires \valid(amount) && wide_ok(&amount->num) && wide_ok(&amount->den) && \valid_read(unit);
    assigns amount->num, amount->den;
    exits too_large: \old(\max(amount->num.size, amount->den.size)) > WIDE_WORDS - AMOUNT_WORDS;
    ensures num: wide_ok(&amount->num) &&
      wide_of(&amount->num) == \old(product(wide_of(&amount->num), from_words(&unit->den[0])));
    ensures den: wide_ok(&amount->den) &&
      wide_of(&amount->den) == \old(product(wide_of(&amount->den), from_words(&unit->num[0])));
    ensures size: amount->num.size <= \old(amount->num.size) + AMOUNT_WORDS &&
      amount->den.size <= \old(amount->den.size) + AMOUNT_WORDS; */
void money_divide_by_unit(struct wide_fraction *amount, const struct amount *unit);

/* Writes amount / unit rounded down, and returns whether it was whole. */
/*@ requires \valid(out) && \valid_read(amount) && \valid_read(unit) && is_positive_amount(unit);
    assigns *out;
    exits \false;
    ensures size: units_ok(out) && out->size <= 2 * AMOUNT_WORDS;
    ensures counts: \old(is_amount(amount)) ==>
      units_of(out) == \floor(\old(in_units(amount, unit)));
    ensures D5_whole: \result != 0 <==>
      \old(is_amount(amount)) && units_of(out) == \old(in_units(amount, unit)); */
bool money_units_count(struct money_units *out, const struct amount *amount,
                       const struct amount *unit);

/*@ requires \valid(out);
    assigns *out;
    exits \false;
    ensures sets: units_ok(out) && units_of(out) == value && out->size <= 1; */
static inline void money_units_set(struct money_units *out, uint64_t value)
{
    out->word[0] = value;
    out->size = value != 0;
    //@ assert units_spelled(out) && splits(&out->word[0], 0);
}

/*@ requires \valid(out) && units_ok(units) && \separated(out, units);
    assigns *out;
    exits \false;
    ensures copies: wide_ok(out) && wide_of(out) == \old(units_of(units));
    ensures size: out->size <= \old(units->size); */
static inline void money_units_widen(struct wide *out, const struct money_units *units)
{
    //@ assert units_spelled(units);
    wide_set_words(out, units->word, units->size);
}

/*@ requires units_ok(a) && units_ok(b);
    assigns \nothing;
    exits \false;
    ensures orders: \result == order(units_of(a), units_of(b)); */
static inline int money_units_compare(const struct money_units *a, const struct money_units *b)
{
    //@ assert units_spelled(a) && units_spelled(b);
    return words_compare(a->word, a->size, b->word, b->size);
}

/*@ requires \valid(sum) && units_ok(sum);
    assigns *sum;
    exits too_large: \old(units_of(sum)) + value >= place(MONEY_UNITS_WORDS);
    ensures adds: units_ok(sum) && units_of(sum) == \old(units_of(sum)) + value; */
static inline void money_units_add_word(struct money_units *sum, uint64_t value)
{
    if (sum->size <= 1 && sum->word[0] <= UINT64_MAX - value) {
        money_units_set(sum, sum->word[0] + value);
        return;
    }
    struct money_units added;
    money_units_set(&added, value);
    money_units_add(sum, &added);
}

/*@ requires \valid(rest) && units_ok(rest) && units_ok(taken) && units_of(taken) <= units_of(rest);
    assigns *rest;
    exits \false;
    ensures subtracts: units_ok(rest) &&
      units_of(rest) == \old(units_of(rest) - units_of(taken)); */
static inline void money_units_subtract(struct money_units *rest, const struct money_units *taken)
{
    if (rest->size <= 1)
        money_units_set(rest, rest->word[0] - taken->word[0]);
    else
        money_units_subtract_wide(rest, taken);
}

#endif
