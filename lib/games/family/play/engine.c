/* A family's engine as a subject. */
#include "lib/games/family/play/family.h"

#include <stdlib.h>

struct session {
    const struct family *family;
    struct family_rules rules;
    struct family_engine *engine;
};

const struct family_engine *family_engine_of(const void *session)
{
    return ((const struct session *)session)->engine;
}

enum subject_status family_engine_open(void *context, void **opened, const void *rules,
                                       struct problem *problem)
{
    const struct family *family = context;
    const char *reason = NULL;
    struct session session = {family, family->view(rules), family->engine_load(rules, &reason)};
    if (!session.engine) {
        problem_set(problem, "the engine refuses these rules: %s", reason);
        return SUBJECT_REFUSED;
    }
    *opened = memory_copy(&session, 1, sizeof session);
    return SUBJECT_READY;
}

static void observe_wide(struct observation *observation, size_t field,
                         const struct wide_fraction *amount)
{
    mpq_ptr out = observe_item(observation, field);
    integer_from_words(mpq_numref(out), amount->num.word, amount->num.size);
    integer_from_words(mpq_denref(out), amount->den.word, amount->den.size);
}

bool family_engine_step(void *opened, struct observation *observation, const void *given,
                        struct problem *problem)
{
    (void)problem;
    struct session *session = opened;
    const struct family *family = session->family;
    const struct family_command *command = given;
    struct family_engine *engine = session->engine;
    bool accepted = command && !command->negative &&
                    family->engine_play(
                        engine, family_find_mode(family, &session->rules, command->mode), command);
    observe_integer(observation, FAMILY_OK, accepted);
    struct wide_fraction amount;
    money_engine_shown_balance(&engine->money, &amount, &engine->wallet);
    observe_wide(observation, FAMILY_BALANCE, &amount);
    if (!session->rules.money->balance_shows_carry) {
        money_engine_carry(&engine->money, &amount, &engine->wallet);
        observe_wide(observation, FAMILY_CARRY, &amount);
    }
    if (family->engine_observe)
        family->engine_observe(engine, observation);
    return true;
}

void family_engine_close(void *session)
{
    if (session)
        free(((struct session *)session)->engine);
    free(session);
}
