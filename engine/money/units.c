#include "engine/money/units.h"

void money_units_from_wide(struct money_units *out, const struct wide *value)
{
    unsigned size = value->size;
    WIDE_REQUIRE(size <= MONEY_UNITS_WORDS);
    out->word[0] = 0;
    for (unsigned i = 0; i < size; i++)
        out->word[i] = value->word[i];
    out->size = size;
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
    return rest.size == 0;
}

bool money_is_positive(const struct amount *amount)
{
    return words_used(amount->num, AMOUNT_WORDS) > 0 && words_used(amount->den, AMOUNT_WORDS) > 0;
}

void money_widen(struct wide_fraction *out, const struct amount *amount)
{
    wide_set_words(&out->num, amount->num, AMOUNT_WORDS);
    wide_set_words(&out->den, amount->den, AMOUNT_WORDS);
}

void money_divide_by_unit(struct wide_fraction *amount, const struct amount *unit)
{
    struct wide_fraction divisor;
    money_widen(&divisor, unit);
    wide_multiply(&amount->num, &amount->num, &divisor.den);
    wide_multiply(&amount->den, &amount->den, &divisor.num);
}

/* Whether both terms fit in half a word, so that cross products fit in one. */
static bool is_small(const struct amount *amount)
{
    uint64_t excess = (amount->num[0] | amount->den[0]) >> WORD_HALF_BITS;
    for (unsigned i = 1; i < AMOUNT_WORDS; i++)
        excess |= amount->num[i] | amount->den[i];
    return excess == 0;
}

static bool count_wide_units(struct money_units *out, const struct amount *amount,
                             const struct amount *unit)
{
    struct wide_fraction count;
    struct wide rest;
    money_widen(&count, amount);
    money_divide_by_unit(&count, unit);
    if (count.den.size == 0) {
        money_units_set(out, 0);
        return false;
    }
    wide_divide(&count.num, &rest, &count.num, &count.den);
    money_units_from_wide(out, &count.num);
    return rest.size == 0;
}

bool money_units_count(struct money_units *out, const struct amount *amount,
                       const struct amount *unit)
{
    uint64_t num = amount->num[0] * unit->den[0];
    uint64_t den = amount->den[0] * unit->num[0];
    if (!is_small(amount) || !is_small(unit) || den == 0)
        return count_wide_units(out, amount, unit);
    money_units_set(out, num / den);
    return num % den == 0;
}
