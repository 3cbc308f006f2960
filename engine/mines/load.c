/* Loading rules: checks, then ratios, money, supports, picks and the carry's denominator. */
#include "engine/mines/engine.h"

#include "engine/mines/loaded.h"
#include "engine/money/units.h"

#include <stdlib.h>

static const char *check_board(const struct mines_rules *spec)
{
    if (spec->cells < 2 || spec->cells > MINES_MAX_CELLS) {
        return "the board needs 2 to 64 cells";
    }
    for (unsigned hazards = 0; hazards <= MINES_MAX_CELLS; hazards++) {
        if (spec->hazards_offered[hazards] && (hazards == 0 || hazards >= spec->cells)) {
            return "a hazard count leaves no hazard or no safe cell";
        }
    }
    if (spec->support == MINES_SUPPORT_DISTINCT_PRIMES && spec->first_label != 1) {
        return "a distinct-primes support needs labels that start at 1";
    }
    return NULL;
}

static const char *check_amounts(const struct mines_rules *spec)
{
    if (!mines_engine_is_positive(&spec->rtp) || !mines_engine_is_positive(&spec->money.unit)) {
        return "the RTP and the unit must be above 0";
    }
    if (spec->money.cap_mode != MONEY_CAP_NONE && !mines_engine_is_positive(&spec->money.cap)) {
        return "the cap must be above 0";
    }
    if (spec->money.rounds_multiplier && (!mines_engine_is_positive(&spec->money.multiplier_step) ||
                                          spec->money.multiplier_mode == MONEY_CARRY)) {
        return "multiplier rounding needs a step above 0 and a mode other than carry";
    }
    if (spec->money.has_min_multiplier && !mines_engine_is_positive(&spec->money.min_multiplier)) {
        return "min_multiplier must be above 0";
    }
    if (spec->money.balance_shows_carry && spec->money.settlement != MONEY_CARRY) {
        return "a balance can show a carry only under carry settlement";
    }
    if (spec->money.stake_count == 0 || spec->money.stake_count > MONEY_MAX_STAKES ||
        (spec->money.stakes_are_range && spec->money.stake_count != 2)) {
        return "the stakes must be a range or a list of 1 to 256";
    }
    return NULL;
}

static void estimate_ratio(struct mines_engine_ratio *ratio)
{
    ratio->estimate = wide_ratio(&ratio->exact.num, &ratio->exact.den);
}

static void load_ratio(struct mines_engine_ratio *ratio, const struct amount *amount)
{
    mines_engine_widen_amount(&ratio->exact, amount);
    estimate_ratio(ratio);
}

static void load_cap(struct mines_engine_rules *rules, const struct mines_rules *spec)
{
    rules->cap_mode = spec->money.cap_mode;
    if (spec->money.cap_mode == MONEY_CAP_NONE) {
        return;
    }
    rules->cap_basis = spec->money.cap_basis;
    mines_engine_widen_amount(&rules->cap.exact, &spec->money.cap);
    if (spec->money.cap_basis != MONEY_CAP_MULTIPLE) {
        mines_engine_divide_by_unit(&rules->cap.exact, &spec->money.unit);
        wide_reduce(&rules->cap.exact);
    }
    estimate_ratio(&rules->cap);
}

static void load_payment(struct mines_engine_rules *rules, const struct mines_rules *spec)
{
    struct wide_fraction unit;
    mines_engine_widen_amount(&unit, &spec->money.unit);
    rules->unit = spec->money.unit;
    rules->unit_estimate = wide_ratio(&unit.num, &unit.den);
    load_ratio(&rules->rtp, &spec->rtp);
    load_cap(rules, spec);
    rules->settlement = spec->money.settlement;
    rules->balance_shows_carry = spec->money.balance_shows_carry;
    rules->rounds_multiplier = spec->money.rounds_multiplier;
    if (spec->money.rounds_multiplier) {
        rules->multiplier_mode = spec->money.multiplier_mode;
        load_ratio(&rules->step, &spec->money.multiplier_step);
    }
    rules->has_minimum = spec->money.has_min_multiplier;
    if (spec->money.has_min_multiplier) {
        load_ratio(&rules->minimum, &spec->money.min_multiplier);
    }
}

