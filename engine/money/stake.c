/* Which stakes may be placed (D5, D21), and the cap on each (D10, D25). */
#include "engine/money/money.h"

static bool is_in_range(const struct money_engine *money, const struct money_units *stake)
{
    if (money->rules.has_stake_step && !money_units_are_multiple(stake, &money->stake_step))
        return false;
    return money_units_compare(stake, &money->stakes[0]) >= 0 &&
           (money->rules.stakes_have_no_max || money_units_compare(stake, &money->stakes[1]) <= 0);
}

static bool is_offered(const struct money_engine *money, const struct money_units *stake)
{
    if (money->rules.stakes_are_range)
        return is_in_range(money, stake);
    for (size_t i = 0; i < money->rules.stake_count; i++)
        if (money_units_compare(stake, &money->stakes[i]) == 0)
            return true;
    return false;
}

static double estimate_cap(const struct money_engine *money, double stake)
{
    double cap = money->cap.estimate;
    if (money->rules.cap_basis == MONEY_CAP_MULTIPLE)
        return cap * stake;
    return money->rules.cap_basis == MONEY_CAP_PROFIT ? cap + stake : cap;
}

bool money_engine_read_stake(const struct money_engine *money, struct money_stake *stake,
                             const struct money_engine_wallet *wallet, const struct amount *amount)
{
    if (!money_units_count(&stake->units, amount, &money->rules.unit) ||
        !is_offered(money, &stake->units))
        return false;
    stake->estimate = money_units_estimate(&stake->units);
    stake->cap = estimate_cap(money, stake->estimate);
    return money_units_compare(&stake->units, &wallet->balance) <= 0;
}

double money_engine_cap_multiplier(const struct money_engine *money)
{
    const struct money_units *smallest = &money->stakes[0];
    for (size_t i = 1; i < money->rules.stake_count; i++)
        if (money_units_compare(&money->stakes[i], smallest) < 0)
            smallest = &money->stakes[i];
    double stake = money_units_estimate(smallest);
    return estimate_cap(money, stake) / stake;
}
