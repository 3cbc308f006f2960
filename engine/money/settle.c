/* Doubles decide how many units to pay. Knowing that, the exact carry follows by multiplication
 * alone, and the long division is left to the fallback. */
#include "engine/money/money.h"

/* The return before settlement. Exactly, it is share * stake * steps over the common denominator,
 * unless it is the cap. */
struct gross {
    double units;
    const uint64_t *share;
    uint64_t steps;
    bool is_cap;
};

static bool round_multiplier(const struct money_engine *money, struct gross *gross, double stake,
                             double multiplier)
{
    double step = money->step.estimate;
    if (!money_estimate_round(&gross->steps, multiplier / step, money->rules.multiplier_mode))
        return false;
    gross->share = money->step.share.word;
    gross->units = money_estimate_count(gross->steps) * step * stake;
    return true;
}

static bool raise_to_minimum(const struct money_engine *money, struct gross *gross, double stake)
{
    double least = money->minimum.estimate * stake;
    enum money_side side = money_estimate_compare(gross->units, least);
    if (side == MONEY_BELOW)
        *gross = (struct gross){least, money->minimum.share.word, 1, false};
    return side != MONEY_IN_DOUBT;
}

static bool clamp(struct gross *gross, double cap)
{
    enum money_side side = money_estimate_compare(gross->units, cap);
    if (side == MONEY_ABOVE) {
        gross->is_cap = true;
        gross->units = cap;
    }
    return side != MONEY_IN_DOUBT;
}

static bool estimate_gross(const struct money_engine *money, struct gross *gross,
                           const struct money_stake *stake, double multiplier)
{
    const struct money_rules *rules = &money->rules;
    gross->units = multiplier * stake->estimate;
    if (rules->rounds_multiplier && !round_multiplier(money, gross, stake->estimate, multiplier))
        return false;
    if (rules->has_min_multiplier && !raise_to_minimum(money, gross, stake->estimate))
        return false;
    return rules->cap_mode != MONEY_CAP_CLAMP || clamp(gross, stake->cap);
}

static void add_cap_to_carry(const struct money_engine *money, uint64_t *carry, uint64_t stake)
{
    enum money_cap_basis basis = money->rules.cap_basis;
    unsigned size = money->denominator.size;
    words_add_multiple(carry, money->cap.share.word, size, basis == MONEY_CAP_MULTIPLE ? stake : 1);
    if (basis == MONEY_CAP_PROFIT)
        words_add_multiple(carry, money->denominator.word, size, stake);
}

/* The carry's words wrap on the way, but the result lies below the denominator and so is exact.
 * False, with nothing changed, when a factor does not fit in a word. */
static bool update_carry(const struct money_engine *money, struct money_engine_wallet *wallet,
                         const struct money_units *stake, const struct gross *gross, uint64_t paid)
{
    unsigned size = money->denominator.size;
    uint64_t excess = 0;
    uint64_t times = word_multiply_add(&excess, stake->word[0], gross->steps, 0);
    if (stake->size > 1 || excess != 0)
        return false;
    if (gross->is_cap)
        add_cap_to_carry(money, wallet->carry, stake->word[0]);
    else
        words_add_multiple(wallet->carry, gross->share, size, times);
    words_subtract_multiple(wallet->carry, money->denominator.word, size, paid);
    money_engine_refresh_carry(money, wallet);
    return true;
}

static bool settle(const struct money_engine *money, struct money_engine_wallet *wallet,
                   uint64_t *paid, const struct money_units *stake, const struct gross *gross)
{
    if (money->rules.settlement != MONEY_CARRY)
        return money_estimate_round(paid, gross->units, money->rules.settlement);
    return money_estimate_floor(paid, gross->units + wallet->carry_estimate) &&
           update_carry(money, wallet, stake, gross, *paid);
}

bool money_engine_bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                       struct money_units *paid, const struct money_stake *stake, double multiplier,
                       const uint64_t *share)
{
    struct gross gross = {.share = share, .steps = 1};
    uint64_t whole = 0;
    if (!estimate_gross(money, &gross, stake, multiplier) ||
        !settle(money, wallet, &whole, &stake->units, &gross))
        return false;
    money_units_set(paid, whole);
    money_units_add_word(&wallet->balance, whole);
    return true;
}
