#include "engine/regen/plan.h"

#include <math.h>

#define LARGEST_AMOUNT 32767.0
#define LARGEST_RATE 32767.0
#define HP_MS 6000.0
#define SP_MS 8000.0
#define SKILL_MS 10000.0
#define HERCULES_SHORTEST_MS 1000.0
#define HIGH_INT 120.0
#define NO_SKILLS_PERCENT 90

/* One pool's view of a character. */
struct side {
    const struct regen_rules *rules;
    const struct regen_character *who;
    const struct regen_stat *stat;
    bool is_hp;
    bool heavy;
    bool sits;
    bool walks;
};

static double part(int64_t whole, double divisor)
{
    return floor((double)whole / divisor);
}

static double scaled(double amount, double percent)
{
    return floor(amount * percent / 100);
}

static double configured(int64_t setting, double shipped)
{
    return setting ? (double)setting : shipped;
}

static bool is_past(const struct regen_rules *rules, const struct regen_character *who,
                    int64_t percent)
{
    double spare = (double)who->max_weight * (double)percent - (double)who->weight * 100;
    return spare < 0 || (spare == 0 && !rules->over_only);
}

static double level_amount(double per_level, int64_t level, double maximum)
{
    return fmin(LARGEST_AMOUNT, floor((double)level * (per_level * 500 + maximum) / 500));
}

static double hp_amount(const struct side *side)
{
    double lumps = part(side->stat->maximum, 200);
    if (side->rules->model == REGEN_HERCULES || lumps == 0)
        lumps += 1;
    return fmin(LARGEST_AMOUNT,
                scaled(lumps + part(side->who->vit, 5), (double)side->stat->percent));
}

static double sp_amount(const struct side *side)
{
    double intelligence = (double)side->who->intelligence;
    double amount = 1 + floor(intelligence / 6) + part(side->stat->maximum, 100);
    if (intelligence >= HIGH_INT)
        amount += 4 + floor((intelligence - HIGH_INT) / 2);
    amount = scaled(amount, (double)side->stat->percent);
    /* Meditatio only raises the amount, so rAthena's clamp before it changes nothing. */
    amount = scaled(amount, 100 + 3 * (double)side->who->meditatio);
    if (amount == 0 && side->who->meditatio > 0 && side->rules->model == REGEN_RATHENA)
        return 1;
    return fmin(LARGEST_AMOUNT, amount);
}

static void pace_rathena(struct regen_plan *plan, const struct side *side, double base)
{
    const struct regen_character *who = side->who;
    double relaxing = side->is_hp && who->tension_relax && !side->heavy ? 200 : 0;
    double singing = !side->is_hp && who->magnificat ? 100 : 0;
    double rate = (double)side->stat->rate + relaxing + singing;
    plan->interval = floor(base * 100 / (rate * (1 + side->sits + who->castle)));
    plan->skill_percent = (double)side->stat->skill_rate + relaxing;
    plan->cadence_interval = plan->skill_interval;
    plan->cadence_percent = side->heavy && !who->tension_relax ? 50 : 100;
    plan->stamps = true;
}

static void pace_hercules(struct regen_plan *plan, const struct side *side, double base)
{
    const struct regen_character *who = side->who;
    double relaxing = side->is_hp && who->tension_relax && !side->heavy ? 3 : 1;
    int doublings = (!side->is_hp && who->magnificat) + who->castle;
    double rate = fmin(LARGEST_RATE, ldexp((double)side->stat->rate * relaxing, doublings));
    double skill_rate = (double)side->stat->skill_rate * relaxing;
    double shortest = configured(side->rules->intervals.shortest, HERCULES_SHORTEST_MS);
    plan->interval = fmax(shortest, floor(base * 100 / ldexp(rate, side->sits)));
    plan->cadence_interval = ldexp(fmax(shortest, plan->skill_interval), side->heavy);
    plan->cadence_percent = 100;
    plan->skill_interval = fmax(shortest, floor(plan->skill_interval * 100 / skill_rate));
    plan->spills = !side->is_hp && (who->maximize_power || who->dancing);
    plan->borrows = side->is_hp && side->heavy && who->tension_relax;
}

/* `base` is what the bonus is a percentage of. */
static struct regen_drip plan_drip(const struct side *side, struct regen_item item, double base)
{
    double stated = (double)item.amount;
    bool is_refused = side->is_hp && side->who->berserk;
    return (struct regen_drip){stated, is_refused ? 0 : scaled(base, stated),
                               stated > 0 ? (double)item.interval : 0};
}

