#include "ref/dice/axis.h"

struct dice_axis dice_ref_shift(struct dice_axis axis, int64_t modifier)
{
    return (struct dice_axis){axis.low + modifier, axis.high + modifier, axis.step};
}

struct dice_axis dice_ref_negate(struct dice_axis axis)
{
    return (struct dice_axis){-axis.high, -axis.low, axis.step};
}
