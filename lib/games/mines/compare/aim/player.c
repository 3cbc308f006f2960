/* Playing on our own reference, and passing each command on to the plan. */
#include "lib/games/mines/compare/aim/aim.h"

#include <float.h>
#include <math.h>

/* Under `none`: half of the tolerance on a balance, which leaves room for the round in hand. */
#define TOLERATED_UNITS 0.5e-9
#define TOLERATED_SHARE 0.5e-12
/* What doubles may lose of a sum, and of a payout that was multiplied up pick by pick. */
#define SUM_ERROR (DBL_EPSILON / 2)
#define PAYOUT_ERROR 4e-15

size_t aim_effort(const struct player *player, size_t full)
{
    return (full + player->thrift - 1) / player->thrift;
}

size_t aim_sized(const struct player *player, size_t quick, size_t full)
{
    size_t wanted = player->quick || player->plan->boundary ? quick : full;
    return (wanted + player->step_cost - 1) / player->step_cost;
}

/* D20. A hazard count that is not on offer is refused whatever the layout, so it may be sent. */
static bool has_impossible_layout(const struct player *player, const struct mines_command *start)
{
    uint64_t layout;
    if (!mines_layout_of(&layout, player->rules, start))
        return true;
    unsigned hazards = (unsigned)start->hazards;
    return mines_ref_offers_hazards(player->ref, hazards) &&
           !mines_ref_in_support(player->ref, hazards, layout);
}

/* In units, how far the shown balance is above the least that a start or a restore looks for. */
static double margin_of(const struct player *player, const struct mines_command *command)
{
    const struct mines_ref *ref = player->ref;
    mpq_t margin;
    mpq_t threshold;
    mpq_inits(margin, threshold, NULL);
    if (command->op == MINES_START)
        amount_to_mpq(threshold, &command->amount);
    else
        money_ref_round(threshold, ref->money.restore_below, ref->money.unit, MONEY_CEILING);
    money_ref_shown_balance(&ref->money, margin, &player->game->wallet);
    mpq_sub(margin, margin, threshold);
    double units = aim_in_units(ref, margin);
    mpq_clears(margin, threshold, NULL);
    return units;
}

/* D26 lets an unrounded balance drift. So it is not brought to a threshold, where the drift would
 * decide, nor played on until the drift of an honest double could pass the tolerance. */
static bool turns_on_drift(const struct player *player, const struct mines_command *command)
{
    if (!player->ref->money.balance_shows_carry ||
        (command->op != MINES_START && command->op != MINES_RESTORE))
        return false;
    double left = margin_of(player, command);
    double drift = player->drift_units + SUM_ERROR * player->wallet_units;
    if (fabs(left) < drift + TOLERATED_UNITS)
        return player->has_staked;
    return command->op == MINES_START && left > 0 &&
           drift > fmax(TOLERATED_UNITS, TOLERATED_SHARE * left);
}

static bool may_send(struct player *player, const struct mines_command *command)
{
    if (player->plan->typed &&
        (mines_command_is_stray(command) || !aim_fits_adapter(&command->amount)))
        return false;
    if (command->op == MINES_START && player->rules->trusts_layout &&
        has_impossible_layout(player, command))
        return false;
    return !turns_on_drift(player, command);
}

static void follow_wallet(struct player *player, enum mines_op op)
{
    double units = aim_in_units(player->ref, player->game->wallet.balance);
    double gain = units - player->wallet_units;
    if (op == MINES_RESET)
        player->drift_units = SUM_ERROR * units;
    else if (gain != 0)
        player->drift_units += SUM_ERROR * (units + fabs(gain)) + PAYOUT_ERROR * fmax(gain, 0);
    player->wallet_units = units;
    player->has_staked = op == MINES_START || (player->has_staked && op != MINES_RESET);
}

bool aim_play(struct player *player, struct mines_command command)
{
    struct sieve *sieve = &player->sieve;
    player->last_sent = false;
    if (!may_send(player, &command))
        return false;
    struct before before = {player->game->active, mines_ref_revealed(player->game)};
    bool accepted = mines_session_play(player->session, &command);
    if (accepted && command.op == MINES_START)
        money_ref_cap(&player->ref->money, player->cap, player->game->stake);
    if (accepted && player->ref->money.balance_shows_carry)
        follow_wallet(player, command.op);

    sieve->seen++;
    if (sieve->thins && (sieve->skipping || sieve->sent >= 2 * sieve->allowed))
        return accepted;
    sieve->sent++;
    player->last_sent = true;
    plan_add(player->plan, &command);
    aim_tally_command(player, &command, &before, accepted);
    return accepted;
}

void aim_count_last(struct player *player, uint64_t *counter)
{
    if (player->last_sent)
        plan_count(player->plan, counter);
}

void aim_keep_longest(struct player *player, uint64_t *longest, const uint64_t *counter)
{
    plan_flush(player->plan);
    if (*counter > *longest)
        *longest = *counter;
}

