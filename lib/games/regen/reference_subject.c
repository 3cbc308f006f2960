/* The reference as a subject. */
#include "lib/games/regen/regen.h"
#include "lib/io/memory.h"

#include <stdlib.h>

bool regen_session_play(struct regen_session *session, const struct regen_command *command)
{
    if (!regen_ref_accepts(session->rules, session->game, *command))
        return false;
    session->game = regen_ref_play(session->rules, session->game, *command);
    return true;
}

struct regen_pool regen_session_pool(const struct regen_session *session, enum regen_kind kind)
{
    return kind == REGEN_HP ? session->game.state.hp : session->game.state.sp;
}

int64_t regen_session_maximum(const struct regen_session *session, enum regen_kind kind)
{
    return kind == REGEN_HP ? session->game.who.hp.maximum : session->game.who.sp.maximum;
}

void regen_session_values(const struct regen_session *session, int64_t values[REGEN_FIELD_COUNT])
{
    struct regen_rules rules = session->rules;
    struct regen_character who = session->game.who;
    if (!session->game.started)
        return;
    values[REGEN_FIELD_TIME] = session->game.state.clock.now;
    for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++) {
        struct regen_pool pool = regen_session_pool(session, kind);
        values[REGEN_FIELD_AMOUNT_HP + kind] = regen_ref_natural_amount(rules.model, who, kind);
        values[REGEN_FIELD_SKILL_HP + kind] = regen_ref_skill_amount(rules, who, kind);
        values[REGEN_FIELD_INTERVAL_HP + kind] =
            regen_ref_is_forum(rules) ? regen_ref_forum_interval(rules, who.intelligence)
                                      : regen_ref_natural_interval(rules, who, kind);
        values[REGEN_FIELD_UNITS_HP + kind] =
            regen_ref_units_per_tick(regen_ref_divisor(who, kind));
        values[REGEN_FIELD_HP + kind] = pool.points;
        values[REGEN_FIELD_TIMER_HP + kind] = pool.natural;
        values[REGEN_FIELD_SKILL_TIMER_HP + kind] = pool.skill;
        values[REGEN_FIELD_CADENCE_TIMER_HP + kind] = pool.seated;
        values[REGEN_FIELD_ITEM_TIMER_HP + kind] = pool.item;
        values[REGEN_FIELD_SHARE_TIMER_HP + kind] = pool.share;
    }
}

static bool restart(void *session, const void *rules)
{
    *(struct regen_session *)session =
        (struct regen_session){.rules = ((const struct regen_named_rules *)rules)->rules};
    return true;
}

static enum subject_status open_session(void *context, void **session, const void *rules,
                                        struct problem *problem)
{
    (void)context;
    (void)problem;
    restart(*session = memory_zeroed(1, sizeof(struct regen_session)), rules);
    return SUBJECT_READY;
}

static bool step(void *opened, struct observation *observation, const void *command,
                 struct problem *problem)
{
    (void)problem;
    struct regen_session *session = opened;
    int64_t values[REGEN_FIELD_COUNT] = {command && regen_session_play(session, command)};
    regen_session_values(session, values);
    regen_observe(observation, &session->rules, session->game.started, values);
    return true;
}

const struct subject regen_reference_subject = {
    .name = "the reference",
    .open = open_session,
    .step = step,
    .close = free,
    .restart = restart,
};
