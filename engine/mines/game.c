/* The commands: what is refused, and how a round begins and ends. */
#include "engine/mines/engine.h"

#include "engine/money/estimate.h"
#include "engine/mines/loaded.h"
#include "engine/mines/payout.h"
#include "engine/mines/survey.h"
#include "engine/money/units.h"

void mines_engine_init(struct mines_engine *game, const struct mines_engine_rules *rules)
{
    *game = (struct mines_engine){.rules = rules, .balance = rules->wallet_start};
}

bool mines_engine_reset(struct mines_engine *game, const struct amount *balance)
{
    struct mines_engine_units units = {0};
    if (!mines_engine_count_units(&units, balance, &game->rules->unit)) {
        return false;
    }
    game->active = false;
    game->last = (struct mines_engine_result){.ending = MINES_ENGINE_NO_ROUND};
    game->balance = units;
    for (unsigned i = 0; i < game->rules->denominator.size; i++) {
        game->carry[i] = 0;
    }
    game->carry_estimate = 0;
    return true;
}

static bool stake_is_in_range(const struct mines_engine_rules *rules,
                              const struct mines_engine_units *stake)
{
    if (rules->stake_step.size > 0 && !mines_engine_units_are_multiple(stake, &rules->stake_step)) {
        return false;
    }
    return units_compare(stake, &rules->stakes[0]) >= 0 &&
           (rules->stakes_have_no_max || units_compare(stake, &rules->stakes[1]) <= 0);
}

static bool stake_is_offered(const struct mines_engine_rules *rules,
                             const struct mines_engine_units *stake)
{
    if (rules->stakes_are_range) {
        return stake_is_in_range(rules, stake);
    }
    for (size_t i = 0; i < rules->stake_count; i++) {
        if (units_compare(stake, &rules->stakes[i]) == 0) {
            return true;
        }
    }
    return false;
}

static bool can_afford(const struct mines_engine *game, const struct mines_engine_units *stake)
{
    return units_compare(stake, &game->balance) <= 0;
}

static bool layout_is_offered(const struct mines_engine_rules *rules, unsigned hazards,
                              uint64_t layout)
{
    if (hazards == 0 || hazards >= rules->cells || rules->supports[hazards].total == 0) {
        return false;
    }
    return layout <= rules->board && word_count_bits(layout) == hazards &&
           mines_engine_support_holds(&rules->supports[hazards], layout);
}

/* Without a pay table the value is at most `scale`, which it reaches when a weight of 1 is left. */
static bool cap_may_close(const struct mines_engine_rules *rules,
                          const struct mines_engine_round *round)
{
    return rules->cap_mode == MONEY_CAP_CLOSE &&
           (rules->has_pays || estimate_compare(round->scale, round->cap) != ESTIMATE_BELOW);
}

static double estimate_cap(const struct mines_engine_rules *rules, double stake)
{
    if (rules->cap_basis == MONEY_CAP_MULTIPLE) {
        return rules->cap.estimate * stake;
    }
    return rules->cap_basis == MONEY_CAP_PROFIT ? rules->cap.estimate + stake : rules->cap.estimate;
}

/* Fills in the round, whose stake is already set. */
static void prepare_round(struct mines_engine *game, unsigned hazards, uint64_t layout)
{
    const struct mines_engine_rules *rules = game->rules;
    struct mines_engine_round *round = &game->round;
    round->support = &rules->supports[hazards];
    round->layout = layout;
    round->revealed = 0;
    round->picks = 0;
    round->stake_estimate = units_estimate(&round->stake);
    round->scale = round->support->start_scale * round->stake_estimate;
    round->cap = estimate_cap(rules, round->stake_estimate);
    round->cap_may_close = cap_may_close(rules, round);
}

