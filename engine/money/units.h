/* Whole numbers of the rules' unit: single words inline, anything larger through wide integers. */
#ifndef ENGINE_MONEY_UNITS_H
#define ENGINE_MONEY_UNITS_H

#include "engine/wide/leading.h"
#include "engine/wide/require.h"
#include "engine/wide/wide.h"
#include "engine/wide/words.h"
#include "spec/amount.h"

#define MONEY_UNITS_WORDS 16

/* Laid out as a struct wide is. Zero has word[0] == 0. */
struct money_units {
    unsigned size;
    uint64_t word[MONEY_UNITS_WORDS];
};

void money_units_from_wide(struct money_units *out, const struct wide *value);
void money_units_add(struct money_units *sum, const struct money_units *added);
void money_units_subtract_wide(struct money_units *rest, const struct money_units *taken);
/* For a step above 0. */
bool money_units_are_multiple(const struct money_units *units, const struct money_units *step);

void money_widen(struct wide_fraction *out, const struct amount *amount);
bool money_is_positive(const struct amount *amount);
/* amount / unit, not reduced. */
void money_divide_by_unit(struct wide_fraction *amount, const struct amount *unit);
/* Writes amount / unit rounded down, and returns whether it was whole. */
bool money_units_count(struct money_units *out, const struct amount *amount,
                       const struct amount *unit);

static inline void money_units_set(struct money_units *out, uint64_t value)
{
    out->word[0] = value;
    out->size = value != 0;
}

static inline void money_units_widen(struct wide *out, const struct money_units *units)
{
    wide_set_words(out, units->word, units->size);
}

static inline int money_units_compare(const struct money_units *a, const struct money_units *b)
{
    return words_compare(a->word, a->size, b->word, b->size);
}

static inline void money_units_add_word(struct money_units *sum, uint64_t value)
{
    if (sum->size <= 1 && sum->word[0] <= UINT64_MAX - value) {
        money_units_set(sum, sum->word[0] + value);
        return;
    }
    money_units_add(sum, &(struct money_units){value != 0, {value}});
}

/* For taken <= rest. */
static inline void money_units_subtract(struct money_units *rest, const struct money_units *taken)
{
    if (rest->size <= 1)
        money_units_set(rest, rest->word[0] - taken->word[0]);
    else
        money_units_subtract_wide(rest, taken);
}

/* For a stake, which is a quotient of two amounts and so has twice their words at most. */
static inline double money_units_estimate(const struct money_units *units)
{
    WIDE_REQUIRE(units->size <= 2 * AMOUNT_WORDS);
    if (units->size == 0)
        return 0;
    return words_rescale(words_leading(units->word, units->size), units->size, 1);
}

#endif
