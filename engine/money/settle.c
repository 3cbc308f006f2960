/* Doubles decide how many units to pay. Knowing that, the exact carry follows by multiplication
 * alone, and the long division is left to the fallback. */
#include "engine/mines/payout.h"

#include "engine/money/estimate.h"
#include "engine/mines/exact.h"
#include "engine/mines/loaded.h"
#include "engine/mines/pays.h"
#include "engine/money/units.h"

enum return_source { RETURN_VALUE, RETURN_STEPS, RETURN_MINIMUM, RETURN_CAP };

struct estimated_return {
    enum return_source source;
    uint64_t steps; /* the rounded multiplier, for RETURN_STEPS */
    double units;
};

static double estimate_steps(const struct mines_engine_round *round, double step)
{
    if (round->support->pays != NULL) {
        return pays_entry(round, round->picks)->estimate / step;
    }
    return round->support->start_scale / (step * estimate_weight(round->left));
}

static bool estimate_rounded_return(struct estimated_return *out, const struct mines_engine *game)
{
    const struct mines_engine_round *round = &game->round;
    double step = game->rules->step.estimate;
    double steps = estimate_steps(round, step);
    if (!estimate_round(&out->steps, steps, game->rules->multiplier_mode)) {
        return false;
    }
    out->source = RETURN_STEPS;
    out->units = estimate_weight(out->steps) * step * round->stake_estimate;
    return true;
}

static bool estimate_raise(struct estimated_return *gross, const struct mines_engine *game)
{
    double least = game->rules->minimum.estimate * game->round.stake_estimate;
    enum estimate_side side = estimate_compare(gross->units, least);
    if (side == ESTIMATE_BELOW) {
        gross->source = RETURN_MINIMUM;
        gross->units = least;
    }
    return side != ESTIMATE_IN_DOUBT;
}

static bool estimate_clamp(struct estimated_return *gross, double cap)
{
    enum estimate_side side = estimate_compare(gross->units, cap);
    if (side == ESTIMATE_ABOVE) {
        gross->source = RETURN_CAP;
        gross->units = cap;
    }
    return side != ESTIMATE_IN_DOUBT;
}

static bool estimate_return(struct estimated_return *out, const struct mines_engine *game)
{
    const struct mines_engine_round *round = &game->round;
    out->source = RETURN_VALUE;
    out->steps = 0;
    if (round->support->pays != NULL) {
        out->units = pays_value(round, round->picks);
    } else {
        out->units = round->scale / estimate_weight(round->left);
    }
    if (game->rules->rounds_multiplier && !estimate_rounded_return(out, game)) {
        return false;
    }
    if (game->rules->has_minimum && !estimate_raise(out, game)) {
        return false;
    }
    return game->rules->cap_mode != MONEY_CAP_CLAMP || estimate_clamp(out, round->cap);
}

/* The carry's words wrap on the way, but the result lies below the denominator and so is exact. */
static void add_to_carry(struct mines_engine *game, const uint64_t *share, uint64_t times)
{
    words_add_multiple(game->carry, share, game->rules->denominator.size, times);
}

static void add_value_to_carry(struct mines_engine *game, uint64_t stake)
{
    const struct mines_engine_support *support = game->round.support;
    unsigned size = game->rules->denominator.size;
    if (support->shares != NULL) {
        uint64_t row = support->pays != NULL ? game->round.picks : game->round.left;
        add_to_carry(game, support->shares + row * size, stake);
        return;
    }
    struct wide share;
    wide_multiply_word(&share, &game->rules->rtp.scaled, support->total);
    wide_divide_word(&share, &share, game->round.left);
    for (unsigned i = share.size; i < size; i++) {
        share.word[i] = 0;
    }
    add_to_carry(game, share.word, stake);
}

static void add_cap_to_carry(struct mines_engine *game, uint64_t stake)
{
    const struct mines_engine_rules *rules = game->rules;
    add_to_carry(game, rules->cap.scaled.word, rules->cap_basis == MONEY_CAP_MULTIPLE ? stake : 1);
    if (rules->cap_basis == MONEY_CAP_PROFIT) {
        add_to_carry(game, rules->denominator.word, stake);
    }
}

/* False, with nothing changed, when a factor does not fit in a word. */
static bool add_return_to_carry(struct mines_engine *game, const struct estimated_return *gross)
{
    const struct mines_engine_rules *rules = game->rules;
    uint64_t stake = game->round.stake.word[0];
    uint64_t excess = 0;
    uint64_t stake_steps = word_multiply_add(&excess, stake, gross->steps, 0);
    if (game->round.stake.size > 1 || excess != 0) {
        return false;
    }
    if (gross->source == RETURN_VALUE) {
        add_value_to_carry(game, stake);
    } else if (gross->source == RETURN_STEPS) {
        add_to_carry(game, rules->step.scaled.word, stake_steps);
    } else if (gross->source == RETURN_MINIMUM) {
        add_to_carry(game, rules->minimum.scaled.word, stake);
    } else {
        add_cap_to_carry(game, stake);
    }
    return true;
}

/* False, with nothing changed, when doubles cannot decide. */
static bool settle_by_estimate(struct mines_engine *game, uint64_t *paid)
{
    const struct mines_engine_rules *rules = game->rules;
    struct estimated_return gross;
    if (!estimate_return(&gross, game)) {
        return false;
    }
    if (rules->settlement != MONEY_CARRY) {
        return estimate_round(paid, gross.units, rules->settlement);
    }
    if (!estimate_floor(paid, gross.units + game->carry_estimate) ||
        !add_return_to_carry(game, &gross)) {
        return false;
    }
    words_subtract_multiple(game->carry, rules->denominator.word, rules->denominator.size, *paid);
    return true;
}

static void settle_exactly(struct mines_engine *game)
{
    struct wide paid;
    game->settlement_fallbacks++;
    mines_engine_exact_settle(game, &paid);
    mines_engine_units_from_wide(&game->last.paid, &paid);
    mines_engine_units_add_wide(&game->balance, &paid);
}

void mines_engine_refresh_carry(struct mines_engine *game)
{
    const struct mines_engine_rules *rules = game->rules;
    unsigned size = words_used(game->carry, rules->denominator.size);
    if (size == 0) {
        game->carry_estimate = 0;
        return;
    }
    double leading = words_leading(game->carry, size) / rules->denominator_leading;
    game->carry_estimate = words_rescale(leading, size, rules->denominator.size);
}

void mines_engine_settle(struct mines_engine *game)
{
    uint64_t paid = 0;
    if (settle_by_estimate(game, &paid)) {
        units_set(&game->last.paid, paid);
        units_add_word(&game->balance, paid);
    } else {
        settle_exactly(game);
    }
    mines_engine_refresh_carry(game);
}
