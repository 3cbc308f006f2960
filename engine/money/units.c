#include "engine/money/units.h"

#include "engine/wide/require.h"

void mines_engine_units_from_wide(struct mines_engine_units *out, const struct wide *value)
{
    unsigned size = value->size;
    WIDE_REQUIRE(size <= MINES_ENGINE_UNITS_WORDS);
    out->word[0] = 0;
    for (unsigned i = 0; i < size; i++) {
        out->word[i] = value->word[i];
    }
    out->size = size;
}

void mines_engine_units_add_wide(struct mines_engine_units *sum, const struct wide *value)
{
    struct wide result;
    units_widen(&result, sum);
    wide_add(&result, &result, value);
    mines_engine_units_from_wide(sum, &result);
}

void mines_engine_units_subtract(struct mines_engine_units *rest,
                                 const struct mines_engine_units *taken)
{
    struct wide result;
    struct wide subtrahend;
    units_widen(&result, rest);
    units_widen(&subtrahend, taken);
    wide_subtract(&result, &result, &subtrahend);
    mines_engine_units_from_wide(rest, &result);
}

bool mines_engine_units_are_multiple(const struct mines_engine_units *units,
                                     const struct mines_engine_units *step)
{
    struct wide count;
    struct wide divisor;
    struct wide rest;
    units_widen(&count, units);
    units_widen(&divisor, step);
    wide_divide(&count, &rest, &count, &divisor);
    return rest.size == 0;
}

bool mines_engine_is_positive(const struct amount *amount)
{
    return words_used(amount->num, AMOUNT_WORDS) > 0 && words_used(amount->den, AMOUNT_WORDS) > 0;
}

void mines_engine_widen_amount(struct wide_fraction *out, const struct amount *amount)
{
    wide_set_words(&out->num, amount->num, AMOUNT_WORDS);
    wide_set_words(&out->den, amount->den, AMOUNT_WORDS);
}

void mines_engine_divide_by_unit(struct wide_fraction *amount, const struct amount *unit)
{
    struct wide_fraction divisor;
    mines_engine_widen_amount(&divisor, unit);
    wide_multiply(&amount->num, &amount->num, &divisor.den);
    wide_multiply(&amount->den, &amount->den, &divisor.num);
}

/* Whether both terms fit in half a word, so that cross products fit in one. */
static bool is_small(const struct amount *amount)
{
    uint64_t excess = (amount->num[0] | amount->den[0]) >> WORD_HALF_BITS;
    for (unsigned i = 1; i < AMOUNT_WORDS; i++) {
        excess |= amount->num[i] | amount->den[i];
    }
    return excess == 0;
}

static bool count_wide_units(struct mines_engine_units *out, const struct amount *amount,
                             const struct amount *unit)
{
    struct wide_fraction count;
    struct wide rest;
    mines_engine_widen_amount(&count, amount);
    mines_engine_divide_by_unit(&count, unit);
    if (count.den.size == 0) {
        units_set(out, 0);
        return false;
    }
    wide_divide(&count.num, &rest, &count.num, &count.den);
    mines_engine_units_from_wide(out, &count.num);
    return rest.size == 0;
}

bool mines_engine_count_units(struct mines_engine_units *out, const struct amount *amount,
                              const struct amount *unit)
{
    uint64_t num = amount->num[0] * unit->den[0];
    uint64_t den = amount->den[0] * unit->num[0];
    if (!is_small(amount) || !is_small(unit) || den == 0) {
        return count_wide_units(out, amount, unit);
    }
    units_set(out, num / den);
    return num % den == 0;
}
