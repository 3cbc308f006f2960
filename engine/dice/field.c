#include "engine/dice/field.h"

#include <math.h>
#include <stdlib.h>

void *dice_engine_allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        abort();
    return memory;
}

static bool is_odd_prime(uint32_t odd)
{
    for (uint32_t divisor = 3; divisor * divisor <= odd; divisor += 2)
        if (odd % divisor == 0)
            return false;
    return true;
}

static uint32_t prime_below(uint32_t limit)
{
    /* Finding a prime takes longer than counting a small roll, so the largest are listed. */
    static const uint32_t gaps[] = {5,   27,  45,  87,  101, 107, 111, 117,
                                    125, 135, 143, 155, 171, 195, 197, 203};
    for (size_t i = 0; i < sizeof gaps / sizeof *gaps; i++)
        if (FIELD_LIMIT - gaps[i] < limit)
            return FIELD_LIMIT - gaps[i];
    uint32_t candidate = (limit - 2) | 1;
    while (!is_odd_prime(candidate))
        candidate -= 2;
    return candidate;
}

arithmetic dice_field_below(double limit)
{
    double prime = prime_below((uint32_t)limit);
    return (arithmetic){.prime = prime, .reciprocal = 1 / prime};
}

double dice_field_integer(const arithmetic *field, int64_t value)
{
    if (field->prime == 0)
        return (double)value;
    int64_t rest = value % (int64_t)field->prime;
    return (double)rest + (rest < 0 ? field->prime : 0);
}

double dice_field_power(arithmetic *field, double base, uint64_t exponent)
{
    double power = 1;
    for (; exponent; exponent >>= 1) {
        if (exponent & 1)
            power = field_times(field, power, base);
        base = field_times(field, base, base);
    }
    return power;
}

double dice_field_divide(arithmetic *field, double a, double b)
{
    if (field->prime == 0)
        return field_lift(a / b);
    field->failed = field->failed || b == 0;
    return field_times(field, a, dice_field_power(field, b, (uint64_t)field->prime - 2));
}

void dice_field_add_scaled(arithmetic *field, double *restrict to, const double *restrict from,
                           size_t count, double factor)
{
    if (factor == 0)
        return;
    if (field->prime == 0) {
        for (size_t i = 0; i < count; i++)
            to[i] += factor * from[i];
        return;
    }
    for (size_t i = 0; i < count; i++)
        to[i] = field_reduce(field, to[i] + factor * from[i]);
}

/* A double with an exponent of its own, for terms that rise again after falling out of range. */
struct scaled {
    double fraction;
    int64_t exponent;
};

static struct scaled scaled_times(struct scaled a, double factor)
{
    int exponent = 0;
    double fraction = frexp(a.fraction * factor, &exponent);
    return (struct scaled){fraction, a.exponent + exponent};
}

static struct scaled scaled_power(double value, size_t exponent)
{
    struct scaled power = {1, 0};
    for (struct scaled base = scaled_times(power, value); exponent; exponent >>= 1) {
        if (exponent & 1) {
            power = scaled_times(power, base.fraction);
            power.exponent += base.exponent;
        }
        base.exponent *= 2;
        base = scaled_times(base, base.fraction);
    }
    return power;
}

static void binomial_in_doubles(double *terms, size_t count, size_t trials, double hit, double miss)
{
    struct scaled term = scaled_power(miss, trials);
    double odds = hit / miss;
    for (size_t i = 0; i < count; i++) {
        double chance = ldexp(term.fraction, (int)term.exponent);
        terms[i] = term.fraction > 0 ? fmax(chance, FIELD_TINY) : 0;
        term = scaled_times(term, odds * (double)(trials - i) / (double)(i + 1));
    }
}

/* The factorials are divided out on the way back, so that one inverse serves them all. */
static void binomial_in_residues(arithmetic *field, double *terms, size_t count, size_t trials,
                                 double hit, double miss)
{
    double odds = dice_field_divide(field, hit, miss);
    double term = dice_field_power(field, miss, trials);
    double factorial = 1;
    for (size_t i = 0; i < count; i++) {
        terms[i] = term;
        term = field_times(field, field_times(field, term, odds), (double)(trials - i));
        factorial = field_times(field, factorial, (double)(i + 1));
    }
    double inverse = dice_field_divide(field, 1, factorial);
    for (size_t i = count; i-- > 0;) {
        inverse = field_times(field, inverse, (double)(i + 1));
        terms[i] = field_times(field, terms[i], inverse);
    }
}

void dice_field_binomial(arithmetic *field, double *terms, size_t count, size_t trials, double hit,
                         double miss)
{
    if (miss == 0)
        for (size_t i = 0; i < count; i++)
            terms[i] = i == trials;
    else if (field->prime == 0)
        binomial_in_doubles(terms, count, trials, hit, miss);
    else
        binomial_in_residues(field, terms, count, trials, hit, miss);
}
