/* What one pool of a character earns, worked out once each time the character changes.
 *
 * Every double in this engine holds a whole number below 2^53. Sums and products are then exact, and
 * the floor of one correctly rounded quotient is the exact floor. So each formula divides once,
 * last: dividing first is what loses a millisecond in R32. */
#ifndef ENGINE_REGEN_PLAN_H
#define ENGINE_REGEN_PLAN_H

#include "spec/regen/types.h"

struct regen_plan {
    double maximum;
    bool natural_on;
    double amount;
    double interval;
    double speed; /* forum milliseconds, or accumulator units, gained at a time */
    bool skill_on;
    double skill_amount;
    double skill_interval;
    double skill_percent; /* of the time that passes */
    bool cadence_on;
    double cadence_amount;
    double cadence_percent;
};

struct regen_plan regen_engine_plan(const struct regen_rules *rules,
                                    const struct regen_character *who, bool is_hp);

#endif
