#include "ref/regen/channels.h"

#define SKILL_INTERVAL 10000

struct regen_channel regen_ref_natural(struct regen_rules rules, struct regen_character who,
                                       enum regen_kind kind, int64_t dt)
{
    bool known = rules.model == REGEN_RATHENA || rules.model == REGEN_HERCULES;
    bool runs = known && regen_ref_natural_runs(rules, who, kind);
    int64_t interval = regen_ref_natural_interval(rules, who, kind);
    int64_t amount = regen_ref_natural_amount(rules.model, who, kind);
    struct regen_channel channel = {runs, dt, interval, amount};
    return channel;
}

struct regen_channel regen_ref_skill(struct regen_rules rules, struct regen_character who,
                                     enum regen_kind kind, int64_t dt)
{
    bool runs = regen_ref_skill_runs(rules, who, kind);
    int64_t amount = regen_ref_skill_amount(rules, who, kind);
    int64_t rate = regen_ref_skill_rate(rules, who, kind);
    int64_t gain = rules.model == REGEN_RATHENA ? regen_ref_percent_of(dt, rate) : dt;
    int64_t cost = SKILL_INTERVAL;
    if (rules.model == REGEN_HERCULES)
        cost = regen_ref_shorten(SKILL_INTERVAL, rate, 1);
    struct regen_channel channel = {runs, gain, cost > 1000 ? cost : 1000, amount};
    return channel;
}

struct regen_channel regen_ref_seated(struct regen_rules rules, struct regen_character who,
                                      enum regen_kind kind, int64_t dt)
{
    bool known = rules.model == REGEN_RATHENA || rules.model == REGEN_HERCULES;
    bool blocked = regen_ref_status_blocks(who);
    bool runs = known && who.cadence > 0 && who.posture == REGEN_SITTING && !blocked;
    int64_t gain = regen_ref_loaded_to(rules, who, rules.weight_percent) ? dt / 2 : dt;
    int64_t amount = regen_ref_cadence_amount(who, kind);
    struct regen_channel channel = {runs, gain, SKILL_INTERVAL, amount};
    return channel;
}

struct regen_channel regen_ref_forum(struct regen_rules rules, struct regen_character who,
                                     int64_t ms)
{
    int64_t interval = regen_ref_forum_interval(rules, who.intelligence);
    struct regen_channel channel = {true, who.posture == REGEN_SITTING ? 2 * ms : ms, interval, 1};
    return channel;
}
