/* The engine as a subject. */
#include "lib/games/mines/engine_subject.h"

#include "lib/games/mines/mines.h"
#include "lib/games/mines/pay.h"
#include "lib/io/memory.h"

#include <stdlib.h>

struct session {
    const struct mines_rules *rules;
    struct mines_engine_rules *loaded;
    struct mines_engine game;
};

struct mines_engine *mines_engine_of(void *session)
{
    return &((struct session *)session)->game;
}

static enum subject_status open_session(void *context, void **opened, const void *rules,
                                        struct problem *problem)
{
    (void)context;
    const char *reason = NULL;
    struct mines_engine_rules *loaded = mines_engine_load(rules, &reason);
    if (loaded == NULL) {
        problem_set(problem, "the engine refuses these rules: %s", reason);
        return SUBJECT_REFUSED;
    }
    struct session *session = memory_zeroed(1, sizeof *session);
    session->rules = rules;
    session->loaded = loaded;
    mines_engine_init(&session->game, loaded);
    *opened = session;
    return SUBJECT_READY;
}

static bool play(struct session *session, const struct mines_command *command)
{
    struct mines_engine *game = &session->game;
    uint64_t layout = 0;
    if (mines_command_is_stray(command))
        return false;
    switch (command->op) {
    case MINES_RESET:
        return !command->negative && mines_engine_reset(game, &command->amount);
    case MINES_START:
        return !command->negative && mines_layout_of(&layout, session->rules, command) &&
               mines_engine_start(game, (unsigned)command->hazards, &command->amount, layout);
    case MINES_REVEAL:
        return mines_engine_reveal(game, mines_cell_of(session->rules, command->cell));
    case MINES_COLLECT:
        return mines_engine_collect(game);
    case MINES_RESTORE:
        return mines_engine_restore(game);
    case MINES_RELOAD:
        return mines_engine_reload(game);
    case MINES_PAY:
        break;
    }
    return false;
}

static void read_balance(mpq_ptr out, const struct mines_engine *game)
{
    struct wide_fraction balance;
    mines_engine_shown_balance(game, &balance);
    integer_from_words(mpq_numref(out), balance.num.word, balance.num.size);
    integer_from_words(mpq_denref(out), balance.den.word, balance.den.size);
}

static bool play_scratch(void *opened, bool *active, const struct mines_command *command)
{
    struct session *session = opened;
    bool accepted = play(session, command);
    *active = session->game.active;
    return accepted;
}

static bool answer_pay(const struct session *session, struct observation *observation,
                       const struct mines_command *pay)
{
    struct session scratch = *session;
    bool offered = mines_pay_by_round(&scratch, play_scratch, session->rules, pay);
    observe_integer(observation, MINES_FIELD_OK, offered);
    if (offered)
        read_balance(observe_item(observation, MINES_FIELD_PAID), &scratch.game);
    return true;
}

static bool step(void *opened, struct observation *observation, const void *given,
                 struct problem *problem)
{
    (void)problem;
    struct session *session = opened;
    const struct mines_engine *game = &session->game;
    const struct mines_command *command = given;
    if (command != NULL && command->op == MINES_PAY)
        return answer_pay(session, observation, command);
    observe_integer(observation, MINES_FIELD_OK, command != NULL && play(session, command));
    observe_integer(observation, MINES_FIELD_PHASE, game->active);
    read_balance(observe_item(observation, MINES_FIELD_BALANCE), game);
    mines_observe_open(observation, session->rules, mines_engine_open(game));
    observe_double(observation, MINES_FIELD_VALUE, mines_engine_value(game));
    if (!session->rules->money.balance_shows_carry)
        observe_double(observation, MINES_FIELD_CARRY, mines_engine_carry(game));
    return true;
}

static bool restart(void *opened, const void *rules)
{
    struct session *session = opened;
    session->game = (struct mines_engine){0};
    mines_engine_init(&session->game, session->loaded);
    return rules == session->rules;
}

static void close_session(void *opened)
{
    struct session *session = opened;
    if (session != NULL)
        mines_engine_free(session->loaded);
    free(session);
}

const struct subject mines_engine_subject = {
    .name = "the engine",
    .open = open_session,
    .step = step,
    .close = close_session,
    .restart = restart,
};
