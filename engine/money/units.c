#include "engine/money/units.h"

#include "engine/money/fractions.acsl"

void money_units_from_wide(struct money_units *out, const struct wide *value)
{
    unsigned size = value->size;
    //@ assert spelled(value) && reaches_top(&value->word[0], size);
    WIDE_REQUIRE(size <= MONEY_UNITS_WORDS);
    out->word[0] = 0;
    /*@ loop invariant i <= size && (i == 0 ==> out->word[0] == 0);
        loop invariant \forall integer j; 0 <= j < i ==> out->word[j] == \at(value->word[j], Pre);
        loop assigns i, out->word[0 .. MONEY_UNITS_WORDS - 1];
        loop variant size - i; */
    for (unsigned i = 0; i < size; i++)
        out->word[i] = value->word[i];
    out->size = size;
    //@ assert units_spelled(out) && same_number{Pre, Here}(&value->word[0], &out->word[0], size);
    //@ assert splits(&out->word[0], 0);
}

void money_units_add(struct money_units *sum, const struct money_units *added)
{
    struct wide result;
    struct wide addend;
    money_units_widen(&result, sum);
    money_units_widen(&addend, added);
    wide_add(&result, &result, &addend);
    money_units_from_wide(sum, &result);
}

void money_units_subtract_wide(struct money_units *rest, const struct money_units *taken)
{
    struct wide result;
    struct wide subtrahend;
    money_units_widen(&result, rest);
    money_units_widen(&subtrahend, taken);
    wide_subtract(&result, &result, &subtrahend);
    money_units_from_wide(rest, &result);
}

bool money_units_are_multiple(const struct money_units *units, const struct money_units *step)
{
    struct wide count;
    struct wide divisor;
    struct wide rest;
    money_units_widen(&count, units);
    money_units_widen(&divisor, step);
    wide_divide(&count, &rest, &count, &divisor);
    /*@ assert has_parts(\at(units_of(units), Pre), \at(units_of(step), Pre), wide_of(&count),
                         wide_of(&rest)); */
    return rest.size == 0;
}

bool money_is_positive(const struct amount *amount)
{
    //@ assert four_words(&amount->num[0]) && four_words(&amount->den[0]);
    unsigned num_size = words_used(amount->num, AMOUNT_WORDS);
    unsigned den_size = words_used(amount->den, AMOUNT_WORDS);
    //@ assert reaches_top(&amount->num[0], num_size) && reaches_top(&amount->den[0], den_size);
    return num_size > 0 && den_size > 0;
}

void money_widen(struct wide_fraction *out, const struct amount *amount)
{
    //@ assert four_words(&amount->num[0]);
    wide_set_words(&out->num, amount->num, AMOUNT_WORDS);
    //@ assert four_words(&amount->den[0]);
    wide_set_words(&out->den, amount->den, AMOUNT_WORDS);
}

void money_divide_by_unit(struct wide_fraction *amount, const struct amount *unit)
{
    struct wide_fraction divisor;
    money_widen(&divisor, unit);
    wide_multiply(&amount->num, &amount->num, &divisor.den);
    wide_multiply(&amount->den, &amount->den, &divisor.num);
}

/*@ predicate counts_in_units{L}(struct amount *a, struct amount *unit) =
      fraction_over_fraction(from_words(&a->num[0]), from_words(&a->den[0]),
                             from_words(&unit->num[0]), from_words(&unit->den[0]));
*/

_Static_assert(AMOUNT_WORDS == 4, "is_small reads each word by name");

/* Whether both terms fit in half a word, so that cross products fit in one. */
/*@ requires \valid_read(amount);
    assigns \nothing;
    exits \false;
    ensures small: \result != 0 ==> from_words(&amount->num[0]) == amount->num[0] < WORD_HALF_SPAN &&
      from_words(&amount->den[0]) == amount->den[0] < WORD_HALF_SPAN; */
static bool is_small(const struct amount *amount)
{
    const uint64_t *num = amount->num;
    const uint64_t *den = amount->den;
    return (num[0] / WORD_HALF_SPAN | num[1] | num[2] | num[3] | den[0] / WORD_HALF_SPAN | den[1] |
            den[2] | den[3]) == 0;
}

/*@ requires \valid(out) && wide_ok(&count->num) && wide_ok(&count->den) && \valid(count);
    requires \separated(out, count) && count->num.size <= 2 * AMOUNT_WORDS;
    requires wide_of(&count->den) > 0;
    assigns *out, count->num;
    exits \false;
    ensures size: units_ok(out) && out->size <= 2 * AMOUNT_WORDS;
    ensures counts: \let value = \old(over(wide_of(&count->num), wide_of(&count->den)));
      units_of(out) == \floor(value) && (\result != 0 <==> units_of(out) == value); */
static bool take_whole_part(struct money_units *out, struct wide_fraction *count)
{
    struct wide rest;
    wide_divide(&count->num, &rest, &count->num, &count->den);
    /*@ assert has_parts(\at(wide_of(&count->num), Pre), \at(wide_of(&count->den), Pre),
                         wide_of(&count->num), wide_of(&rest)); */
    //@ assert spelled(&count->num);
    bool is_whole = rest.size == 0;
    money_units_from_wide(out, &count->num);
    return is_whole;
}

/*@ requires \valid(out) && \valid_read(amount) && \valid_read(unit) && is_positive_amount(unit);
    assigns *out;
    exits \false;
    ensures size: units_ok(out) && out->size <= 2 * AMOUNT_WORDS;
    ensures counts: \old(is_amount(amount)) ==>
      units_of(out) == \floor(\old(in_units(amount, unit)));
    ensures D5_whole: \result != 0 <==>
      \old(is_amount(amount)) && units_of(out) == \old(in_units(amount, unit)); */
static bool count_wide_units(struct money_units *out, const struct amount *amount,
                             const struct amount *unit)
{
    //@ assert is_amount(amount) ==> counts_in_units(amount, unit);
    struct wide_fraction count;
    money_widen(&count, amount);
    //@ assert same_amount{Pre, Here}(unit);
    money_divide_by_unit(&count, unit);
    if (count.den.size > 0)
        return take_whole_part(out, &count);
    money_units_set(out, 0);
    return false;
}

bool money_units_count(struct money_units *out, const struct amount *amount,
                       const struct amount *unit)
{
    if (!is_small(amount) || !is_small(unit))
        return count_wide_units(out, amount, unit);
    uint64_t num = word_product_of_halves(amount->num[0], unit->den[0]);
    uint64_t den = word_product_of_halves(amount->den[0], unit->num[0]);
    if (den == 0)
        return count_wide_units(out, amount, unit);
    struct word_pair count = word_quotient(num, den);
    //@ assert counts_in_units(amount, unit) && has_parts(num, den, count.high, count.low);
    money_units_set(out, count.high);
    return count.low == 0;
}
