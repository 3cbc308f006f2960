/* Trials sorted along one quantity, and the search for the part of it that is furthest out. */
#ifndef LIB_AUDIT_LUCK_AXIS_H
#define LIB_AUDIT_LUCK_AXIS_H

#include "lib/audit/luck/evidence.h"

#include <float.h>
#include <string.h>

/* The places of an axis that a case takes in. SIZE_MAX is no end. */
struct axis_span {
    size_t first;
    size_t last;
};

struct axis {
    const struct tallies *places;
    size_t count;
    bool is_ordered; /* so that "or more" means something */
    bool is_ranked;  /* so that early places get larger shares */
    double share;
};

/* Weighs each place alone, with all below it, and with all above it. Returns the `where` to write
 * if one of these is the strongest so far. */
struct text *axis_weigh(struct luck_result *result, struct axis_span *strongest, struct axis axis);

/* Amounts are sorted by half octaves, from 2^-48 up. */
#define AXIS_SIZES 256
#define AXIS_LEAST_OCTAVE (-48)
struct sizes {
    struct tallies places[AXIS_SIZES];
};

/* For an amount above 0. Its place is its exponent and its first bit. */
static inline void sizes_add(struct sizes *sizes, double amount, unsigned band,
                             const struct tally *tally)
{
    int64_t bits;
    memcpy(&bits, &amount, sizeof bits);
    int64_t size =
        (bits >> (DBL_MANT_DIG - 2)) - INT64_C(2) * (DBL_MAX_EXP - 1 + AXIS_LEAST_OCTAVE);
    size = size < 0 ? 0 : size >= AXIS_SIZES ? AXIS_SIZES - 1 : size;
    tally_add(&sizes->places[size].bands[band], tally);
}

/* It words a case as "LEAD of 48 or more". */
void sizes_weigh(struct luck_result *result, double share, const struct sizes *sizes,
                 const char *lead);

#endif
