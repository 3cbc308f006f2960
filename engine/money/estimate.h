/* Every decision that the engine takes in doubles, and the estimates that feed them.
 *
 * proofs/engine/ transcribes these expressions for Gappa, operation for operation, and reads the
 * bound from this file. Change the two together. */
#ifndef ENGINE_MONEY_ESTIMATE_H
#define ENGINE_MONEY_ESTIMATE_H

#include "spec/money/rules.h"

#include <float.h>
#include <stdbool.h>
#include <stdint.h>

#ifndef __FRAMAC__
_Static_assert(DBL_MANT_DIG == 53 && FLT_EVAL_METHOD == 0, "the bound needs plain IEEE doubles");
#endif
#ifdef __FAST_MATH__
#error "the bound does not hold under -ffast-math"
#endif

/* The relative distance from a threshold beyond which an estimate is on the true side of it. */
#define MONEY_ERROR_BOUND 0x1p-48
/* From here up the margin is half a unit or more, so doubles decide nothing. */
#define MONEY_ESTIMATE_LIMIT 0x1p47

enum money_side { MONEY_BELOW, MONEY_ABOVE, MONEY_IN_DOUBT };

/* For a count below 2^63: the signed conversion is a single instruction. */
static inline double money_estimate_count(uint64_t count)
{
    return (double)(int64_t)count;
}

static inline enum money_side money_estimate_compare(double value, double threshold)
{
    if (value < threshold * (1 - MONEY_ERROR_BOUND))
        return MONEY_BELOW;
    if (value > threshold * (1 + MONEY_ERROR_BOUND))
        return MONEY_ABOVE;
    return MONEY_IN_DOUBT;
}

/* The floor of the true value, or false when a whole number lies within the margin. */
static inline bool money_estimate_floor(uint64_t *whole, double estimate)
{
    if (!(estimate < MONEY_ESTIMATE_LIMIT))
        return false;
    int64_t truncated = (int64_t)estimate;
    double fraction = estimate - (double)truncated;
    double margin = (estimate + 1) * MONEY_ERROR_BOUND;
    *whole = (uint64_t)truncated;
    return fraction > margin && fraction + margin < 1;
}

/* A tie is always in doubt, so half-up and half-even need not be told apart here. So is a whole
 * number, which leaves a ceiling one above the floor. */
static inline bool money_estimate_round(uint64_t *whole, double estimate, enum money_rounding mode)
{
    bool to_nearest = mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN;
    if (!money_estimate_floor(whole, to_nearest ? estimate + 0.5 : estimate))
        return false;
    *whole += mode == MONEY_CEILING;
    return true;
}

#endif
