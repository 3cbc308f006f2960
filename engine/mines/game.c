/* The commands: what is refused, and how a round begins and ends. */
#include "engine/mines/engine.h"

#include "engine/mines/payout.h"
#include "engine/mines/survey.h"

void mines_engine_init(struct mines_engine *game, const struct mines_engine_rules *rules)
{
    *game = (struct mines_engine){.rules = rules, .wallet.balance = rules->money.wallet_start};
}

static void forget_rounds(struct mines_engine *game)
{
    game->active = false;
    game->last = (struct mines_engine_result){.ending = MINES_ENGINE_NO_ROUND};
}

bool mines_engine_reset(struct mines_engine *game, const struct amount *balance)
{
    if (!money_engine_reset(&game->rules->money, &game->wallet, balance))
        return false;
    forget_rounds(game);
    return true;
}

bool mines_engine_import_wallet(struct mines_engine *game, const struct wide_fraction *balance,
                                const struct wide_fraction *carry)
{
    if (!money_engine_import(&game->rules->money, &game->wallet, balance, carry))
        return false;
    forget_rounds(game);
    return true;
}

static bool layout_is_offered(const struct mines_engine_rules *rules, unsigned hazards,
                              uint64_t layout)
{
    if (hazards == 0 || hazards >= rules->cells || rules->supports[hazards].total == 0)
        return false;
    return layout <= rules->board && word_count_bits(layout) == hazards &&
           mines_engine_support_holds(&rules->supports[hazards], layout);
}

/*@ requires has_rules(game) && top_is_estimated(game->round.support, rtp_of(game->rules));
    requires game->round.support->pays != \null ==> game->rules->has_pays != 0;
    requires has_stake(game);
    assigns \nothing;
    exits \false;
    ensures M7_in_reach: knows_cap(game, \result); */
static bool cap_may_close(const struct mines_engine *game)
{
    const struct mines_engine_rules *rules = game->rules;
    const struct mines_engine_round *round = &game->round;
    double top = round->support->top_multiplier;
    //@ assert is_multiplier(top, times(rtp_of(rules), round->support->total));
    return rules->money.rules.cap_mode == MONEY_CAP_CLOSE &&
           (rules->has_pays || money_engine_against_cap(&round->stake, top) != MONEY_BELOW);
}

/*@ requires has_rules(game) && top_is_estimated(game->round.support, rtp_of(game->rules));
    requires game->round.support->pays != \null ==> game->rules->has_pays != 0;
    requires terms_are_estimated(&game->rules->money) && has_stakes(&game->rules->money);
    requires units_ok(&game->wallet.balance) && \valid_read(stake);
    assigns game->round.stake, game->round.cap_may_close;
    exits \false;
    ensures \result != 0 ==> has_stake(game);
    ensures M7_in_reach: \result != 0 ==> knows_cap(game, game->round.cap_may_close); */
static bool price_round(struct mines_engine *game, const struct amount *stake)
{
    if (!money_engine_read_stake(&game->rules->money, &game->round.stake, &game->wallet, stake))
        return false;
    game->round.cap_may_close = cap_may_close(game);
    return true;
}

/* A refusal leaves `round` spoiled. */
static bool begin_round(struct mines_engine *game, unsigned hazards, const struct amount *stake,
                        uint64_t layout)
{
    const struct mines_engine_rules *rules = game->rules;
    struct mines_engine_round *round = &game->round;
    if (!layout_is_offered(rules, hazards, layout))
        return false;
    round->support = &rules->supports[hazards];
    round->layout = layout;
    round->revealed = 0;
    round->picks = 0;
    if (!price_round(game, stake) || !mines_engine_survey_start(game))
        return false;
    money_units_subtract(&game->wallet.balance, &round->stake.units);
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
    money_units_set(&game->last.paid, 0);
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
    if (!begin_round(&trial, hazards, stake, layout))
        return false;
    *game = trial;
    return true;
}

bool mines_engine_start(struct mines_engine *game, unsigned hazards, const struct amount *stake,
                        uint64_t layout)
{
    if (!game->active)
        return begin_round(game, hazards, stake, layout);
    return game->rules->second_start_forfeits && replace_round(game, hazards, stake, layout);
}

static bool may_reveal(const struct mines_engine *game, unsigned cell)
{
    return game->active && cell < game->rules->cells && (game->round.open & word_bit(cell)) != 0;
}

bool mines_engine_reveal(struct mines_engine *game, unsigned cell)
{
    struct mines_engine_round *round = &game->round;
    if (!may_reveal(game, cell))
        return false;
    round->revealed |= word_bit(cell);
    if ((round->layout & word_bit(cell)) != 0) {
        forfeit(game, MINES_ENGINE_HAZARD);
        return true;
    }
    round->picks++;
    if (!mines_engine_survey_reveal(game, cell) && !game->rules->waits_for_collect)
        bank(game, MINES_ENGINE_AUTO_BANKED);
    return true;
}

static void refund(struct mines_engine *game)
{
    game->last.paid = game->round.stake.units;
    money_units_add(&game->wallet.balance, &game->round.stake.units);
    end_round(game, MINES_ENGINE_REFUNDED);
}

/* M8 and D16. */
static bool collect_unplayed(struct mines_engine *game)
{
    enum mines_unplayed rule = game->rules->collect_unplayed;
    if (rule == MINES_UNPLAYED_REFUND)
        refund(game);
    else if (rule == MINES_UNPLAYED_FORFEIT)
        forfeit(game, MINES_ENGINE_FORFEITED);
    return !game->active;
}

bool mines_engine_collect(struct mines_engine *game)
{
    if (!game->active)
        return false;
    if (game->round.picks == 0)
        return collect_unplayed(game);
    bank(game, MINES_ENGINE_COLLECTED);
    return true;
}

bool mines_engine_restore(struct mines_engine *game)
{
    return !game->active && money_engine_restore(&game->rules->money, &game->wallet);
}

bool mines_engine_reload(struct mines_engine *game)
{
    if (game->active && !game->rules->reload_resumes)
        forfeit(game, MINES_ENGINE_RELOADED);
    return true;
}
