/* What a game looks like from outside. No decision rests on the doubles made here. */
#include "engine/mines/engine.h"

#include "engine/mines/payout.h"
#include "engine/mines/survey.h"

static double value_at(const struct mines_engine *game, unsigned picks, uint64_t left)
{
    const struct mines_engine_support *support = game->round.support;
    double stake = game->round.stake.estimate;
    double units = game->rules->has_pays
                       ? mines_engine_pay(support, picks)->estimate * stake
                       : support->top_multiplier * stake / money_estimate_count(left);
    return units * game->rules->money.unit_estimate;
}

uint64_t mines_engine_open(const struct mines_engine *game)
{
    return game->active ? game->round.open : 0;
}

double mines_engine_value(const struct mines_engine *game)
{
    const struct mines_engine_round *round = &game->round;
    enum mines_opening opening = game->rules->opening_value;
    if (!game->active)
        return 0;
    if (round->picks > 0 || opening == MINES_OPENING_RTP)
        return value_at(game, round->picks, round->left);
    return opening == MINES_OPENING_STAKE ? round->stake.estimate * game->rules->money.unit_estimate
                                          : 0;
}

double mines_engine_carry(const struct mines_engine *game)
{
    return game->wallet.carry_estimate * game->rules->money.unit_estimate;
}

void mines_engine_exact_balance(const struct mines_engine *game, struct wide_fraction *out)
{
    money_engine_amount(&game->rules->money, out, &game->wallet.balance);
}

void mines_engine_exact_carry(const struct mines_engine *game, struct wide_fraction *out)
{
    money_engine_carry(&game->rules->money, out, &game->wallet);
}

void mines_engine_last_payout(const struct mines_engine *game, struct wide_fraction *out)
{
    money_engine_amount(&game->rules->money, out, &game->last.paid);
}

void mines_engine_shown_balance(const struct mines_engine *game, struct wide_fraction *out)
{
    money_engine_shown_balance(&game->rules->money, out, &game->wallet);
}

static bool has_picks_left(const struct mines_engine_round *round)
{
    return round->picks < round->support->last_pick;
}

static double next_value(const struct mines_engine *game, unsigned cell, uint64_t safe)
{
    const struct mines_engine_round *round = &game->round;
    if ((round->revealed & word_bit(cell)) != 0)
        return mines_engine_value(game);
    return safe > 0 && has_picks_left(round) ? value_at(game, round->picks + 1, safe) : 0;
}

static enum mines_engine_cell_state cell_state(const struct mines_engine_round *round,
                                               unsigned cell, uint64_t safe)
{
    if ((round->revealed & word_bit(cell)) != 0)
        return MINES_ENGINE_CELL_REVEALED;
    if ((round->open & word_bit(cell)) != 0)
        return MINES_ENGINE_CELL_OPEN;
    if (safe == 0)
        return MINES_ENGINE_CELL_CERTAIN_HAZARD;
    return has_picks_left(round) ? MINES_ENGINE_CELL_OVER_CAP : MINES_ENGINE_CELL_PAST_LAST_PICK;
}

bool mines_engine_cells(const struct mines_engine *game,
                        struct mines_engine_cell cells[MINES_MAX_CELLS])
{
    if (!game->active)
        return false;
    uint64_t safe[MINES_MAX_CELLS];
    mines_engine_safe_weights(game, safe);
    for (unsigned cell = 0; cell < game->rules->cells; cell++) {
        cells[cell] = (struct mines_engine_cell){
            .state = cell_state(&game->round, cell, safe[cell]),
            .safe_weight = safe[cell],
            .chance = money_estimate_count(safe[cell]) / money_estimate_count(game->round.left),
            .next_value = next_value(game, cell, safe[cell]),
        };
    }
    return true;
}
