#include "ref/regen/pool.h"

/* rAthena pays up to half a tick early. */
#define EARLY_MS 250

struct regen_payout regen_ref_count(int64_t counter, struct regen_channel channel)
{
    struct regen_payout payout = {0, counter};
    if (!channel.runs)
        return payout;
    int64_t total = counter + channel.gain;
    int64_t times = total / channel.cost;
    //@ assert 0 <= times <= total;
    //@ assert 0 <= times * channel.amount <= times * REGEN_REF_MAX_AMOUNT;
    payout.due = times * channel.amount;
    payout.counter = total % channel.cost;
    return payout;
}

/*@ requires counter_ok(waited) && channel_ok(channel);
    assigns \nothing;
    ensures R25_pays_once: \result.due == stamped_due(waited, channel);
    ensures R25_R26_restarts: \result.counter == stamped_left(waited, channel);
    ensures counter_ok(\result.counter) && 0 <= \result.due <= REGEN_REF_MAX_AMOUNT; */
static struct regen_payout stamp(int64_t waited, struct regen_channel channel)
{
    struct regen_payout payout = {0, 0};
    if (!channel.runs)
        return payout;
    if (channel.cost - EARLY_MS <= waited + channel.gain)
        payout.due = channel.amount;
    else
        payout.counter = waited + channel.gain;
    return payout;
}

int64_t regen_ref_heal(int64_t points, int64_t maximum, int64_t due)
{
    return points + due < maximum ? points + due : maximum;
}

struct regen_pool regen_ref_fire(struct regen_pool pool, int64_t maximum, bool stamped,
                                 struct regen_channel seated, struct regen_channel natural,
                                 struct regen_channel skill)
{
    struct regen_payout second =
        stamped ? stamp(pool.natural, natural) : regen_ref_count(pool.natural, natural);
    if (pool.points == maximum) {
        pool.natural = stamped ? second.counter : pool.natural;
        return pool;
    }
    struct regen_payout first = regen_ref_count(pool.seated, seated);
    struct regen_payout third = regen_ref_count(pool.skill, skill);
    int64_t owed = regen_ref_heal(pool.points, maximum, first.due) + second.due;
    struct regen_pool after = {maximum, second.counter, pool.skill, first.counter};
    if (owed > maximum)
        return after;
    after.points = regen_ref_heal(owed, maximum, third.due);
    after.skill = third.counter;
    return after;
}

struct regen_payout regen_ref_accumulate(struct regen_rules rules, int64_t units, int64_t gain,
                                         bool pays)
{
    int64_t held = gain == 0 && rules.blocked_resets ? 0 : units + gain;
    struct regen_payout payout = {0, held};
    if (!pays)
        return payout;
    payout.due = held / REGEN_REF_UNITS_PER_POINT;
    payout.counter = rules.drops_remainder ? 0 : held % REGEN_REF_UNITS_PER_POINT;
    return payout;
}
