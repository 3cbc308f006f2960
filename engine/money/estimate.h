/* Every decision that the engine takes in doubles, and the estimates that feed them.
 *
 * proofs/engine/ transcribes these expressions for Gappa, operation for operation, and reads the
 * bound from this file. Change the two together. */
#ifndef ENGINE_MINES_ESTIMATE_H
#define ENGINE_MINES_ESTIMATE_H

#include "spec/mines/rules.h"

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
#define MINES_ENGINE_ERROR_BOUND 0x1p-48
/* From here up the margin is half a unit or more, so doubles decide nothing. */
#define MINES_ENGINE_ESTIMATE_LIMIT 0x1p47

enum estimate_side { ESTIMATE_BELOW, ESTIMATE_ABOVE, ESTIMATE_IN_DOUBT };

/* Weights are below 2^63, and the signed conversion is a single instruction. */
static inline double estimate_weight(uint64_t weight)
{
    return (double)(int64_t)weight;
}

static inline enum estimate_side estimate_compare(double value, double threshold)
{
    if (value < threshold * (1 - MINES_ENGINE_ERROR_BOUND)) {
        return ESTIMATE_BELOW;
    }
    if (value > threshold * (1 + MINES_ENGINE_ERROR_BOUND)) {
        return ESTIMATE_ABOVE;
    }
    return ESTIMATE_IN_DOUBT;
}

/* The floor of the true value, or false when a whole number lies within the margin. */
static inline bool estimate_floor(uint64_t *whole, double estimate)
{
    if (!(estimate < MINES_ENGINE_ESTIMATE_LIMIT)) {
        return false;
    }
    int64_t truncated = (int64_t)estimate;
    double fraction = estimate - (double)truncated;
    double margin = (estimate + 1) * MINES_ENGINE_ERROR_BOUND;
    *whole = (uint64_t)truncated;
    return fraction > margin && fraction + margin < 1;
}

/* A tie is always in doubt, so half-up and half-even need not be told apart here. So is a whole
 * number, which leaves a ceiling one above the floor. */
static inline bool estimate_round(uint64_t *whole, double estimate, enum money_rounding mode)
{
    bool to_nearest = mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN;
    if (!estimate_floor(whole, to_nearest ? estimate + 0.5 : estimate)) {
        return false;
    }
    *whole += mode == MONEY_CEILING;
    return true;
}

#endif
