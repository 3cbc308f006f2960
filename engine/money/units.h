/* Whole numbers of the rules' unit: single words inline, anything larger through wide integers. */
#ifndef ENGINE_MINES_UNITS_H
#define ENGINE_MINES_UNITS_H

#include "engine/mines/engine.h"
#include "engine/wide/require.h"
#include "engine/wide/word.h"

void mines_engine_units_from_wide(struct mines_engine_units *out, const struct wide *value);
void mines_engine_units_add_wide(struct mines_engine_units *sum, const struct wide *value);
void mines_engine_units_subtract(struct mines_engine_units *rest,
                                 const struct mines_engine_units *taken);
/* For a step above 0. */
bool mines_engine_units_are_multiple(const struct mines_engine_units *units,
                                     const struct mines_engine_units *step);

void mines_engine_widen_amount(struct wide_fraction *out, const struct amount *amount);
bool mines_engine_is_positive(const struct amount *amount);
/* amount / unit, not reduced. */
void mines_engine_divide_by_unit(struct wide_fraction *amount, const struct amount *unit);
/* Writes amount / unit rounded down, and returns whether it was whole. */
bool mines_engine_count_units(struct mines_engine_units *out, const struct amount *amount,
                              const struct amount *unit);

static inline void units_set(struct mines_engine_units *out, uint64_t value)
{
    out->word[0] = value;
    out->size = value != 0;
}

static inline void units_widen(struct wide *out, const struct mines_engine_units *units)
{
    wide_set_words(out, units->word, units->size);
}

static inline int units_compare(const struct mines_engine_units *a,
                                const struct mines_engine_units *b)
{
    return words_compare(a->word, a->size, b->word, b->size);
}

static inline void units_add_word(struct mines_engine_units *sum, uint64_t value)
{
    if (sum->size <= 1 && sum->word[0] <= UINT64_MAX - value) {
        units_set(sum, sum->word[0] + value);
        return;
    }
    struct wide addend;
    wide_set(&addend, value);
    mines_engine_units_add_wide(sum, &addend);
}

/* For taken <= rest. */
static inline void units_subtract(struct mines_engine_units *rest,
                                  const struct mines_engine_units *taken)
{
    if (rest->size <= 1) {
        units_set(rest, rest->word[0] - taken->word[0]);
    } else {
        mines_engine_units_subtract(rest, taken);
    }
}

/* For a stake, which is a quotient of two amounts and so has twice their words at most. */
static inline double units_estimate(const struct mines_engine_units *units)
{
    WIDE_REQUIRE(units->size <= 2 * AMOUNT_WORDS);
    if (units->size == 0) {
        return 0;
    }
    return words_rescale(words_leading(units->word, units->size), units->size, 1);
}

#endif
