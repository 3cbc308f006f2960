#include "engine/regen/gauge.h"

#include <math.h>

#define CADENCE_MS 10000.0
#define GRACE_MS 250.0
#define POINT_UNITS 4000.0
#define CYCLE_TICKS 4.0

/* A gauge after some firings with no maximum in the way. */
struct outlook {
    struct regen_gauge gauge;
    double natural_points;
    double skill_points;
};

void regen_gauge_add(struct regen_gauge *gauge, double points)
{
    gauge->points = fmin(gauge->plan.maximum, gauge->points + points);
}

/* Returns how many whole `cost` the counter then holds, and leaves it the rest. */
static double wind(double *counter, double gain, double cost)
{
    double turns = floor((*counter + gain) / cost);
    *counter += gain - turns * cost;
    return turns;
}

/* Returns how many times it pays. */
static double restamp(struct regen_gauge *gauge, struct regen_firings firings)
{
    if (!gauge->plan.natural_on) {
        gauge->natural = firings.from + firings.count * firings.gap;
        return 0;
    }
    double wait = gauge->plan.interval - GRACE_MS;
    double first = fmax(1, ceil((gauge->natural + wait - firings.from) / firings.gap));
    if (first > firings.count)
        return 0;
    double stride = fmax(1, ceil(wait / firings.gap));
    double repeats = floor((firings.count - first) / stride);
    gauge->natural = firings.from + (first + repeats * stride) * firings.gap;
    return 1 + repeats;
}

static struct outlook look_ahead(const struct regen_gauge *gauge, struct regen_firings firings,
                                 double count, bool stamps)
{
    const struct regen_plan *plan = &gauge->plan;
    struct outlook outlook = {.gauge = *gauge};
    struct regen_gauge *after = &outlook.gauge;
    firings.count = count;
    if (plan->cadence_on) {
        double gain = count * floor(firings.gap * plan->cadence_percent / 100);
        after->points += plan->cadence_amount * wind(&after->cadence, gain, CADENCE_MS);
    }
    if (stamps)
        outlook.natural_points = plan->amount * restamp(after, firings);
    else if (plan->natural_on)
        outlook.natural_points =
            plan->amount * wind(&after->natural, count * firings.gap, plan->interval);
    if (plan->skill_on) {
        double gain = count * floor(firings.gap * plan->skill_percent / 100);
        outlook.skill_points = plan->skill_amount * wind(&after->skill, gain, plan->skill_interval);
    }
    after->points += outlook.natural_points + outlook.skill_points;
    return outlook;
}

/* The first of the firings after which the pool is full, given that it is after the last. */
static double find_filling(const struct regen_gauge *gauge, struct regen_firings firings,
                           bool stamps)
{
    double wanting = 0;
    double full = firings.count;
    while (full - wanting > 1) {
        double middle = floor((wanting + full) / 2);
        if (look_ahead(gauge, firings, middle, stamps).gauge.points < gauge->plan.maximum)
            wanting = middle;
        else
            full = middle;
    }
    return full;
}

static void pass(struct regen_firings *firings, double count)
{
    firings->from += count * firings->gap;
    firings->count -= count;
}

/* Plays up to the firing that fills the pool, and takes those from `firings`. */
static void fill(struct regen_gauge *gauge, struct regen_firings *firings, bool stamps)
{
    double before = find_filling(gauge, *firings, stamps) - 1;
    if (before > 0)
        *gauge = look_ahead(gauge, *firings, before, stamps).gauge;
    pass(firings, before);
    struct outlook last = look_ahead(gauge, *firings, 1, stamps);
    pass(firings, 1);
    if (last.natural_points > 0 && last.gauge.points - last.skill_points > gauge->plan.maximum)
        last.gauge.skill = gauge->skill;
    *gauge = last.gauge;
    gauge->points = gauge->plan.maximum;
}

void regen_gauge_fire(struct regen_gauge *gauge, struct regen_firings firings, bool stamps)
{
    if (firings.count > 0 && gauge->points < gauge->plan.maximum) {
        struct regen_gauge after = look_ahead(gauge, firings, firings.count, stamps).gauge;
        if (after.points < gauge->plan.maximum) {
            *gauge = after;
            return;
        }
        fill(gauge, &firings, stamps);
    }
    if (stamps && firings.count > 0)
        restamp(gauge, firings);
}

void regen_gauge_accumulate(struct regen_gauge *gauge, const struct regen_rules *rules,
                            double first, double last, bool alive)
{
    double gain = alive && gauge->plan.natural_on ? gauge->plan.speed : 0;
    if (gain == 0 && rules->blocked_resets)
        gauge->natural = 0;
    double first_payout = ceil(first / CYCLE_TICKS) * CYCLE_TICKS;
    double last_payout = floor(last / CYCLE_TICKS) * CYCLE_TICKS;
    if (last < first_payout) {
        gauge->natural += gain * (last - first + 1);
        return;
    }
    double points = wind(&gauge->natural, gain * (first_payout - first + 1), POINT_UNITS);
    double cycles = (last_payout - first_payout) / CYCLE_TICKS;
    if (rules->drops_remainder) {
        points += cycles * floor(gain * CYCLE_TICKS / POINT_UNITS);
        gauge->natural = 0;
    } else {
        points += wind(&gauge->natural, gain * CYCLE_TICKS * cycles, POINT_UNITS);
    }
    gauge->natural += gain * (last - last_payout);
    if (alive)
        regen_gauge_add(gauge, points);
}

void regen_gauge_flow(struct regen_gauge *gauge, double ms)
{
    regen_gauge_add(gauge, wind(&gauge->natural, ms * gauge->plan.speed, gauge->plan.interval));
}
