/* Balances one unit either side of each stake and of the restore limit, with and without a carry. */
#include "fuzz/mines/aim/aim.h"
#include "spec/io/memory.h"

#define MOST_LOSSES 40
#define STAKES_TRIED 64

/* A reset clears the carry, so a balance with one is reached by a win and then some losses. */
static bool reach_with_carry(struct player *player, struct amount balance)
{
    const struct win *win = carrying_win(player);
    if (!win || win->excess == 0 || player->rules->settlement != MINES_CARRY)
        return false;
    mpq_t stake;
    mpq_t opening;
    mpq_inits(stake, opening, NULL);
    amount_to_mpq(stake, &win->stake);
    state_value(player, player->total, &win->state, stake);
    mines_ref_gross(player->ref, player->total, stake, player->total);
    mines_ref_round(player->total, player->total, player->ref->unit, MINES_FLOOR);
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
    play_episode_with(player, balance);
    play_win(player, win);
    while (losses--) {
        play_to(player, &(struct state){.hazards = win->state.hazards}, win->stake, 0, 0);
        play_op(player, MINES_RELOAD);
    }
    return true;
}

static bool reach_balance(struct player *player, struct amount balance, bool with_carry)
{
    if (with_carry)
        return reach_with_carry(player, balance);
    play_episode_with(player, balance);
    return true;
}

static void probe_stake(struct player *player, struct amount stake, bool with_carry)
{
    for (int64_t units = -1; units <= 1; units++)
        if (reach_balance(player, amount_plus_units(player, stake, units), with_carry)) {
            play_to(player, &(struct state){.hazards = (uint8_t)any_hazards(player)}, stake, 0, 0);
            play_op(player, MINES_RESTORE);
        }
}

static void probe_restore(struct player *player, struct amount around, bool with_carry)
{
    for (int64_t units = -2; units <= 2; units++) {
        if (!reach_balance(player, amount_plus_units(player, around, units), with_carry))
            continue;
        play_op(player, MINES_RESTORE);
        play_op(player, MINES_RESTORE);
        if (player->win_count)
            play_win(player, carrying_win(player));
    }
}

/* Where a float or a 32-bit integer stops counting units. */
static void probe_large_balances(struct player *player)
{
    static const int bits[] = {15, 16, 24, 31, 32};
    for (size_t i = 0; i < COUNT_OF(bits) && player->win_count; i++) {
        play_episode_with(player, amount_plus_units(player, amount_from_ratio(0, 1),
                                                    (INT64_C(1) << bits[i]) - 1));
        for (int round = 0; round < 3; round++)
            play_win(player, carrying_win(player));
    }
}

void aim_at_thresholds(struct player *player)
{
    const struct mines_rules *rules = player->rules;
    struct amount limit = rules->restore_to;
    mines_ref_round(player->total, player->ref->restore_below, player->ref->unit, MINES_FLOOR);
    amount_from_mpq(&limit, player->total);
    for (int with_carry = 0; with_carry <= 1; with_carry++) {
        for (size_t i = 0; i < rules->stake_count && i < 4 + effort(player, STAKES_TRIED); i++)
            probe_stake(player, rules->stakes[i], with_carry);
        probe_restore(player, limit, with_carry);
        if (!player->plan->boundary) {
            probe_restore(player, amount_from_ratio(0, 1), with_carry);
            probe_restore(player, rules->restore_to, with_carry);
        }
    }
    if (!player->plan->boundary)
        probe_large_balances(player);
}
