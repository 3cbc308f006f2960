/* Every decision that the engine takes in doubles, and the estimates that feed them.
 *
 * Each contract speaks of every real number that its arguments may stand for, so a decision taken
 * here is the exact one. `make lint` refuses a decision on doubles anywhere else in money. */
#ifndef ENGINE_MONEY_ESTIMATE_H
#define ENGINE_MONEY_ESTIMATE_H

#include "engine/money/estimate.acsl"
#include "spec/money/rounding.acsl"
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
#define MONEY_COUNT_LIMIT 0x2000000000000000

enum money_side { MONEY_BELOW, MONEY_ABOVE, MONEY_IN_DOUBT };

/* The signed conversion is a single instruction. */
/*@ requires count <= MONEY_COUNT_LIMIT;
    assigns \nothing;
    exits \false;
    ensures is_count(\result, count); */
static inline double money_estimate_count(uint64_t count)
{
    return (double)(int64_t)count;
}

/*@ requires \exists real x, y; is_value(value, x) && is_threshold(threshold, y);
    assigns \nothing;
    exits \false;
    ensures \result == MONEY_BELOW || \result == MONEY_ABOVE || \result == MONEY_IN_DOUBT;
    ensures M7_below: \forall real x, y; is_value(value, x) && is_threshold(threshold, y) ==>
      \result == MONEY_BELOW ==> x < y;
    ensures M7_above: \forall real x, y; is_value(value, x) && is_threshold(threshold, y) ==>
      \result == MONEY_ABOVE ==> x > y; */
static inline enum money_side money_estimate_compare(double value, double threshold)
{
    if (value < threshold * (1 - MONEY_ERROR_BOUND))
        return MONEY_BELOW;
    if (value > threshold * (1 + MONEY_ERROR_BOUND))
        return MONEY_ABOVE;
    return MONEY_IN_DOUBT;
}

/* The floor of the true value, or false when a whole number lies within the margin. */
/*@ requires \valid(whole) && \exists real x; is_close(estimate, x);
    assigns *whole;
    exits \false;
    ensures \result != 0 ==> *whole < MONEY_ESTIMATE_LIMIT;
    ensures M10_floor: \forall real x; is_close(estimate, x) ==>
      \result != 0 ==> *whole < x < *whole + 1 && *whole == to_whole(MONEY_CARRY, x); */
static inline bool money_estimate_floor(uint64_t *whole, double estimate)
{
    if (!(estimate < MONEY_ESTIMATE_LIMIT))
        return false;
    int64_t truncated = (int64_t)estimate;
    double fraction = estimate - (double)truncated;
    double margin = (estimate + 1) * MONEY_ERROR_BOUND;
    //@ assert \abs(fraction - (estimate - truncated)) <= ROUNDINGS(1.5);
    //@ assert ROUNDINGS(31) * (estimate + 1) <= margin <= 1;
    *whole = (uint64_t)truncated;
    return fraction > margin && fraction + margin < 1;
}

/* A tie is always in doubt, so half-up and half-even need not be told apart here. So is a whole
 * number, which leaves a ceiling one above the floor. */
/*@ requires \valid(whole) && \exists real x; is_rough(estimate, x);
    assigns *whole;
    exits \false;
    ensures \result != 0 ==> *whole <= MONEY_ESTIMATE_LIMIT;
    ensures D12_rounds: \forall real x; is_rough(estimate, x) ==>
      \result != 0 ==> *whole == to_whole(mode, x); */
static inline bool money_estimate_round(uint64_t *whole, double estimate, enum money_rounding mode)
{
    bool to_nearest = mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN;
    double shifted = to_nearest ? estimate + 0.5 : estimate;
    /*@ assert \forall real x; is_rough(estimate, x) ==>
          is_close(shifted, to_nearest != 0 ? x + 0.5 : x); */
    if (!money_estimate_floor(whole, shifted))
        return false;
    *whole += mode == MONEY_CEILING;
    return true;
}

#endif
