/* The reference as a subject. */
#include "lib/games/mines/mines.h"
#include "lib/games/mines/pay.h"
#include "lib/io/memory.h"
#include "lib/model/model.h"

#include <stdlib.h>

struct mines_session *mines_session_open(const struct mines_rules *rules, struct problem *problem)
{
    struct mines_session *session = memory_zeroed(1, sizeof *session);
    unsigned hazards = 0;
    enum mines_ref_status status = mines_ref_load(&session->ref, &hazards, rules);
    if (status == MINES_REF_OK) {
        session->rules = rules;
        mines_ref_game_init(&session->ref, &session->game);
        mpq_init(session->amount);
        return session;
    }
    if (status == MINES_REF_EMPTY_SUPPORT)
        problem_set(problem,
                    "support: no layout has %u hazards; add one, or take %u out of "
                    "\"hazards\"",
                    hazards, hazards);
    else if (status == MINES_REF_TOO_MANY_LAYOUTS)
        problem_set(problem,
                    "support: past the limit of %d layouts at %u hazards; use fewer cells "
                    "or hazards",
                    MINES_MAX_LAYOUTS, hazards);
    else
        problem_set(problem, "support: out of memory");
    free(session);
    return NULL;
}

void mines_session_close(struct mines_session *session)
{
    if (!session)
        return;
    mines_positions_release(session->positions);
    mpq_clear(session->amount);
    mines_ref_game_clear(&session->game);
    mines_ref_free(&session->ref);
    free(session);
}

static mpq_srcptr amount_of(struct mines_session *session, const struct mines_command *command)
{
    amount_to_mpq(session->amount, &command->amount);
    if (command->negative)
        mpq_neg(session->amount, session->amount);
    return session->amount;
}

bool mines_command_is_stray(const void *command)
{
    return ((const struct mines_command *)command)->stray != 0;
}

/* Leaves what it pays in table->amount. */
static bool pay(struct mines_session *session, const struct mines_command *command)
{
    return mines_payout_at(&session->ref, session->amount, (unsigned)command->hazards,
                           (unsigned)command->picks, amount_of(session, command));
}

bool mines_session_play(struct mines_session *session, const struct mines_command *command)
{
    const struct mines_ref *ref = &session->ref;
    struct mines_ref_game *game = &session->game;
    uint64_t layout;
    if (mines_command_is_stray(command))
        return false;
    switch (command->op) {
    case MINES_RESET:
        return mines_ref_reset(ref, game, amount_of(session, command));
    case MINES_START:
        return mines_layout_of(&layout, session->rules, command) &&
               mines_positions_start(session->positions, ref, game, (unsigned)command->hazards,
                                     amount_of(session, command), layout);
    case MINES_REVEAL:
        return mines_positions_reveal(session->positions, ref, game,
                                      mines_cell_of(session->rules, command->cell));
    case MINES_COLLECT:
        return mines_ref_collect(ref, game);
    case MINES_RESTORE:
        return mines_ref_restore(ref, game);
    case MINES_RELOAD:
        return mines_ref_reload(ref, game);
    case MINES_PAY:
        return pay(session, command);
    }
    return false;
}

uint64_t mines_session_open_cells(const struct mines_session *session)
{
    return mines_positions_open(session->positions, &session->ref, &session->game);
}

static enum subject_status open_session(void *context, void **opened, const void *rules,
                                        struct problem *problem)
{
    (void)context;
    struct mines_session *session = *opened = mines_session_open(rules, problem);
    if (!session)
        return SUBJECT_REFUSED;
    session->positions = mines_positions_hold(NULL);
    return SUBJECT_READY;
}

static void allow_unrounded(struct value *amount, const struct mines_ref *ref)
{
    if (ref->money.balance_shows_carry)
        amount->slack = (struct slack){MODEL_UNROUNDED_UNITS * mpq_get_d(ref->money.unit),
                                       MODEL_UNROUNDED_SHARE};
}

static void observe_state(struct observation *observation, const struct mines_session *session)
{
    const struct mines_ref *ref = &session->ref;
    const struct mines_ref_game *game = &session->game;
    observe_integer(observation, MINES_FIELD_PHASE, game->active);
    money_ref_shown_balance(&ref->money, observe_item(observation, MINES_FIELD_BALANCE),
                            &game->wallet);
    mines_observe_open(observation, session->rules, mines_session_open_cells(session));
    mines_ref_shown_value(ref, observe_item(observation, MINES_FIELD_VALUE), game);
    if (!ref->money.balance_shows_carry)
        observe_exact(observation, MINES_FIELD_CARRY, game->wallet.carry);
}

static bool step(void *opened, struct observation *observation, const void *given,
                 struct problem *problem)
{
    (void)problem;
    struct mines_session *session = opened;
    const struct mines_command *command = given;
    bool accepted = command && mines_session_play(session, command);
    observe_integer(observation, MINES_FIELD_OK, accepted);
    if (!command || (command->op != MINES_PAY && !mines_command_is_stray(command)))
        observe_state(observation, session);
    else if (accepted)
        observe_exact(observation, MINES_FIELD_PAID, session->amount);
    allow_unrounded(&observation->values[MINES_FIELD_BALANCE], &session->ref);
    allow_unrounded(&observation->values[MINES_FIELD_PAID], &session->ref);
    return true;
}

static bool restart(void *opened, const void *rules)
{
    struct mines_session *session = opened;
    mines_ref_game_clear(&session->game);
    mines_ref_game_init(&session->ref, &session->game);
    return rules == session->rules;
}

static void close_session(void *opened)
{
    mines_session_close(opened);
}

const struct subject mines_reference_subject = {
    .name = "the reference",
    .open = open_session,
    .step = step,
    .close = close_session,
    .restart = restart,
};
