/* The engine as a subject. */
#include "engine/regen/engine.h"
#include "lib/games/regen/regen.h"
#include "lib/io/memory.h"

#include <stdlib.h>

static bool restart(void *session, const void *rules)
{
    *(struct regen_engine *)session =
        (struct regen_engine){.rules = ((const struct regen_named_rules *)rules)->rules};
    return true;
}

static enum subject_status open_engine(void *context, void **session, const void *rules,
                                       struct problem *problem)
{
    (void)context;
    (void)problem;
    restart(*session = memory_zeroed(1, sizeof(struct regen_engine)), rules);
    return SUBJECT_READY;
}

static void read_gauge(int64_t *values, const struct regen_engine *engine, enum regen_kind kind)
{
    const struct regen_gauge *gauge = kind == REGEN_HP ? &engine->hp : &engine->sp;
    values[REGEN_FIELD_AMOUNT_HP + kind] = (int64_t)gauge->plan.amount;
    values[REGEN_FIELD_SKILL_HP + kind] = (int64_t)gauge->plan.skill_amount;
    values[REGEN_FIELD_INTERVAL_HP + kind] = (int64_t)gauge->plan.interval;
    values[REGEN_FIELD_UNITS_HP + kind] = (int64_t)gauge->plan.speed;
    values[REGEN_FIELD_HP + kind] = (int64_t)gauge->points;
    values[REGEN_FIELD_TIMER_HP + kind] = (int64_t)regen_engine_timer(engine, gauge);
    values[REGEN_FIELD_SKILL_TIMER_HP + kind] = (int64_t)gauge->skill;
    values[REGEN_FIELD_CADENCE_TIMER_HP + kind] = (int64_t)gauge->cadence;
    values[REGEN_FIELD_ITEM_TIMER_HP + kind] = (int64_t)gauge->drips[REGEN_FLAT_DRIP];
    values[REGEN_FIELD_SHARE_TIMER_HP + kind] = (int64_t)gauge->drips[REGEN_PERCENT_DRIP];
}

static bool step_engine(void *session, struct observation *observation, const void *command,
                        struct problem *problem)
{
    (void)problem;
    struct regen_engine *engine = session;
    int64_t values[REGEN_FIELD_COUNT] = {command && regen_engine_play(engine, command)};
    values[REGEN_FIELD_TIME] = (int64_t)engine->now;
    read_gauge(values, engine, REGEN_HP);
    read_gauge(values, engine, REGEN_SP);
    regen_observe(observation, &engine->rules, engine->started, values);
    return true;
}

const struct subject regen_engine_subject = {
    .name = "the engine",
    .open = open_engine,
    .step = step_engine,
    .close = free,
    .restart = restart,
};
