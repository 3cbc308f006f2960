/* Guesses at a digit of a quotient. Long division corrects whatever it is given, so a poor guess
 * costs time but no accuracy, and the contracts promise nothing of its value. */
#ifndef ENGINE_WIDE_GUESS_H
#define ENGINE_WIDE_GUESS_H

#include "engine/wide/word.h"

/* (high * 2^64 + low) / divisor, or the largest word if that is less. */
/*@ assigns \nothing;
    exits \false;
    ensures any_word: \result <= UINT64_MAX; */
static inline uint64_t guess_quotient(uint64_t high, uint64_t low, uint64_t divisor)
{
    if (high >= divisor)
        return UINT64_MAX;
#ifdef WORD_HAS_DOUBLE_WIDTH
    return (uint64_t)(((word_double_width)high << WORD_BITS | low) / divisor);
#else
    /* Long division by bits. The quotient fills `low` as the dividend leaves it. */
    /*@ loop invariant step <= WORD_BITS;
        loop assigns step, high, low;
        loop variant WORD_BITS - step; */
    for (unsigned step = 0; step < WORD_BITS; step++) {
        bool spills = high > UINT64_MAX / 2;
        high = word_sum(high, high) + (low > UINT64_MAX / 2);
        low = word_sum(low, low);
        if (spills || high >= divisor) {
            high = word_difference(high, divisor);
            low++;
        }
    }
    return low;
#endif
}

/* What to multiply a divisor by, so that its top word is about full. */
/*@ assigns \nothing;
    exits \false;
    ensures any_word: \result <= UINT64_MAX; */
static inline uint64_t guess_scale(uint64_t top)
{
    return (UINT64_MAX / 2 + 1) / (top / 2 + 1);
}

/* The digit for size + 1 words over `size` words, to within 2. */
/*@ requires size >= 2 && \valid_read(rest + (0 .. size)) && \valid_read(divisor + (0 .. size - 1));
    assigns \nothing;
    exits \false;
    ensures any_word: \result <= UINT64_MAX; */
static inline uint64_t guess_digit(const uint64_t *rest, const uint64_t *divisor, unsigned size,
                                   uint64_t scale)
{
    uint64_t spill = 0;
    word_multiply_add(&spill, rest[size - 2], scale, 0);
    uint64_t low = word_multiply_add(&spill, rest[size - 1], scale, spill);
    uint64_t high = word_multiply_add(&spill, rest[size], scale, spill);
    word_multiply_add(&spill, divisor[size - 2], scale, 0);
    uint64_t top = word_multiply_add(&spill, divisor[size - 1], scale, spill);
    /* The lowest bit stands for the part of the divisor that is cut off. */
    return guess_quotient(high, low, top | 1);
}

#endif
