/* Balances one unit either side of each stake and of the restore limit, with and without a carry,
 * and either side of where a number type runs out. */
#include "lib/games/mines/compare/aim/round.h"
#include "lib/io/memory.h"

#include <math.h>

/* Well past a double, and with room for a win in a 64-bit integer. */
#define TYPED_WALLET_BITS 57
#define MOST_DIGITS 16
#define MOST_LOSSES 40
#define STAKES_TRIED 64

/* A reset clears the carry, so a balance with one is reached by a win and then some losses. */
static bool reach_with_carry(struct player *player, struct amount balance)
{
    const struct win *win = aim_carrying_win(player);
    if (!win || win->excess == 0 || player->rules->money.settlement != MONEY_CARRY)
        return false;
    mpq_t stake;
    mpq_t opening;
    mpq_inits(stake, opening, NULL);
    amount_to_mpq(stake, &win->stake);
    aim_state_value(player, player->total, &win->state, stake);
    money_ref_gross(&player->ref->money, player->total, stake, player->total);
    money_ref_round(player->total, player->total, player->ref->money.unit, MONEY_FLOOR);
    amount_to_mpq(opening, &balance);
    mpq_add(opening, opening, stake);
    mpq_sub(opening, opening, player->total);
    size_t losses = 0;
    for (; losses < MOST_LOSSES && mpq_cmp(opening, stake) < 0; losses++)
        mpq_add(opening, opening, stake);
    bool reachable = losses < MOST_LOSSES && amount_from_mpq(&balance, opening);
    mpq_clears(stake, opening, NULL);
    if (!reachable)
        return false;
    aim_play_episode_with(player, balance);
    aim_play_win(player, win);
    while (losses--)
        aim_play_loss_after(player, &(struct state){.hazards = win->state.hazards}, win->stake);
    return true;
}

static bool reach_balance(struct player *player, struct amount balance, bool with_carry)
{
    if (with_carry)
        return reach_with_carry(player, balance);
    aim_play_episode_with(player, balance);
    return true;
}

static void probe_stake(struct player *player, struct amount stake, bool with_carry)
{
    for (int64_t units = -1; units <= 1; units++)
        if (reach_balance(player, aim_plus_units(player, stake, units), with_carry)) {
            aim_play_to(player, &(struct state){.hazards = (uint8_t)aim_any_hazards(player)}, stake,
                        0, 0);
            aim_play_op(player, MINES_RESTORE);
        }
}

static void probe_restore(struct player *player, struct amount around, bool with_carry)
{
    for (int64_t units = -2; units <= 2; units++) {
        if (!reach_balance(player, aim_plus_units(player, around, units), with_carry))
            continue;
        aim_play_op(player, MINES_RESTORE);
        aim_play_op(player, MINES_RESTORE);
        if (player->win_count)
            aim_play_win(player, aim_carrying_win(player));
    }
}

void aim_at_thresholds(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    struct amount limit = rules->money.restore_to;
    money_ref_round(player->total, player->ref->money.restore_below, player->ref->money.unit,
                    MONEY_FLOOR);
    amount_from_mpq(&limit, player->total);
    for (int with_carry = 0; with_carry <= 1; with_carry++) {
        for (size_t i = 0; i < rules->money.stake_count && i < 4 + aim_effort(player, STAKES_TRIED);
             i++)
            probe_stake(player, rules->money.stakes[i], with_carry);
        probe_restore(player, limit, with_carry);
        if (!player->plan->boundary) {
            probe_restore(player, amount_from_ratio(0, 1), with_carry);
            probe_restore(player, rules->money.restore_to, with_carry);
        }
    }
}

static bool may_hold(const struct player *player, mpq_srcptr balance)
{
    double units = aim_in_units(player->ref, balance);
    if (player->plan->typed && mpz_sizeinbase(mpq_numref(balance), 2) > TYPED_WALLET_BITS)
        return false;
    if (player->ref->money.balance_shows_carry)
        return units < MOST_UNROUNDED_UNITS;
    return units <= ldexp(1, player->huge_balances ? HUGE_WALLET_BITS : ORDINARY_WALLET_BITS);
}

static void play_round_stakes_above(struct player *player, struct amount balance)
{
    for (size_t i = 0; i < player->round_stakes.count; i++) {
        struct round round = aim_collected_round(player, 1);
        round.stake = player->round_stakes.items[i];
        aim_play_episode_with(player, aim_plus_times(balance, round.stake, 2));
        aim_play_one_round(player, &round);
        if (!player->quick)
            aim_play_loss(player, round.stake);
    }
}

/* A win across the edge from below, a stake across it from above, the whole wallet at once, and
 * ordinary bets past the edge. */
static void probe_edge(struct player *player, mpq_ptr edge)
{
    struct amount balance;
    money_ref_round(edge, edge, player->ref->money.unit, MONEY_FLOOR);
    if (!may_hold(player, edge) || !amount_from_mpq(&balance, edge))
        return;
    for (int64_t units = -1; units <= 1; units++) {
        struct amount opening = aim_plus_units(player, balance, units);
        aim_play_episode_with(player, opening);
        if (units >= 0)
            aim_play_loss(player, player->rules->money.stakes[0]);
        for (size_t round = 0; round < aim_sized(player, 3, 9); round++)
            aim_play_win(player, aim_carrying_win(player));
        aim_play_op(player, MINES_RESTORE);

        aim_play_episode_with(player, opening);
        aim_play_win(
            player,
            &(struct win){player->wins[0].state,
                          aim_stake_within(&player->ref->money, player->game->wallet.balance), 0});
    }
    play_round_stakes_above(player, balance);
}

/* Where a float or an integer stops counting units or coins, and where an amount gains a digit. */
void aim_at_large_balances(struct player *player)
{
    static const unsigned bits[] = {15, 16, 24, 31, 32, 53, 54, HUGE_WALLET_BITS};
    bool counts_coins = mpq_cmp_ui(player->ref->money.unit, 1, 1) == 0;
    mpq_t edge;
    mpq_init(edge);
    for (size_t i = 0; i < COUNT_OF(bits); i++) {
        aim_set_power_of_two(&player->ref->money, edge, bits[i]);
        probe_edge(player, edge);
        mpq_set_ui(edge, UINT64_C(1) << bits[i], 1);
        if (!counts_coins)
            probe_edge(player, edge);
    }
    for (unsigned long digits = 3; digits <= MOST_DIGITS; digits++) {
        mpq_set_ui(edge, 1, 1);
        mpz_ui_pow_ui(mpq_numref(edge), 10, digits);
        probe_edge(player, edge);
    }
    mpq_clear(edge);
}
