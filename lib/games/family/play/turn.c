#include "lib/games/family/play/turn.h"

#include "lib/games/money/telling.h"

void family_turn_init(struct family_turn *turn)
{
    mpq_inits(turn->multiplier, turn->previous, turn->next, turn->at_risk, turn->stake,
              turn->before.balance, turn->before.carry, NULL);
}

void family_turn_clear(struct family_turn *turn)
{
    mpq_clears(turn->multiplier, turn->previous, turn->next, turn->at_risk, turn->stake,
               turn->before.balance, turn->before.carry, NULL);
}

/* Whether floor and ceiling, or else the two ways to round a tie, agree on it by no margin. */
static bool is_on_boundary(mpq_srcptr amount, mpq_srcptr step, enum money_rounding mode)
{
    bool nearest = mode == MONEY_HALF_UP || mode == MONEY_HALF_EVEN;
    mpq_t steps;
    mpq_init(steps);
    mpq_div(steps, amount, step);
    bool on = mpz_cmp_ui(mpq_denref(steps), nearest ? 2 : 1) == 0;
    mpq_clear(steps);
    return on;
}

/* How a multiplier's value at the turn's stake compares with the cap. Below, if there is none. */
static int against_cap(const struct family_turn *turn, const struct money_ref *money,
                       mpq_srcptr multiplier)
{
    if (money->cap_mode == MONEY_CAP_NONE)
        return -1;
    mpq_t value;
    mpq_t cap;
    mpq_inits(value, cap, NULL);
    money_ref_at_multiplier(value, turn->stake, multiplier);
    money_ref_cap(money, cap, turn->stake);
    int side = mpq_cmp(value, cap);
    mpq_clears(value, cap, NULL);
    return side;
}

static void watch_win(struct family_turn *turn, const struct family_session *session)
{
    const struct money_ref *money = &session->money;
    mpq_t total;
    mpq_init(total);
    money_ref_at_multiplier(total, turn->stake, turn->multiplier);
    money_ref_gross(money, total, turn->stake, total);
    mpq_add(total, total, turn->before.carry);
    family_turn_meet(turn, aim_rounds_at_ties(money) ? FAMILY_TIE : FAMILY_WHOLE_TOTAL,
                     is_on_boundary(total, money->unit, money->settlement));
    mpq_clear(total);
    family_turn_meet(
        turn, FAMILY_MULTIPLIER_ON_STEP,
        money->rounds_multiplier &&
            is_on_boundary(turn->multiplier, money->multiplier_step, money->multiplier_mode));
    family_turn_meet(turn, FAMILY_MINIMUM_RAISES,
                     money->has_min_multiplier &&
                         mpq_cmp(turn->multiplier, money->min_multiplier) < 0);
    family_turn_meet(turn, FAMILY_CARRY_SPILLS,
                     mpq_cmp(session->wallet.carry, turn->before.carry) < 0);
    if (money->cap_mode == MONEY_CAP_CLAMP) {
        int side = against_cap(turn, money, turn->multiplier);
        family_turn_meet(turn, side ? FAMILY_CAP_CLAMPS : FAMILY_CAP_ON, side >= 0);
    }
}

/* Only the first reason to refuse a round is met. Returns whether the cap has the last word. */
static bool watch_opening(struct family_turn *turn, const struct money_ref *money)
{
    int against_balance = mpq_cmp(turn->stake, turn->before.balance);
    if (turn->was_active)
        return false;
    if (!turn->in_rules)
        family_turn_meet(turn, FAMILY_OUTSIDE_RULES, true);
    else if (!money_ref_offers_stake(money, turn->stake))
        family_turn_meet(turn, FAMILY_STAKE_NOT_OFFERED, true);
    else if (against_balance > 0)
        family_turn_meet(turn, FAMILY_UNAFFORDABLE, true);
    else {
        family_turn_meet(turn, FAMILY_ALL_IN, turn->accepted && against_balance == 0);
        return true;
    }
    return false;
}

void family_turn_take(struct family_turn *turn, struct family_session *session,
                      const struct family_command *command)
{
    const struct money_ref *money = &session->money;
    const void *mode = family_session_prepare(session, command);
    bool opens = command->op == session->family->opening;
    mpq_ptr unknown[] = {turn->multiplier, turn->previous, turn->next, turn->at_risk};
    for (size_t i = 0; i < COUNT_OF(unknown); i++)
        mpq_set_ui(unknown[i], 0, 1);
    turn->in_rules = turn->at_edge = false;
    turn->events = 0;
    turn->was_active = session->fall != 0;
    mpq_set(turn->stake, opens ? session->amount : session->stake);
    money_ref_wallet_copy(&turn->before, &session->wallet);
    if (mode)
        session->family->foresee(turn, session, mode, command);

    turn->accepted = family_session_play(session, command);
    turn->ended = turn->accepted && mode && !session->fall;
    if (!turn->accepted)
        turn->events = 0;
    if ((opens ? watch_opening(turn, money) : turn->accepted) &&
        money->cap_mode == MONEY_CAP_CLOSE && mpq_sgn(turn->at_risk) > 0) {
        int side = against_cap(turn, money, turn->at_risk);
        family_turn_meet(turn, side ? FAMILY_CAP_CLOSES : FAMILY_CAP_ON, side >= 0);
    }
    family_turn_meet(turn, FAMILY_RESTORED, turn->accepted && command->op == FAMILY_RESTORE);
    if (!turn->ended)
        return;
    bool won = mpq_sgn(turn->multiplier) > 0;
    family_turn_meet(turn, won ? FAMILY_WIN : FAMILY_LOSS, true);
    family_turn_meet(turn, won ? FAMILY_EDGE_WINS : FAMILY_EDGE_LOSES, turn->at_edge);
    if (won)
        watch_win(turn, session);
}

bool family_event_applies(const struct money_ref *money, enum family_event event)
{
    switch (event) {
    case FAMILY_WHOLE_TOTAL:
        return !aim_rounds_at_ties(money) && !money->balance_shows_carry;
    case FAMILY_TIE:
        return aim_rounds_at_ties(money);
    case FAMILY_MULTIPLIER_ON_STEP:
        return money->rounds_multiplier;
    case FAMILY_MINIMUM_RAISES:
        return money->has_min_multiplier;
    case FAMILY_CAP_ON:
        return money->cap_mode != MONEY_CAP_NONE;
    case FAMILY_CAP_CLOSES:
        return money->cap_mode == MONEY_CAP_CLOSE;
    case FAMILY_CAP_CLAMPS:
        return money->cap_mode == MONEY_CAP_CLAMP;
    case FAMILY_CARRY_SPILLS:
        return money->settlement == MONEY_CARRY;
    case FAMILY_RESTORED:
        return mpq_sgn(money->restore_below) > 0;
    case FAMILY_WIN:
    case FAMILY_ALL_IN:
    case FAMILY_UNAFFORDABLE:
    case FAMILY_STAKE_NOT_OFFERED:
    case FAMILY_OUTSIDE_RULES:
        return true;
    default: /* The others depend on the modes. */
        return false;
    }
}