static void load_life_cycle(struct mines_engine_rules *rules, const struct mines_rules *spec)
{
    rules->opening_value = spec->opening_value;
    rules->collect_unplayed = spec->collect_unplayed;
    rules->reload_resumes = spec->reload_resumes;
    rules->waits_for_collect = spec->waits_for_collect;
    rules->second_start_forfeits = spec->second_start_forfeits;
}

static bool load_stake(struct mines_engine_units *units, const struct amount *stake,
                       const struct mines_rules *spec)
{
    return mines_engine_is_positive(stake) &&
           mines_engine_count_units(units, stake, &spec->money.unit);
}

static const char *load_stakes(struct mines_engine_rules *rules, const struct mines_rules *spec)
{
    rules->stakes_are_range = spec->money.stakes_are_range;
    rules->stake_count = spec->money.stake_count;
    rules->stakes = calloc(spec->money.stake_count, sizeof *rules->stakes);
    if (rules->stakes == NULL) {
        return MINES_ENGINE_OUT_OF_MEMORY;
    }
    for (size_t i = 0; i < spec->money.stake_count; i++) {
        if (!load_stake(&rules->stakes[i], &spec->money.stakes[i], spec)) {
            return "a stake is not a whole number of units above 0";
        }
    }
    rules->stakes_have_no_max = spec->money.stakes_have_no_max;
    if (spec->money.has_stake_step &&
        !load_stake(&rules->stake_step, &spec->money.stake_step, spec)) {
        return "stakes.step is not a whole number of units above 0";
    }
    return NULL;
}

static const char *load_wallet(struct mines_engine_rules *rules, const struct mines_rules *spec)
{
    if (!mines_engine_count_units(&rules->wallet_start, &spec->money.wallet_start,
                                  &spec->money.unit) ||
        !mines_engine_count_units(&rules->restore_to, &spec->money.restore_to, &spec->money.unit)) {
        return "a wallet amount is not a whole number of units";
    }
    if (words_used(spec->money.restore_below.den, AMOUNT_WORDS) == 0) {
        return "the restore threshold has a zero denominator";
    }
    if (!mines_engine_count_units(&rules->restore_below, &spec->money.restore_below,
                                  &spec->money.unit)) {
        units_add_word(&rules->restore_below, 1);
    }
    return NULL;
}

static const char *load(struct mines_engine_rules *rules, const struct mines_rules *spec)
{
    const char *refusal = check_board(spec);
    refusal = refusal != NULL ? refusal : check_amounts(spec);
    if (refusal != NULL) {
        return refusal;
    }
    rules->cells = spec->cells;
    rules->board = UINT64_MAX >> (WORD_BITS - spec->cells);
    load_payment(rules, spec);
    load_life_cycle(rules, spec);
    refusal = load_stakes(rules, spec);
    refusal = refusal != NULL ? refusal : load_wallet(rules, spec);
    refusal = refusal != NULL ? refusal : mines_engine_build_supports(rules, spec);
    refusal = refusal != NULL ? refusal : mines_engine_build_picks(rules, spec);
    return refusal != NULL ? refusal : mines_engine_build_denominator(rules);
}

struct mines_engine_rules *mines_engine_load(const struct mines_rules *spec, const char **reason)
{
    struct mines_engine_rules *rules = calloc(1, sizeof *rules);
    *reason = rules == NULL ? MINES_ENGINE_OUT_OF_MEMORY : load(rules, spec);
    if (*reason != NULL) {
        mines_engine_free(rules);
        return NULL;
    }
    return rules;
}

void mines_engine_free(struct mines_engine_rules *rules)
{
    if (rules == NULL) {
        return;
    }
    for (unsigned hazards = 1; hazards < rules->cells; hazards++) {
        struct mines_engine_support *support = &rules->supports[hazards];
        free(support->layouts);
        free(support->running_totals);
        free(support->sparing);
        free(support->shares);
        free(support->pays);
    }
    free(rules->binomials);
    free(rules->stakes);
    free(rules);
}
