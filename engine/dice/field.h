/* The engine's two arithmetics. Every method is written once, and runs in either.
 *
 * With no prime, a number is a chance in a double. Nothing is ever subtracted, so none is negative
 * and relative errors only add up. A chance above 0 is never let below FIELD_TINY, so nothing
 * underflows and 0 means impossible.
 *
 * With a prime, a number is that same chance modulo the prime, exactly. Primes are below 2^26, so
 * that a double holds any product. */
#ifndef ENGINE_DICE_FIELD_H
#define ENGINE_DICE_FIELD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FIELD_TINY 0x1p-500
#define FIELD_PRIME_BITS 25 /* each prime is above 2^25 */
#define FIELD_LIMIT (UINT32_C(2) << FIELD_PRIME_BITS)

struct field_of_chances {
    double prime; /* 0 for doubles */
    double reciprocal;
    bool failed;    /* a divisor was a multiple of the prime, so the results mean nothing */
    uint64_t steps; /* with a prime, the work done: a step for each reduction */
};
typedef struct field_of_chances arithmetic;

static inline double field_reduce(arithmetic *field, double value)
{
    field->steps++;
    double rest = value - field->prime * (double)(int32_t)(value * field->reciprocal);
    rest += rest < 0 ? field->prime : 0;
    return rest - (rest >= field->prime ? field->prime : 0);
}

static inline double field_lift(double chance)
{
    return chance > 0 && chance < FIELD_TINY ? FIELD_TINY : chance;
}

static inline double field_add(const arithmetic *field, double a, double b)
{
    double sum = a + b;
    if (field->prime == 0)
        return sum;
    return sum - (sum >= field->prime ? field->prime : 0);
}

static inline double field_times(arithmetic *field, double a, double b)
{
    if (field->prime == 0)
        return field_lift(a * b);
    field->steps++; /* on its own, a product takes twice as long as in a row of them */
    return field_reduce(field, a * b);
}

/* Only with a prime. */
static inline double field_subtract(const arithmetic *field, double a, double b)
{
    return a < b ? a - b + field->prime : a - b;
}

/* The field of the largest prime below `limit`, which is at most FIELD_LIMIT. */
arithmetic dice_field_below(double limit);

double dice_field_integer(const arithmetic *field, int64_t value);
double dice_field_divide(arithmetic *field, double a, double b);
double dice_field_power(arithmetic *field, double base, uint64_t exponent);

/* to[i] += factor * from[i]. */
void dice_field_add_scaled(arithmetic *field, double *restrict to, const double *restrict from,
                           size_t count, double factor);

/* terms[i] is the chance of i hits in `trials`, for i below `count`. hit + miss is 1, and `count`
 * is at most trials + 1. */
void dice_field_binomial(arithmetic *field, double *terms, size_t count, size_t trials, double hit,
                         double miss);

/* The roundings behind a product of so many binomial terms, and the sums that gather them. Each has
 * at most `trials`, whose chances are ratios of two sums with `of_sum` roundings. A trial then has
 * those twice and 7 of its own, which is under 4 times `of_sum` once that is 4. */
static inline double field_binomial_roundings(double terms, double trials, double of_sum)
{
    return terms * trials * 4 * of_sum;
}

/* Zeroed memory, or an abort. */
void *dice_engine_allocate(size_t count, size_t size);

#endif
