/* A family's reference as a subject. */
#include "lib/games/family/play/family.h"

#include <stdlib.h>
#include <string.h>

#define DISPLAYED .kind = FIELD_REAL, .optional = true, .absolute = 1e-9, .relative = 1e-9

static const char *const phases[] = {"idle", "active", NULL};

const struct field family_fields[FAMILY_FIELD_COUNT] = {
    [FAMILY_OK] = {.name = "ok", .kind = FIELD_FLAG},
    [FAMILY_BALANCE] = {.name = "balance", .kind = FIELD_EXACT, .pays = true},
    [FAMILY_CARRY] = {.name = "carry", DISPLAYED},
    [FAMILY_PHASE] = {.name = "phase", .kind = FIELD_WORD, .words = phases},
    [FAMILY_VALUE] = {.name = "value", DISPLAYED},
};

struct family_session *family_session_open(const struct family *family, const void *rules)
{
    struct family_session *session = memory_zeroed(1, sizeof *session);
    session->family = family;
    session->rules = family->view(rules);
    money_ref_load(&session->money, session->rules.money);
    money_ref_wallet_init(&session->money, &session->wallet);
    mpq_inits(session->amount, session->stake, NULL);
    return session;
}

void family_session_close(void *opened)
{
    struct family_session *session = opened;
    if (!session)
        return;
    mpq_clears(session->amount, session->stake, NULL);
    money_ref_wallet_clear(&session->wallet);
    money_ref_free(&session->money);
    free(session);
}

size_t family_find_mode(const struct family *family, const struct family_rules *rules,
                        const char *name)
{
    const char *modes = rules->modes;
    size_t index = 0;
    while (index < rules->mode_count && strcmp(modes + index * family->modes->mode_size, name) != 0)
        index++;
    return index;
}

const void *family_session_prepare(struct family_session *session,
                                   const struct family_command *command)
{
    amount_to_mpq(session->amount, &command->amount);
    if (command->negative)
        mpq_neg(session->amount, session->amount);
    if (command->op != session->family->opening)
        return command->op > FAMILY_RESTORE ? family_mode(session, session->mode) : NULL;
    size_t index = family_find_mode(session->family, &session->rules, command->mode);
    return index < session->rules.mode_count ? family_mode(session, index) : NULL;
}

bool family_session_play(struct family_session *session, const struct family_command *command)
{
    const void *mode = family_session_prepare(session, command);
    if (command->op == FAMILY_RESTORE)
        return !session->fall && money_ref_restore(&session->money, &session->wallet);
    if (command->op == FAMILY_RESET) {
        bool accepted = money_ref_reset(&session->money, &session->wallet, session->amount);
        if (accepted)
            session->fall = 0;
        return accepted;
    }
    if (!mode || !session->family->play(session, mode, command))
        return false;
    if (command->op == session->family->opening) {
        session->mode = family_find_mode(session->family, &session->rules, command->mode);
        mpq_set(session->stake, session->amount);
    }
    return true;
}

enum subject_status family_reference_open(void *family, void **session, const void *rules,
                                          struct problem *problem)
{
    (void)problem;
    *session = family_session_open(family, rules);
    return SUBJECT_READY;
}

void family_session_observe(const struct family_session *session, struct observation *observation)
{
    const struct money_ref *money = &session->money;
    money_ref_shown_balance(money, observe_item(observation, FAMILY_BALANCE), &session->wallet);
    if (money->balance_shows_carry)
        observation->values[FAMILY_BALANCE].slack =
            (struct slack){MODEL_UNROUNDED_UNITS * mpq_get_d(money->unit), MODEL_UNROUNDED_SHARE};
    else
        observe_exact(observation, FAMILY_CARRY, session->wallet.carry);
    if (session->family->opening == FAMILY_START)
        observe_integer(observation, FAMILY_PHASE, session->fall != 0);
    /* Builds differ on what they show before the first step, and no rule says. */
    if (session->fall && session->climbed) {
        mpq_ptr value = observe_item(observation, FAMILY_VALUE);
        session->family->multiplier(value, family_mode(session, session->mode), session->climbed);
        mpq_mul(value, value, session->stake);
    }
}

bool family_reference_step(void *session, struct observation *observation, const void *command,
                           struct problem *problem)
{
    (void)problem;
    observe_integer(observation, FAMILY_OK, command && family_session_play(session, command));
    family_session_observe(session, observation);
    return true;
}