static bool is_stopped(const struct regen_character *who)
{
    if (who->poisoned && !who->slow_poison)
        return true;
    return who->playing_dead || who->berserk || who->bleeding || who->cloaked || who->hiding;
}

static void plan_emulator(struct regen_plan *plan, const struct side *side)
{
    const struct regen_character *who = side->who;
    bool is_rathena = side->rules->model == REGEN_RATHENA;
    double base = side->is_hp ? configured(side->rules->intervals.hp, HP_MS)
                              : configured(side->rules->intervals.sp, SP_MS);
    (is_rathena ? pace_rathena : pace_hercules)(plan, side, base);
    plan->drips[REGEN_FLAT_DRIP] = plan_drip(side, side->stat->item, 100);
    if (is_rathena)
        plan->drips[REGEN_PERCENT_DRIP] = plan_drip(side, side->stat->share, plan->maximum);
    bool strolls = side->is_hp && side->walks && who->moving_recovery;
    if (strolls)
        plan->interval *= 2;
    plan->amount = side->is_hp ? hp_amount(side) : sp_amount(side);
    plan->skill_amount = level_amount(side->is_hp ? 5 : 3, side->stat->skill, plan->maximum);
    plan->cadence_amount = level_amount(side->is_hp ? 4 : 2, who->cadence, plan->maximum);
    if (is_stopped(who))
        return;
    bool both_count = is_rathena && who->cadence + side->stat->skill > 0;
    plan->cadence_on = side->sits && (both_count || who->cadence > 0);
    bool relieved = who->tension_relax && (side->is_hp || is_rathena);
    if (side->heavy && !relieved)
        return;
    plan->skill_on = !side->walks && (both_count || side->stat->skill > 0);
    plan->natural_on =
        side->is_hp ? !side->walks || strolls : !(who->dancing || who->maximize_power);
}

static void plan_accumulator(struct regen_plan *plan, const struct side *side)
{
    const struct regen_character *who = side->who;
    double divisor = side->is_hp ? 3000 - (15 * (double)who->vit + 14 * (double)who->base_level)
                                 : 7500 - 60 * (double)who->intelligence;
    divisor = floor(fmax(divisor, 300) / (1 + side->sits));
    plan->speed = floor((1e6 + divisor) / divisor);
    plan->natural_on = !side->heavy && !(side->is_hp && side->walks);
}

static void plan_forum(struct regen_plan *plan, const struct side *side)
{
    double intelligence = (double)side->who->intelligence;
    bool is_rate = side->rules->model == REGEN_FORUM_RATE;
    plan->interval = (is_rate ? 7520 : 7540) - 60 * intelligence;
    if (is_rate && side->rules->rate_is_standing)
        plan->interval /= 2;
    plan->speed = 1 + side->sits;
}

static void plan_thai(struct regen_plan *plan, const struct side *side)
{
    double counted = side->is_hp && side->rules->hp_skill_from_maximum ? plan->maximum : 0;
    plan->skill_amount = level_amount(side->is_hp ? 5 : 3, side->stat->skill, counted);
    bool overloaded = is_past(side->rules, side->who, NO_SKILLS_PERCENT);
    plan->skill_on = side->stat->skill > 0 && !side->walks &&
                     (!overloaded || side->rules->overloaded_skill_heals) &&
                     !(side->heavy && side->rules->overweight_stops_skill);
}

struct regen_plan regen_engine_plan(const struct regen_rules *rules,
                                    const struct regen_character *who, bool is_hp)
{
    struct side side = {
        .rules = rules,
        .who = who,
        .stat = is_hp ? &who->hp : &who->sp,
        .is_hp = is_hp,
        .heavy = is_past(rules, who, rules->weight_percent),
        .sits = who->posture == REGEN_SITTING,
        .walks = who->posture == REGEN_WALKING,
    };
    struct regen_plan plan = {.maximum = (double)side.stat->maximum,
                              .skill_interval = configured(rules->intervals.skill, SKILL_MS),
                              .skill_percent = 100};
    if (rules->model == REGEN_RATHENA || rules->model == REGEN_HERCULES)
        plan_emulator(&plan, &side);
    else if (rules->model == REGEN_ATHENA_2003)
        plan_accumulator(&plan, &side);
    else if (rules->model == REGEN_THAI_2003)
        plan_thai(&plan, &side);
    else
        plan_forum(&plan, &side);
    return plan;
}
