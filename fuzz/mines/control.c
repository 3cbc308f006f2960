#include "fuzz/mines/control.h"

#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

/* Past this the control would fail for want of range, which is not the point. */
#define LARGEST_WALLET 1e12

/* The nearest double, as a literal would give. GMP's own conversion truncates. */
static double nearest(mpq_srcptr number)
{
    return mpz_get_d(mpq_numref(number)) / mpz_get_d(mpq_denref(number));
}

static double safe_chance(const struct mines_doubles *game, unsigned cell)
{
    const struct mines_ref *ref = &game->session->ref;
    uint64_t safe = mines_ref_weight(ref, game->hazards, game->revealed | UINT64_C(1) << cell);
    return (double)safe / (double)mines_ref_weight(ref, game->hazards, game->revealed);
}

static bool is_open(const struct mines_doubles *game, unsigned cell)
{
    const struct mines_ref *ref = &game->session->ref;
    if (!game->active || cell >= ref->cells || (game->revealed >> cell & 1))
        return false;
    double p = safe_chance(game, cell);
    bool capped = ref->money.cap_mode == MONEY_CAP_CLOSE;
    return p > 0 && !(capped && game->value / p > nearest(ref->money.cap) * game->stake);
}

static bool has_uncertain_choice(const struct mines_doubles *game)
{
    for (unsigned cell = 0; cell < game->session->ref.cells; cell++)
        if (is_open(game, cell) && safe_chance(game, cell) < 1)
            return true;
    return false;
}

static bool end_round(struct mines_doubles *game)
{
    game->active = false;
    game->value = 0;
    return true;
}

static bool bank(struct mines_doubles *game)
{
    double total = game->value + game->carry;
    game->balance += floor(total);
    game->carry = total - floor(total);
    return end_round(game);
}

static bool reset(struct mines_doubles *game, mpq_srcptr balance)
{
    if (!number_is_whole(balance))
        return false;
    game->balance = nearest(balance);
    game->carry = 0;
    return end_round(game);
}

static bool start(struct mines_doubles *game, const struct mines_command *command, mpq_srcptr stake)
{
    const struct mines_ref *ref = &game->session->ref;
    struct mines_doubles next = *game;
    next.active = true;
    next.hazards = (unsigned)command->hazards;
    next.revealed = 0;
    next.stake = nearest(stake);
    next.value = nearest(ref->rtp) * next.stake;
    next.balance -= next.stake;
    if (game->active || next.balance < 0 || !money_ref_offers_stake(&ref->money, stake) ||
        !mines_ref_offers_hazards(ref, next.hazards) ||
        !mines_layout_of(&next.layout, game->session->rules, command) ||
        !mines_ref_in_support(ref, next.hazards, next.layout) || !has_uncertain_choice(&next))
        return false;
    *game = next;
    return true;
}

static bool reveal(struct mines_doubles *game, unsigned cell)
{
    if (!is_open(game, cell))
        return false;
    if (game->layout >> cell & 1)
        return end_round(game);
    game->value /= safe_chance(game, cell);
    game->revealed |= UINT64_C(1) << cell;
    return has_uncertain_choice(game) || bank(game);
}

static bool restore(struct mines_doubles *game)
{
    if (game->active || game->balance >= nearest(game->session->ref.money.restore_below))
        return false;
    game->balance = nearest(game->session->ref.money.restore_to);
    return true;
}

static bool play(struct mines_doubles *game, const struct mines_command *command)
{
    mpq_ptr amount = game->session->amount;
    if (mines_command_is_stray(command))
        return false;
    switch (command->op) {
    case MINES_RESET:
        amount_to_mpq(amount, &command->amount);
        return !command->negative && reset(game, amount);
    case MINES_START:
        amount_to_mpq(amount, &command->amount);
        return !command->negative && start(game, command, amount);
    case MINES_REVEAL:
        return reveal(game, mines_cell_of(game->session->rules, command->cell));
    case MINES_COLLECT:
        return game->active && game->revealed && bank(game);
    case MINES_RESTORE:
        return restore(game);
    case MINES_RELOAD:
        return end_round(game);
    case MINES_PAY:
        break;
    }
    return false;
}

static bool has_house_rules(const struct mines_ref *ref)
{
    bool limits_picks = false;
    for (unsigned hazards = 1; hazards < ref->cells; hazards++)
        limits_picks = limits_picks || ref->max_picks[hazards];
    return limits_picks || ref->pays || ref->money.has_min_multiplier ||
           ref->money.balance_shows_carry || ref->opening_value != MINES_OPENING_RTP ||
           ref->collect_unplayed != MINES_UNPLAYED_REFUSE || ref->reload_resumes ||
           ref->waits_for_collect || ref->second_start_forfeits;
}

static bool is_published_kind(const struct mines_ref *ref)
{
    bool plain_cap =
        ref->money.cap_mode == MONEY_CAP_NONE ||
        (ref->money.cap_mode == MONEY_CAP_CLOSE && ref->money.cap_basis == MONEY_CAP_MULTIPLE);
    return plain_cap && !has_house_rules(ref) && ref->money.settlement == MONEY_CARRY &&
           !ref->money.rounds_multiplier && mpq_cmp_ui(ref->money.unit, 1, 1) == 0 &&
           nearest(ref->money.wallet_start) < LARGEST_WALLET;
}

static enum subject_status open_session(void *context, void **opened, const void *rules,
                                        struct problem *problem)
{
    (void)context;
    struct mines_session *session = mines_session_open(rules, problem);
    if (!session)
        return SUBJECT_REFUSED;
    if (!is_published_kind(&session->ref)) {
        mines_session_close(session);
        problem_set(problem, "the control plays only rules of the published kind");
        return SUBJECT_REFUSED;
    }
    struct mines_doubles *game = memory_zeroed(1, sizeof *game);
    game->session = session;
    game->balance = nearest(session->ref.money.wallet_start);
    *opened = game;
    return SUBJECT_READY;
}

static bool step(void *session, struct observation *observation, const void *command,
                 struct problem *problem)
{
    (void)problem;
    struct mines_doubles *game = session;
    observe_integer(observation, MINES_FIELD_OK, command && play(game, command));
    uint64_t open = 0;
    for (unsigned cell = 0; cell < game->session->ref.cells; cell++)
        open |= (uint64_t)is_open(game, cell) << cell;
    observe_integer(observation, MINES_FIELD_PHASE, game->active);
    observe_double(observation, MINES_FIELD_BALANCE, game->balance);
    mines_observe_open(observation, game->session->rules, open);
    observe_double(observation, MINES_FIELD_VALUE, game->value);
    observe_double(observation, MINES_FIELD_CARRY, game->carry);
    return true;
}

static void close_session(void *session)
{
    struct mines_doubles *game = session;
    mines_session_close(game->session);
    free(game);
}

const struct subject mines_doubles_subject = {
    .name = "plain doubles",
    .open = open_session,
    .step = step,
    .close = close_session,
};
