/* Commands that the rules refuse, or only just allow. A build makes its own draws, so none of these
 * has one that cannot happen. */
#include "lib/games/family/play/player.h"

#include <string.h>

enum way {
    STAKE_ZERO,
    STAKE_NEGATIVE,
    STAKE_BELOW_LEAST,
    STAKE_ABOVE_MOST,
    STAKE_FAR_ABOVE_MOST,
    STAKE_A_UNIT_MORE,
    STAKE_BETWEEN_UNITS,
    ALL_IN,
    A_UNIT_SHORT,
    EMPTY_WALLET,
    UNKNOWN_MODE,
    RESTORE_AT_LIMIT,
    RESTORE_UNDER_LIMIT,
    OUT_OF_TURN,
    SPOILED_BET, /* and the ways after it */
};

static void choose_stake(mpq_ptr stake, const struct money_ref *money, enum way way)
{
    mpq_srcptr most = money->stakes[money->stake_count - 1];
    if (way == STAKE_ZERO)
        mpq_set_ui(stake, 0, 1);
    else if (way == STAKE_NEGATIVE)
        mpq_neg(stake, stake);
    else if (way == STAKE_BELOW_LEAST)
        mpq_sub(stake, money->stakes[0], money->stake_step);
    else if (way == STAKE_ABOVE_MOST)
        mpq_add(stake, most, money->stake_step);
    else if (way == STAKE_FAR_ABOVE_MOST)
        mpq_mul_2exp(stake, most, 4);
    else if (way == STAKE_A_UNIT_MORE)
        mpq_add(stake, money->stakes[0], money->unit);
    else if (way == STAKE_BETWEEN_UNITS) {
        mpq_div_2exp(stake, money->unit, 1);
        mpq_add(stake, stake, money->stakes[0]);
    }
}

static void choose_balance(mpq_ptr balance, const struct money_ref *money, mpq_srcptr stake,
                           enum way way)
{
    if (way == ALL_IN || way == A_UNIT_SHORT)
        mpq_set(balance, stake);
    else if (way == RESTORE_AT_LIMIT || way == RESTORE_UNDER_LIMIT)
        mpq_set(balance, money->restore_below);
    else if (way != EMPTY_WALLET)
        mpq_mul_2exp(balance, mpq_sgn(stake) ? stake : money->stakes[0], 2);
    if (way == A_UNIT_SHORT || (way == RESTORE_UNDER_LIMIT && mpq_cmp(balance, money->unit) >= 0))
        mpq_sub(balance, balance, money->unit);
}

/* Each of a ladder's commands when it is idle, before its first step, and after it. The starts that
 * come during the round are unlike it, so that it shows if any part of them is kept. */
static void play_out_of_turn(struct family_player *player, const struct family_round *round,
                             size_t mode)
{
    static const enum family_op during[] = {FAMILY_COLLECT, FAMILY_RESTORE, FAMILY_START,
                                            FAMILY_STEP,    FAMILY_START,   FAMILY_RESTORE,
                                            FAMILY_STEP,    FAMILY_COLLECT};
    const struct money_ref *money = &player->session->money;
    struct family_wish wish = {.mode = (mode + 1) % player->session->rules.mode_count, .place = 1};
    struct family_round other;
    mpq_mul_2exp(player->number, money->stakes[0], 1);
    wish.stake = aim_stake_within(money, player->number);
    family_player_plan(player, &other, &wish);
    family_player_do(player, FAMILY_STEP);
    family_player_do(player, FAMILY_COLLECT);
    family_player_send(player, &round->opening);
    for (size_t i = 0; i < COUNT_OF(during); i++)
        if (during[i] == FAMILY_START)
            family_player_send(player, &other.opening);
        else
            family_player_do(player, during[i]);
    family_player_do(player, FAMILY_COLLECT);
    family_player_do(player, FAMILY_STEP);
}

bool family_player_test_rule(struct family_player *player, const struct family_wish *wish,
                             unsigned way)
{
    const struct family *family = player->session->family;
    const struct money_ref *money = &player->session->money;
    const void *mode = family_mode(player->session, wish->mode);
    struct family_round round;
    if (!family_player_plan(player, &round, wish))
        return way < SPOILED_BET;
    if (way >= SPOILED_BET &&
        !(family->spoil && family->spoil(&round.opening, mode, way - SPOILED_BET)))
        return false;
    if (way == UNKNOWN_MODE)
        strncpy(round.opening.mode, "no such mode", sizeof round.opening.mode);
    mpq_t stake;
    mpq_t balance;
    mpq_inits(stake, balance, NULL);
    amount_to_mpq(stake, &wish->stake);
    choose_stake(stake, money, (enum way)way);
    round.opening.negative = mpq_sgn(stake) < 0;
    mpq_abs(stake, stake);
    if (!amount_from_mpq(&round.opening.amount, stake))
        round.opening.amount = wish->stake;
    choose_balance(balance, money, stake, (enum way)way);
    family_player_reset(player, balance);
    mpq_clears(stake, balance, NULL);

    if (way == RESTORE_AT_LIMIT || way == RESTORE_UNDER_LIMIT)
        family_player_do(player, FAMILY_RESTORE);
    else if (way == OUT_OF_TURN && family->opening == FAMILY_START)
        play_out_of_turn(player, &round, wish->mode);
    else
        family_player_finish(player, &round);
    return true;
}
