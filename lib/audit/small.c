#include "lib/audit/small.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define WORD_DIGITS 19

double small_get_d(mpq_srcptr amount)
{
    struct small small = small_of(amount);
    if (small.den == 0 || (small.num | small.den) >> DBL_MANT_DIG)
        return mpq_get_d(amount);
    double num = (double)(int64_t)small.num;
    double den = (double)(int64_t)small.den;
    double nearest = num / den;
    uint64_t bits;
    memcpy(&bits, &nearest, sizeof bits);
    bits -= fma(nearest, den, -num) > 0; /* the double below, if it was rounded up */
    memcpy(&nearest, &bits, sizeof bits);
    return nearest;
}

struct leading_count small_leading_count(const char *text)
{
    uint64_t count = 0;
    size_t digits = 0;
    for (unsigned digit; (digit = (unsigned char)text[digits] - (unsigned)'0') <= 9; digits++)
        count = count * 10 + digit;
    if (digits == 0 || digits > WORD_DIGITS)
        return (struct leading_count){strtoull(text, NULL, 10), false};
    return (struct leading_count){count, !text[digits] && *text != '0'};
}

bool small_sum_widen(struct small_sum *sum, uint64_t den)
{
    mp_limb_t held = sum->den;
    uint64_t factor = den / mpn_gcd_1(&held, 1, den);
    struct small_sum wider;
    if (__builtin_mul_overflow(sum->num, factor, &wider.num) ||
        __builtin_mul_overflow(sum->den, factor, &wider.den))
        return false;
    *sum = wider;
    return true;
}

void small_sum_get(mpq_ptr out, struct small_sum sum)
{
    mp_limb_t size = sum.num < 0 ? 0 - (uint64_t)sum.num : (uint64_t)sum.num;
    uint64_t common = size ? mpn_gcd_1(&size, 1, sum.den) : sum.den;
    mpq_set_ui(out, size / common, sum.den / common);
    if (sum.num < 0)
        mpq_neg(out, out);
}

void small_sum_move(mpq_ptr total, struct small_sum *sum)
{
    mpq_t part;
    mpq_init(part);
    small_sum_get(part, *sum);
    mpq_add(total, total, part);
    mpq_clear(part);
    *sum = (struct small_sum){0, 1};
}
