/* Common divisors, by Euclid's algorithm. */
#include "engine/wide/wide.h"

void wide_gcd(struct wide *out, const struct wide *a, const struct wide *b)
{
    struct wide pair[2];
    struct wide quotient;
    wide_copy(&pair[0], a);
    wide_copy(&pair[1], b);
    unsigned larger = 0;
    while (pair[1 - larger].size > 0) {
        wide_divide(&quotient, &pair[larger], &pair[larger], &pair[1 - larger]);
        larger = 1 - larger;
    }
    wide_copy(out, &pair[larger]);
}

void wide_reduce(struct wide_fraction *fraction)
{
    struct wide common;
    struct wide zero;
    wide_gcd(&common, &fraction->num, &fraction->den);
    wide_divide(&fraction->num, &zero, &fraction->num, &common);
    wide_divide(&fraction->den, &zero, &fraction->den, &common);
}
