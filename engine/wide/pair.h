/* Sums and products of single words. No expression wraps around or is wider than a word, so that
 * the proofs cover what every platform runs. */
#ifndef ENGINE_WIDE_PAIR_H
#define ENGINE_WIDE_PAIR_H

#include "engine/wide/products.acsl"

#include <stdint.h>

struct word_pair {
    uint64_t low;
    uint64_t high;
};

/* Compilers make one instruction of this, and of the next. */
/*@ assigns \nothing;
    exits \false;
    ensures wraps: \result == (a + b < WORD_SPAN ? a + b : a + b - WORD_SPAN); */
static inline uint64_t word_sum(uint64_t a, uint64_t b)
{
    return b > UINT64_MAX - a ? b - (UINT64_MAX - a) - 1 : a + b;
}

/*@ assigns \nothing;
    exits \false;
    ensures wraps: \result == (a >= b ? a - b : a - b + WORD_SPAN); */
static inline uint64_t word_difference(uint64_t a, uint64_t b)
{
    return a < b ? UINT64_MAX - (b - a - 1) : a - b;
}

/*@ requires a < WORD_HALF_SPAN && b < WORD_HALF_SPAN;
    assigns \nothing;
    exits \false;
    ensures exact: \result == product(a, b) <= (WORD_HALF_SPAN - 1) * (WORD_HALF_SPAN - 1); */
static inline uint64_t word_product_of_halves(uint64_t a, uint64_t b)
{
    //@ assert multiplies_halves(a, b);
    return a * b;
}

/* The quotient in the upper word, and the remainder in the lower. */
/*@ requires divisor > 0;
    assigns \nothing;
    exits \false;
    ensures divides: value == product(\result.high, divisor) + \result.low;
    ensures leaves_less: \result.low < divisor; */
static inline struct word_pair word_quotient(uint64_t value, uint64_t divisor)
{
    //@ assert divides_out(value, divisor);
    return (struct word_pair){value % divisor, value / divisor};
}

/* a * b + addend, at half the cost of word_product. Most stakes and payouts are this small. */
/*@ requires b < WORD_HALF_SPAN && addend < WORD_HALF_SPAN;
    assigns \nothing;
    exits \false;
    ensures exact: \result.low + WORD_SPAN * \result.high == product(a, b) + addend;
    ensures stays_small: \result.high < WORD_HALF_SPAN; */
static inline struct word_pair word_product_by_half(uint64_t a, uint64_t b, uint64_t addend)
{
    const uint64_t half = WORD_HALF_SPAN;
    //@ assert by_halves(a, b, a % half, a / half, b, 0);
    uint64_t low = word_product_of_halves(a % half, b) + addend;
    uint64_t high = word_product_of_halves(a / half, b) + low / half;
    return (struct word_pair){high % half * half + low % half, high / half};
}

/* a * b + addend. */
/*@ assigns \nothing;
    exits \false;
    ensures exact: \result.low + WORD_SPAN * \result.high == product(a, b) + addend;
    ensures leaves_room: \result.high < UINT64_MAX || \result.low == 0; */
static inline struct word_pair word_product(uint64_t a, uint64_t b, uint64_t addend)
{
    const uint64_t half = WORD_HALF_SPAN;
    if (b < half && addend < half)
        return word_product_by_half(a, b, addend);
    //@ assert by_halves(a, b, a % half, a / half, b % half, b / half);
    uint64_t low = word_product_of_halves(a % half, b % half) + addend % half;
    uint64_t middle = word_product_of_halves(a / half, b % half) + low / half + addend / half;
    uint64_t cross = word_product_of_halves(a % half, b / half) + middle % half;
    uint64_t high = word_product_of_halves(a / half, b / half) + middle / half + cross / half;
    return (struct word_pair){cross % half * half + low % half, high};
}

#endif