bool aim_play_op(struct player *player, enum mines_op op)
{
    return aim_play(player, (struct mines_command){.op = op});
}

void aim_play_episode_with(struct player *player, struct amount balance)
{
    struct sieve *sieve = &player->sieve;
    sieve->skipping = sieve->sent * sieve->length > sieve->allowed * sieve->seen;
    plan_episode(player->plan);
    if (!aim_play(player, mines_reset(balance)))
        aim_play(player, mines_reset(player->rules->money.wallet_start));
}

void aim_play_episode_for(struct player *player, struct amount stake, size_t rounds)
{
    /* A few odd units more, so that the balance is not always a round one. */
    struct amount spare =
        aim_plus_units(player, stake, (int64_t)random_below(player->random, SMALL_STAKE_UNITS));
    aim_play_episode_with(player, aim_plus_times(spare, stake, rounds));
}

bool aim_play_start(struct player *player, struct mines_command start)
{
    if (player->game->active || !player->has_staked)
        return aim_play(player, start);
    struct amount whole_units;
    if (player->wallet_units > MOST_UNROUNDED_UNITS)
        aim_play_episode_with(player, player->plenty);
    else if (turns_on_drift(player, &start) &&
             amount_from_mpq(&whole_units, player->game->wallet.balance))
        aim_play_episode_with(player, whole_units);
    return aim_play(player, start);
}

bool aim_play_to(struct player *player, const struct state *state, struct amount stake,
                 uint64_t safe, uint64_t mined)
{
    uint64_t layout = mines_find_layout(player->ref, player->random, state->hazards,
                                        state->revealed | safe, mined);
    if (!layout ||
        !aim_play_start(player, mines_start(player->rules, state->hazards, stake, layout)))
        return false;
    /* In a random order, since rounding error depends on it. */
    uint64_t last = state->banks ? UINT64_C(1) << state->last : 0;
    for (uint64_t rest = state->revealed; rest;) {
        unsigned cell = mines_any_cell(player->random, rest == last ? last : rest & ~last);
        if (!aim_play(player, mines_reveal(player->rules, cell)))
            return false;
        rest &= ~(UINT64_C(1) << cell);
    }
    return true;
}

bool aim_play_any_cell(struct player *player, uint64_t cells)
{
    cells &= mines_session_open_cells(player->session);
    return cells &&
           aim_play(player, mines_reveal(player->rules, mines_any_cell(player->random, cells)));
}

void aim_play_out(struct player *player)
{
    aim_play_any_cell(player, ~mines_ref_layout(player->game));
    aim_play_op(player, MINES_COLLECT);
    aim_abandon_round(player);
}

void aim_abandon_round(struct player *player)
{
    const struct mines_ref_game *game = player->game;
    if (game->active && !player->ref->reload_resumes)
        aim_play_op(player, MINES_RELOAD);
    if (game->active && !aim_play_any_cell(player, mines_ref_layout(game)) &&
        !mines_ref_revealed(game))
        aim_play_any_cell(player, UINT64_MAX);
    if (game->active)
        aim_play_op(player, MINES_COLLECT);
}

void aim_play_win(struct player *player, const struct win *win)
{
    aim_play_to(player, &win->state, win->stake, 0, 0);
    if (player->game->active)
        aim_play_op(player, MINES_COLLECT);
}

static uint64_t open_after(struct player *player, const struct state *state, struct amount stake)
{
    mpq_t exact;
    mpq_t value;
    mpq_inits(exact, value, NULL);
    amount_to_mpq(exact, &stake);
    aim_state_value(player, value, state, exact);
    uint64_t open =
        mines_ref_open_cells_at(player->ref, state->hazards, state->revealed, exact, value);
    mpq_clears(exact, value, NULL);
    return open;
}

bool aim_play_loss_after(struct player *player, const struct state *state, struct amount stake)
{
    for (uint64_t open = open_after(player, state, stake); open;) {
        unsigned cell = mines_any_cell(player->random, open);
        open &= ~(UINT64_C(1) << cell);
        if (!mines_ref_uncertain_at(player->ref, state->hazards, state->revealed, cell))
            continue;
        bool lost = aim_play_to(player, state, stake, 0, UINT64_C(1) << cell) &&
                    aim_play(player, mines_reveal(player->rules, cell));
        aim_abandon_round(player);
        return lost;
    }
    return false;
}

bool aim_play_loss(struct player *player, struct amount stake)
{
    return player->win_count &&
           aim_play_loss_after(player, &(struct state){.hazards = player->wins[0].state.hazards},
                               stake);
}

void aim_go_broke(struct player *player, size_t most_rounds)
{
    while (most_rounds-- &&
           mpq_cmp(player->game->wallet.balance, player->ref->money.stakes[0]) >= 0 &&
           aim_play_loss(player, aim_all_in_stake(player)))
        continue;
}
