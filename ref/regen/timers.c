#include "ref/regen/timers.h"

bool regen_ref_loaded_to(struct regen_rules rules, struct regen_character who, int64_t percent)
{
    //@ assert 0 <= who.max_weight * percent <= who.max_weight * 100;
    int64_t limit = who.max_weight * percent;
    return rules.over_only ? who.weight * 100 > limit : who.weight * 100 >= limit;
}

bool regen_ref_weight_blocks(struct regen_rules rules, struct regen_character who,
                             enum regen_kind kind)
{
    if (who.tension_relax && (rules.model == REGEN_RATHENA || kind == REGEN_HP))
        return false;
    return regen_ref_loaded_to(rules, who, rules.weight_percent);
}

bool regen_ref_status_blocks(struct regen_character who)
{
    return who.hiding || who.cloaked || (who.poisoned && !who.slow_poison) || who.bleeding ||
           who.berserk || who.playing_dead;
}

bool regen_ref_natural_runs(struct regen_rules rules, struct regen_character who,
                            enum regen_kind kind)
{
    if (regen_ref_status_blocks(who) || regen_ref_weight_blocks(rules, who, kind))
        return false;
    if (kind == REGEN_HP)
        return who.posture != REGEN_WALKING || who.moving_recovery;
    return !who.dancing && !who.maximize_power;
}

bool regen_ref_skill_runs(struct regen_rules rules, struct regen_character who,
                          enum regen_kind kind)
{
    int64_t level = kind == REGEN_HP ? who.hp.skill : who.sp.skill;
    if (level == 0 || who.posture == REGEN_WALKING)
        return false;
    if (rules.model != REGEN_THAI_2003)
        return !regen_ref_status_blocks(who) && !regen_ref_weight_blocks(rules, who, kind);
    return !rules.overweight_stops_skill || !regen_ref_loaded_to(rules, who, rules.weight_percent);
}

bool regen_ref_accumulator_runs(struct regen_rules rules, struct regen_character who,
                                enum regen_kind kind)
{
    if (kind == REGEN_HP && who.posture == REGEN_WALKING)
        return false;
    return !regen_ref_loaded_to(rules, who, rules.weight_percent);
}

/*@ requires rules_ok(rules) && character_ok(who) && 1 <= rate <= REGEN_MAX_PERCENT;
    assigns \nothing;
    ensures R29_tension_relax: \result == relaxed(rules, who, rate);
    ensures 1 <= \result <= 30000; */
static int64_t relax(struct regen_rules rules, struct regen_character who, int64_t rate)
{
    if (!who.tension_relax || regen_ref_loaded_to(rules, who, rules.weight_percent))
        return rate;
    return rules.model == REGEN_RATHENA ? rate + 200 : 3 * rate;
}

int64_t regen_ref_natural_rate(struct regen_rules rules, struct regen_character who,
                               enum regen_kind kind)
{
    if (kind == REGEN_HP)
        return relax(rules, who, who.hp.rate);
    if (!who.magnificat)
        return who.sp.rate;
    return rules.model == REGEN_RATHENA ? who.sp.rate + 100 : 2 * who.sp.rate;
}

int64_t regen_ref_skill_rate(struct regen_rules rules, struct regen_character who,
                             enum regen_kind kind)
{
    return kind == REGEN_HP ? relax(rules, who, who.hp.skill_rate) : who.sp.skill_rate;
}

int64_t regen_ref_speed(struct regen_rules rules, struct regen_character who)
{
    int64_t speed = who.posture == REGEN_SITTING ? 2 : 1;
    if (!who.castle)
        return speed;
    return rules.model == REGEN_RATHENA ? speed + 1 : 2 * speed;
}

int64_t regen_ref_shorten(int64_t base, int64_t rate, int64_t speed)
{
    //@ assert rate <= rate * speed <= rate * 4;
    return base * 100 / (rate * speed);
}

int64_t regen_ref_natural_interval(struct regen_rules rules, struct regen_character who,
                                   enum regen_kind kind)
{
    int64_t rate = regen_ref_natural_rate(rules, who, kind);
    int64_t speed = regen_ref_speed(rules, who);
    int64_t interval = regen_ref_shorten(kind == REGEN_HP ? 6000 : 8000, rate, speed);
    if (rules.model != REGEN_RATHENA && interval < 1000)
        interval = 1000;
    if (kind == REGEN_HP && who.posture == REGEN_WALKING && who.moving_recovery)
        return 2 * interval;
    return interval;
}
