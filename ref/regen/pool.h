/* One pool, HP or SP, through one firing of the timer. */
#ifndef REF_REGEN_POOL_H
#define REF_REGEN_POOL_H

#include "ref/regen/channels.h"

#define REGEN_REF_UNITS_PER_POINT 4000

/* rAthena's timestamp is kept as the time waited since it, in `natural`. */
struct regen_pool {
    int64_t points;
    int64_t natural;
    int64_t skill;
    int64_t seated;
};

/* What a channel owes, before the cut to the maximum, and its counter afterwards. */
struct regen_payout {
    int64_t due;
    int64_t counter;
};

/*@ predicate counter_ok(integer counter) = 0 <= counter <= REGEN_REF_MAX_INTERVAL;
    predicate pool_ok(struct regen_pool pool, integer maximum) =
      0 <= pool.points <= maximum <= REGEN_MAX_POINTS && counter_ok(pool.natural) &&
      counter_ok(pool.skill) && counter_ok(pool.seated);

    logic integer counted_due(integer counter, struct regen_channel channel) =
      channel.runs ? (counter + channel.gain) / channel.cost * channel.amount : 0;
    logic integer counted_left(integer counter, struct regen_channel channel) =
      channel.runs ? (counter + channel.gain) % channel.cost : counter;

    logic boolean stamp_is_due(integer waited, struct regen_channel channel) =
      channel.cost - 250 <= waited + channel.gain;
    logic integer stamped_due(integer waited, struct regen_channel channel) =
      channel.runs && stamp_is_due(waited, channel) ? channel.amount : 0;
    logic integer stamped_left(integer waited, struct regen_channel channel) =
      channel.runs && !stamp_is_due(waited, channel) ? waited + channel.gain : 0; */

/*@ requires counter_ok(counter) && channel_ok(channel);
    assigns \nothing;
    ensures R25_R28_once_per_cost: \result.due == counted_due(counter, channel);
    ensures R26_R30_remainder_or_pause: \result.counter == counted_left(counter, channel);
    ensures counter_ok(\result.counter) && 0 <= \result.due <= 10000000000000; */
struct regen_payout regen_ref_count(int64_t counter, struct regen_channel channel);

/*@ requires 0 <= points <= maximum <= REGEN_MAX_POINTS && 0 <= due <= 100000000000000;
    assigns \nothing;
    ensures R19_cut_to_the_maximum: \result == \min(maximum, points + due); */
int64_t regen_ref_heal(int64_t points, int64_t maximum, int64_t due);

/* `stamped` is rAthena's natural timer. */
/*@ requires pool_ok(pool, maximum);
    requires channel_ok(seated) && channel_ok(natural) && channel_ok(skill);
    assigns \nothing;
    ensures R19_never_past_the_maximum: pool_ok(\result, maximum) && pool.points <= \result.points;
    behavior full:
      assumes pool.points == maximum;
      ensures R27_natural:
        \result.natural == (stamped ? stamped_left(pool.natural, natural) : pool.natural);
      ensures R27_skills_pause: \result.skill == pool.skill && \result.seated == pool.seated;
    behavior wanting:
      assumes pool.points != maximum;
      ensures R31_seated: \result.seated == counted_left(pool.seated, seated);
      ensures R25_R26_natural: \result.natural ==
        (stamped ? stamped_left(pool.natural, natural) : counted_left(pool.natural, natural));
      ensures R19_R30_A2_in_order:
        \let owed = \min(maximum, pool.points + counted_due(pool.seated, seated)) +
          (stamped ? stamped_due(pool.natural, natural) : counted_due(pool.natural, natural));
        owed > maximum ? \result.points == maximum && \result.skill == pool.skill :
          \result.points == \min(maximum, owed + counted_due(pool.skill, skill)) &&
          \result.skill == counted_left(pool.skill, skill);
    complete behaviors;
    disjoint behaviors; */
struct regen_pool regen_ref_fire(struct regen_pool pool, int64_t maximum, bool stamped,
                                 struct regen_channel seated, struct regen_channel natural,
                                 struct regen_channel skill);

/* One tick of an accumulator, which is blocked if it gains 0. `pays` marks every fourth. */
/*@ requires 0 <= units <= 30000 && 0 <= gain <= REGEN_REF_MAX_UNITS;
    assigns \nothing;
    ensures 0 <= \result.due <= 10 && 0 <= \result.counter <= units + gain;
    ensures R8_R10_no_unit_is_lost: !rules.blocked_resets && !rules.drops_remainder ==>
      4000 * \result.due + \result.counter == units + gain;
    ensures R8_every_whole_point: pays ==> \result.counter < 4000;
    ensures R8_R10_by_reading:
      \let held = gain == 0 && rules.blocked_resets ? 0 : units + gain;
      \result.due == (pays ? held / 4000 : 0) &&
      \result.counter == (!pays ? held : rules.drops_remainder ? 0 : held % 4000); */
struct regen_payout regen_ref_accumulate(struct regen_rules rules, int64_t units, int64_t gain,
                                         bool pays);

#endif
