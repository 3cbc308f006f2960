#include "lib/games/regen/doubles.h"

#include "lib/games/regen/explain.h"

#include <stdlib.h>
#include <string.h>

int64_t regen_doubles_interval(struct regen_rules rules, struct regen_character who,
                               enum regen_kind kind)
{
    double base = kind == REGEN_HP ? 6000 : 8000;
    double rate = (double)regen_ref_natural_rate(rules, who, kind);
    int64_t interval = (int64_t)(base / (rate / 100 * (double)regen_ref_speed(rules, who)));
    bool moving = kind == REGEN_HP && who.posture == REGEN_WALKING && who.moving_recovery;
    return moving ? 2 * interval : interval;
}

int64_t regen_doubles_gain(struct regen_rules rules, struct regen_character who,
                           enum regen_kind kind, int64_t dt)
{
    return (int64_t)((double)dt * ((double)regen_ref_skill_rate(rules, who, kind) / 100));
}

static struct regen_pool fire_pool(const struct regen_session *session, enum regen_kind kind,
                                   int64_t dt)
{
    struct regen_rules rules = session->rules;
    struct regen_character who = session->game.who;
    struct regen_channel natural = regen_ref_natural(rules, who, kind, dt);
    struct regen_channel skill = regen_ref_skill(rules, who, kind, dt);
    natural.cost = regen_doubles_interval(rules, who, kind);
    skill.gain = regen_doubles_gain(rules, who, kind, dt);
    return regen_ref_fire(regen_session_pool(session, kind), regen_session_maximum(session, kind),
                          true, regen_ref_seated(rules, who, kind, dt), natural, skill);
}

bool regen_doubles_play(struct regen_session *session, const struct regen_command *command)
{
    struct regen_state *state = &session->game.state;
    if (command->op != REGEN_WAIT || state->hp.points == 0)
        return regen_session_play(session, command);
    if (!regen_ref_accepts(session->rules, session->game, *command))
        return false;
    struct regen_clock *clock = &state->clock;
    for (clock->now += command->ms; clock->due <= clock->now;
         clock->due += regen_ref_period(session->rules)) {
        state->hp = fire_pool(session, REGEN_HP, clock->due - clock->fired);
        state->sp = fire_pool(session, REGEN_SP, clock->due - clock->fired);
        clock->fired = clock->due;
    }
    return true;
}

static enum subject_status open_doubles(void *context, void **session, const void *rules,
                                        struct problem *problem)
{
    if (((const struct regen_named_rules *)rules)->rules.model == REGEN_RATHENA)
        return regen_reference_subject.open(context, session, rules, problem);
    problem_set(problem, "only rAthena's formulas are in doubles");
    return SUBJECT_REFUSED;
}

static bool step_doubles(void *opened, struct observation *observation, const void *command,
                         struct problem *problem)
{
    (void)problem;
    struct regen_session *session = opened;
    int64_t values[REGEN_FIELD_COUNT] = {command && regen_doubles_play(session, command)};
    regen_session_values(session, values);
    for (enum regen_kind kind = REGEN_HP; session->game.started && kind <= REGEN_SP; kind++)
        values[REGEN_FIELD_INTERVAL_HP + kind] =
            regen_doubles_interval(session->rules, session->game.who, kind);
    regen_observe(observation, &session->rules, session->game.started, values);
    return true;
}

const struct subject regen_doubles_subject = {
    .name = "plain doubles",
    .open = open_doubles,
    .step = step_doubles,
    .close = free,
};
