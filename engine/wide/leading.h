/* Runs of words as doubles. */
#ifndef ENGINE_WIDE_LEADING_H
#define ENGINE_WIDE_LEADING_H

#include "engine/wide/word.h"

#define WORD_BASE 0x1p64
#define WORD_HALF_BASE 0x1p32

/* Rounds once, as a cast does, but without the branch on the top bit that x86-64 needs. */
static inline double word_to_double(uint64_t value)
{
    return (double)(uint32_t)(value >> WORD_HALF_BITS) * WORD_HALF_BASE + (double)(uint32_t)value;
}

/* The value divided by 2^(64 * (size - 1)), from its top two words. The top one is not 0. */
static inline double words_leading(const uint64_t *words, unsigned size)
{
    double top = word_to_double(words[size - 1]);
    return size > 1 ? top + word_to_double(words[size - 2]) / WORD_BASE : top;
}

/* value * 2^(64 * (up - down)), which is exact in the range of normal doubles. */
static inline double words_rescale(double value, unsigned up, unsigned down)
{
    for (unsigned i = down; i < up; i++)
        value *= WORD_BASE;
    for (unsigned i = up; i < down; i++)
        value /= WORD_BASE;
    return value;
}

#endif
