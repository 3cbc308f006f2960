/* The totals that a table of counts stands for. */
#ifndef REF_DICE_AXIS_H
#define REF_DICE_AXIS_H

#include <stdint.h>

/* Far above the limit that the reader holds totals to. */
#define DICE_REF_MAX_TOTAL 1000000000000000000

/* Count i belongs to the total low + i * step, and the last to `high`. */
struct dice_axis {
    int64_t low;
    int64_t high;
    int64_t step;
};

/*@ predicate is_total(integer x) = -DICE_REF_MAX_TOTAL <= x <= DICE_REF_MAX_TOTAL;
    logic integer total_at(struct dice_axis axis, integer i) = axis.low + i * axis.step;
    logic integer total_from_top(struct dice_axis axis, integer i) = axis.high - i * axis.step;
*/

/*@ requires is_total(axis.low) && is_total(axis.high) && is_total(modifier);
    assigns \nothing;
    ensures C5_shifted: \forall integer i; total_at(\result, i) == total_at(axis, i) + modifier &&
      total_from_top(\result, i) == total_from_top(axis, i) + modifier; */
struct dice_axis dice_ref_shift(struct dice_axis axis, int64_t modifier);

/* Goes with dice_ref_mirror. */
/*@ requires is_total(axis.low) && is_total(axis.high);
    assigns \nothing;
    ensures C5_negated: \forall integer i; total_at(\result, i) == -total_from_top(axis, i) &&
      total_from_top(\result, i) == -total_at(axis, i); */
struct dice_axis dice_ref_negate(struct dice_axis axis);

#endif
