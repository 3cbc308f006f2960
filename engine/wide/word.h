/* Arithmetic on single 64-bit words, and on short runs of them. */
#ifndef ENGINE_WIDE_WORD_H
#define ENGINE_WIDE_WORD_H

#include <stdbool.h>
#include <stdint.h>

#define WORD_BITS 64U
#define WORD_HALF_BITS 32U
#define WORD_HALF_MASK UINT64_C(0xffffffff)
#define WORD_BASE 0x1p64
#define WORD_HALF_BASE 0x1p32

/* WebAssembly would emulate 128-bit division in a library, and Frama-C has no such type. */
#if defined(__SIZEOF_INT128__) && !defined(__wasm__) && !defined(__FRAMAC__) &&                    \
    !defined(WORD_PORTABLE)
#define WORD_HAS_DOUBLE_WIDTH 1
__extension__ typedef unsigned __int128 word_pair;
#endif

static inline uint64_t word_bit(unsigned index)
{
    return UINT64_C(1) << (index % WORD_BITS);
}

static inline unsigned word_count_bits(uint64_t value)
{
    value -= (value >> 1) & UINT64_C(0x5555555555555555);
    value = (value & UINT64_C(0x3333333333333333)) + ((value >> 2) & UINT64_C(0x3333333333333333));
    value = (value + (value >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (unsigned)((value * UINT64_C(0x0101010101010101)) >> 56);
}

/* This and the next need a value other than 0. */
static inline unsigned word_lowest_bit(uint64_t value)
{
    return (unsigned)__builtin_ctzll(value);
}

static inline unsigned word_highest_bit(uint64_t value)
{
    return WORD_BITS - 1 - (unsigned)__builtin_clzll(value);
}

/* The low word of a * b + addend; the high word goes to `high`. */
static inline uint64_t word_multiply_add(uint64_t *high, uint64_t a, uint64_t b, uint64_t addend)
{
#ifdef WORD_HAS_DOUBLE_WIDTH
    word_pair product = (word_pair)a * b + addend;
    *high = (uint64_t)(product >> WORD_BITS);
    return (uint64_t)product;
#else
    uint64_t a_low = a & WORD_HALF_MASK;
    uint64_t a_high = a >> WORD_HALF_BITS;
    uint64_t b_low = b & WORD_HALF_MASK;
    uint64_t b_high = b >> WORD_HALF_BITS;
    uint64_t low = a_low * b_low + (addend & WORD_HALF_MASK);
    uint64_t middle = a_high * b_low + (low >> WORD_HALF_BITS) + (addend >> WORD_HALF_BITS);
    uint64_t cross = a_low * b_high + (middle & WORD_HALF_MASK);
    *high = a_high * b_high + (middle >> WORD_HALF_BITS) + (cross >> WORD_HALF_BITS);
    return (cross << WORD_HALF_BITS) | (low & WORD_HALF_MASK);
#endif
}

/* (high * 2^64 + low) / divisor, for high < divisor. */
static inline uint64_t word_divide(uint64_t *remainder, uint64_t high, uint64_t low,
                                   uint64_t divisor)
{
    if (high == 0) {
        *remainder = low % divisor;
        return low / divisor;
    }
#ifdef WORD_HAS_DOUBLE_WIDTH
    uint64_t quotient = (uint64_t)((((word_pair)high << WORD_BITS) | low) / divisor);
    *remainder = low - quotient * divisor;
    return quotient;
#else
    /* Long division by bits. The quotient fills `low` as the dividend leaves it. */
    for (unsigned step = 0; step < WORD_BITS; step++) {
        bool spills = high >> (WORD_BITS - 1) != 0;
        high = (high << 1) | (low >> (WORD_BITS - 1));
        low <<= 1;
        if (spills || high >= divisor) {
            high -= divisor;
            low |= 1;
        }
    }
    *remainder = high;
    return low;
#endif
}

static inline uint64_t word_gcd(uint64_t a, uint64_t b)
{
    while (b != 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Fibonacci hashing, to a table of 2^bits entries. */
static inline uint64_t word_hash(uint64_t value, unsigned bits)
{
    return (value * UINT64_C(0x9e3779b97f4a7c15)) >> (WORD_BITS - bits);
}

/* Rounds once, as a cast does, but without the branch on the top bit that x86-64 needs. */
static inline double word_to_double(uint64_t value)
{
    return (double)(uint32_t)(value >> WORD_HALF_BITS) * WORD_HALF_BASE + (double)(uint32_t)value;
}

/* The count without the zero words at the top. */
static inline unsigned words_used(const uint64_t *words, unsigned count)
{
    while (count > 0 && words[count - 1] == 0)
        count--;
    return count;
}

/* Neither run may have a zero word at the top. */
static inline int words_compare(const uint64_t *a, unsigned a_size, const uint64_t *b,
                                unsigned b_size)
{
    if (a_size != b_size)
        return a_size < b_size ? -1 : 1;
    for (unsigned i = a_size; i > 0; i--)
        if (a[i - 1] != b[i - 1])
            return a[i - 1] < b[i - 1] ? -1 : 1;
    return 0;
}

/* sum += words * factor. Returns the word that spills over the top. */
static inline uint64_t words_add_multiple(uint64_t *sum, const uint64_t *words, unsigned count,
                                          uint64_t factor)
{
    uint64_t spill = 0;
    for (unsigned i = 0; i < count; i++) {
        uint64_t low = word_multiply_add(&spill, words[i], factor, spill);
        sum[i] += low;
        spill += sum[i] < low;
    }
    return spill;
}

/* rest -= words * factor. Returns the word that is borrowed from above the top. */
static inline uint64_t words_subtract_multiple(uint64_t *rest, const uint64_t *words,
                                               unsigned count, uint64_t factor)
{
    uint64_t borrow = 0;
    for (unsigned i = 0; i < count; i++) {
        uint64_t low = word_multiply_add(&borrow, words[i], factor, borrow);
        borrow += rest[i] < low;
        rest[i] -= low;
    }
    return borrow;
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
