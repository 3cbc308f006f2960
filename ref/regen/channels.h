/* R1: each source of recovery, as it stands at one firing of the timer. */
#ifndef REF_REGEN_CHANNELS_H
#define REF_REGEN_CHANNELS_H

#include "ref/regen/amounts.h"
#include "ref/regen/timers.h"

#define REGEN_REF_MAX_GAIN 200000000

/* While it runs, its counter gains `gain`, and each `cost` pays `amount`. */
struct regen_channel {
    bool runs;
    int64_t gain;
    int64_t cost;
    int64_t amount;
};

/*@ predicate channel_ok(struct regen_channel channel) =
      0 <= channel.gain <= REGEN_REF_MAX_GAIN && 1 <= channel.cost <= REGEN_REF_MAX_INTERVAL &&
      0 <= channel.amount <= REGEN_REF_MAX_AMOUNT;
    predicate firing_ok(struct regen_rules rules, struct regen_character who, integer dt) =
      rules_ok(rules) && character_ok(who) && 0 <= dt <= REGEN_MAX_GAP; */

/*@ requires firing_ok(rules, who, dt);
    assigns \nothing;
    ensures channel_ok(\result);
    ensures R21_R39_runs: \result.runs <==> is_emulator(rules) && natural_runs(rules, who, kind);
    ensures R25_pace: \result.gain == dt && \result.cost == natural_interval(rules, who, kind);
    ensures R23_same_amount: \result.amount == natural_amount(rules.model, who, kind); */
struct regen_channel regen_ref_natural(struct regen_rules rules, struct regen_character who,
                                       enum regen_kind kind, int64_t dt);

/*@ requires firing_ok(rules, who, dt);
    assigns \nothing;
    ensures channel_ok(\result);
    ensures R30_runs: \result.runs <==> skill_runs(rules, who, kind);
    ensures R28_R32_gain: \result.gain ==
      (rules.model == REGEN_RATHENA ? percent_of(dt, skill_rate(rules, who, kind)) : dt);
    ensures R15_R28_R33_cost: \result.cost == (rules.model == REGEN_HERCULES ?
      \max(1000, shortened(10000, skill_rate(rules, who, kind), 1)) : 10000);
    ensures \result.amount == skill_amount(rules, who, kind); */
struct regen_channel regen_ref_skill(struct regen_rules rules, struct regen_character who,
                                     enum regen_kind kind, int64_t dt);

/*@ requires firing_ok(rules, who, dt);
    assigns \nothing;
    ensures channel_ok(\result);
    ensures R31_A4_runs: \result.runs <==>
      is_emulator(rules) && who.cadence > 0 && who.posture == REGEN_SITTING && !status_blocks(who);
    ensures R31_A4_half_speed: \result.gain == (overweight(rules, who) ? dt / 2 : dt);
    ensures R31_pay: \result.cost == 10000 && \result.amount == cadence_amount(who, kind); */
struct regen_channel regen_ref_seated(struct regen_rules rules, struct regen_character who,
                                      enum regen_kind kind, int64_t dt);

/* A forum estimate has no timer, so `ms` is any stretch of time. */
/*@ requires 0 <= who.intelligence <= REGEN_REF_MAX_FORUM_INT && 0 <= ms <= REGEN_MAX_TIME;
    assigns \nothing;
    ensures channel_ok(\result);
    ensures R2_sitting_twice_as_fast: \result.gain == (who.posture == REGEN_SITTING ? 2 * ms : ms);
    ensures A7_one_sp_at_a_time: \result.runs && \result.amount == 1 &&
      \result.cost == forum_interval(rules, who.intelligence); */
struct regen_channel regen_ref_forum(struct regen_rules rules, struct regen_character who,
                                     int64_t ms);

#endif
