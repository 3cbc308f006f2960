/* A fraction whose terms fit a word each, as the key of a store. */
#ifndef LIB_IO_SMALL_FRACTION_H
#define LIB_IO_SMALL_FRACTION_H

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

/* From 0, in lowest terms. Equal amounts have equal bytes, so it can be a key. */
struct small {
    uint64_t num;
    uint64_t den; /* 0 for an amount that is not small */
};

static inline struct small small_of(mpq_srcptr amount)
{
    if (mpz_size(mpq_denref(amount)) != 1 || mpq_sgn(amount) < 0 ||
        mpz_size(mpq_numref(amount)) > 1)
        return (struct small){0, 0};
    return (struct small){mpz_getlimbn(mpq_numref(amount), 0), mpz_getlimbn(mpq_denref(amount), 0)};
}

static inline bool small_is(struct small a, struct small b)
{
    return a.num == b.num && a.den == b.den && a.den != 0;
}

#endif
