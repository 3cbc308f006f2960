/* The short cut for the numbers that fill a long file. */
#ifndef LIB_IO_TABLE_QUICK_H
#define LIB_IO_TABLE_QUICK_H

#include "lib/io/number.h"

/* Reads "20" or "0.97" of up to 19 digits, just as number_read_typed does under MARK_POINT. It
 * returns false for any other spelling, and then changes nothing. */
bool number_read_quickly(mpq_ptr out, struct number_style *style, const char *string);

#define QUICK_DIGITS 19
/* Modulo 2^64. It takes each multiple of 5 to its fifth, and so any other number above those. */
#define INVERSE_OF_FIVE UINT64_C(0xcccccccccccccccd)

static inline const char *quick_read_digits(uint64_t *number, const char *at)
{
    for (uint64_t digit; (digit = (unsigned char)*at - (uint64_t)'0') <= 9; at++)
        *number = *number * 10 + digit;
    return at;
}

/* In lowest terms. The digits of money are as good as random, so no branch depends on them. */
static inline void quick_set_decimal(mpq_ptr out, uint64_t numerator, unsigned decimals)
{
    unsigned twos = (unsigned)__builtin_ctzll(numerator | UINT64_C(1) << decimals);
    uint64_t denominator = UINT64_C(1) << (decimals - twos);
    numerator >>= twos;
    for (unsigned i = 0; i < decimals; i++) {
        uint64_t fifth = numerator * INVERSE_OF_FIVE;
        bool divides = fifth <= UINT64_MAX / 5;
        numerator = divides ? fifth : numerator;
        denominator *= 5 - 4 * (uint64_t)divides;
    }
    mpq_set_ui(out, numerator, denominator);
}

/* The same, with no style. It returns where the whole digits end, or NULL. */
static inline const char *quick_read(mpq_ptr out, const char *string, bool may_have_point)
{
    uint64_t numerator = 0;
    const char *point = quick_read_digits(&numerator, string);
    if (!*point && point > string && point - string <= QUICK_DIGITS) {
        mpq_set_ui(out, numerator, 1);
        return point;
    }
    if (*point != '.' || point == string || !may_have_point)
        return NULL;
    const char *end = quick_read_digits(&numerator, point + 1);
    if (*end || end - string - 1 > QUICK_DIGITS)
        return NULL;
    quick_set_decimal(out, numerator, (unsigned)(end - point) - 1);
    return point;
}

/* Whether the table's decimal mark is settled as the point, so that the above reads its numbers. */
struct table;
bool table_has_points(const struct table *table);

#endif
