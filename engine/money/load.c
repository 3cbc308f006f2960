/* Loading money rules: checks, amounts in units, and the carry's common denominator. */
#include "engine/money/money.h"

static const char *check(const struct money_rules *rules)
{
    if (!money_is_positive(&rules->unit))
        return "the unit must be above 0";
    if (rules->cap_mode != MONEY_CAP_NONE && !money_is_positive(&rules->cap))
        return "the cap must be above 0";
    if (rules->rounds_multiplier &&
        (!money_is_positive(&rules->multiplier_step) || rules->multiplier_mode == MONEY_CARRY))
        return "multiplier rounding needs a step above 0 and a mode other than carry";
    if (rules->has_min_multiplier && !money_is_positive(&rules->min_multiplier))
        return "min_multiplier must be above 0";
    if (rules->balance_shows_carry && rules->settlement != MONEY_CARRY)
        return "a balance can show a carry only under carry settlement";
    if (rules->stake_count == 0 || rules->stake_count > MONEY_MAX_STAKES ||
        (rules->stakes_are_range && rules->stake_count != 2))
        return "the stakes must be a range or a list of 1 to 256";
    return NULL;
}

void money_ratio_load(struct money_ratio *ratio, const struct amount *amount)
{
    money_widen(&ratio->exact, amount);
    ratio->estimate = wide_ratio(&ratio->exact.num, &ratio->exact.den);
}

static void load_cap(struct money_ratio *cap, const struct money_rules *rules)
{
    money_widen(&cap->exact, &rules->cap);
    if (rules->cap_basis != MONEY_CAP_MULTIPLE) {
        money_divide_by_unit(&cap->exact, &rules->unit);
        wide_reduce(&cap->exact);
    }
    cap->estimate = wide_ratio(&cap->exact.num, &cap->exact.den);
}

static bool load_stake(struct money_units *units, const struct amount *stake,
                       const struct money_rules *rules)
{
    return money_is_positive(stake) && money_units_count(units, stake, &rules->unit);
}

static const char *load_units(struct money_engine *money, const struct money_rules *rules)
{
    for (size_t i = 0; i < rules->stake_count; i++)
        if (!load_stake(&money->stakes[i], &rules->stakes[i], rules))
            return "a stake is not a whole number of units above 0";
    if (rules->has_stake_step && !load_stake(&money->stake_step, &rules->stake_step, rules))
        return "stakes.step is not a whole number of units above 0";
    if (!money_units_count(&money->wallet_start, &rules->wallet_start, &rules->unit) ||
        !money_units_count(&money->restore_to, &rules->restore_to, &rules->unit))
        return "a wallet amount is not a whole number of units";
    if (words_used(rules->restore_below.den, AMOUNT_WORDS) == 0)
        return "the restore threshold has a zero denominator";
    if (!money_units_count(&money->restore_below, &rules->restore_below, &rules->unit))
        money_units_add_word(&money->restore_below, 1);
    return NULL;
}

const char *money_engine_load(struct money_engine *money, const struct money_rules *rules)
{
    const char *refusal = check(rules);
    if (refusal != NULL)
        return refusal;
    struct money_ratio unit;
    money_ratio_load(&unit, &rules->unit);
    money->unit_estimate = unit.estimate;
    money->rules = *rules;
    if (rules->cap_mode != MONEY_CAP_NONE)
        load_cap(&money->cap, rules);
    if (rules->rounds_multiplier)
        money_ratio_load(&money->step, &rules->multiplier_step);
    if (rules->has_min_multiplier)
        money_ratio_load(&money->minimum, &rules->min_multiplier);
    wide_set(&money->denominator, 1);
    return load_units(money, rules);
}

bool money_engine_cover(struct money_engine *money, const struct wide *denominator)
{
    struct wide_fraction missing;
    wide_copy(&missing.num, denominator);
    wide_copy(&missing.den, &money->denominator);
    wide_reduce(&missing);
    wide_multiply(&money->denominator, &money->denominator, &missing.num);
    return money->denominator.size <= MONEY_CARRY_WORDS;
}

void money_engine_share(const struct money_engine *money, struct wide *share,
                        const struct wide_fraction *ratio)
{
    struct wide zero;
    wide_divide(share, &zero, &money->denominator, &ratio->den);
    wide_multiply(share, share, &ratio->num);
    wide_pad(share, money->denominator.size);
}

bool money_engine_finish(struct money_engine *money)
{
    struct wide *denominator = &money->denominator;
    struct money_ratio *paid[3];
    size_t count = 0;
    if (money->rules.settlement == MONEY_CARRY) {
        if (money->rules.rounds_multiplier)
            paid[count++] = &money->step;
        if (money->rules.has_min_multiplier)
            paid[count++] = &money->minimum;
        if (money->rules.cap_mode == MONEY_CAP_CLAMP)
            paid[count++] = &money->cap;
    }
    for (size_t i = 0; i < count; i++)
        wide_multiply(denominator, denominator, &paid[i]->exact.den);
    for (size_t i = 0; i < count; i++)
        money_engine_share(money, &paid[i]->share, &paid[i]->exact);
    money->denominator_leading = words_leading(denominator->word, denominator->size);
    return denominator->size <= MONEY_CARRY_WORDS;
}