/* A refusal leaves `round` spoiled. */
static bool begin_round(struct mines_engine *game, unsigned hazards, const struct amount *stake,
                        uint64_t layout)
{
    const struct mines_engine_rules *rules = game->rules;
    struct mines_engine_units *units = &game->round.stake;
    if (!layout_is_offered(rules, hazards, layout)) {
        return false;
    }
    if (!mines_engine_count_units(units, stake, &rules->unit) || !stake_is_offered(rules, units) ||
        !can_afford(game, units)) {
        return false;
    }
    prepare_round(game, hazards, layout);
    if (!mines_engine_survey_start(game)) {
        return false;
    }
    units_subtract(&game->balance, units);
    game->active = true;
    return true;
}

static void end_round(struct mines_engine *game, enum mines_engine_ending ending)
{
    game->active = false;
    game->last.ending = ending;
    game->last.layout = game->round.layout;
    game->last.revealed = game->round.revealed;
}

static void forfeit(struct mines_engine *game, enum mines_engine_ending ending)
{
    units_set(&game->last.paid, 0);
    end_round(game, ending);
}

static void bank(struct mines_engine *game, enum mines_engine_ending ending)
{
    mines_engine_settle(game);
    end_round(game, ending);
}

/* D19. It is tried on a copy, since a refused start must leave the live round as it was. */
static bool replace_round(struct mines_engine *game, unsigned hazards, const struct amount *stake,
                          uint64_t layout)
{
    struct mines_engine trial = *game;
    forfeit(&trial, MINES_ENGINE_FORFEITED);
    if (!begin_round(&trial, hazards, stake, layout)) {
        return false;
    }
    *game = trial;
    return true;
}

bool mines_engine_start(struct mines_engine *game, unsigned hazards, const struct amount *stake,
                        uint64_t layout)
{
    if (!game->active) {
        return begin_round(game, hazards, stake, layout);
    }
    return game->rules->second_start_forfeits && replace_round(game, hazards, stake, layout);
}

static bool may_reveal(const struct mines_engine *game, unsigned cell)
{
    return game->active && cell < game->rules->cells && (game->round.open & word_bit(cell)) != 0;
}

bool mines_engine_reveal(struct mines_engine *game, unsigned cell)
{
    struct mines_engine_round *round = &game->round;
    if (!may_reveal(game, cell)) {
        return false;
    }
    round->revealed |= word_bit(cell);
    if ((round->layout & word_bit(cell)) != 0) {
        forfeit(game, MINES_ENGINE_HAZARD);
        return true;
    }
    round->picks++;
    if (!mines_engine_survey_reveal(game, cell) && !game->rules->waits_for_collect) {
        bank(game, MINES_ENGINE_AUTO_BANKED);
    }
    return true;
}

static void refund(struct mines_engine *game)
{
    struct wide stake;
    units_widen(&stake, &game->round.stake);
    mines_engine_units_add_wide(&game->balance, &stake);
    game->last.paid = game->round.stake;
    end_round(game, MINES_ENGINE_REFUNDED);
}

/* M8 and D16. */
static bool collect_unplayed(struct mines_engine *game)
{
    enum mines_unplayed rule = game->rules->collect_unplayed;
    if (rule == MINES_UNPLAYED_REFUND) {
        refund(game);
    } else if (rule == MINES_UNPLAYED_FORFEIT) {
        forfeit(game, MINES_ENGINE_FORFEITED);
    }
    return !game->active;
}

bool mines_engine_collect(struct mines_engine *game)
{
    if (!game->active) {
        return false;
    }
    if (game->round.picks == 0) {
        return collect_unplayed(game);
    }
    bank(game, MINES_ENGINE_COLLECTED);
    return true;
}

bool mines_engine_may_restore(const struct mines_engine *game)
{
    return !game->active && units_compare(&game->balance, &game->rules->restore_below) < 0;
}

bool mines_engine_restore(struct mines_engine *game)
{
    if (!mines_engine_may_restore(game)) {
        return false;
    }
    game->balance = game->rules->restore_to;
    return true;
}

bool mines_engine_reload(struct mines_engine *game)
{
    if (game->active && !game->rules->reload_resumes) {
        forfeit(game, MINES_ENGINE_RELOADED);
    }
    return true;
}
