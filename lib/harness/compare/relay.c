#include "lib/harness/compare/relay.h"

/* Telling progress reads the clock, which takes longer than a step of our own engine. */
#define QUICK_STEPS 256

static enum subject_status open_session(void *context, void **session, const void *rules,
                                        struct problem *problem)
{
    (void)rules;
    struct relay *relay = *session = context;
    const struct subject *build = relay->comparison->subject;
    return build->open(build->context, &relay->session, relay->stated_rules, problem);
}

static bool step(void *session, struct observation *observation, const void *command,
                 struct problem *problem)
{
    struct relay *relay = session;
    const struct comparison *comparison = relay->comparison;
    bool is_quick = comparison->subject == comparison->game->engine;
    if (comparison->progress && (!is_quick || comparison->budget.steps_sent % QUICK_STEPS == 0))
        comparison->progress(comparison);
    return comparison->subject->step(relay->session, observation, command, problem);
}

static void close_session(void *session)
{
    struct relay *relay = session;
    relay->comparison->subject->close(relay->session);
}

static void announce(void *session, const void *commands, size_t count)
{
    struct relay *relay = session;
    if (relay->comparison->subject->announce)
        relay->comparison->subject->announce(relay->session, commands, count);
}

void relay_init(struct relay *relay, const struct comparison *comparison, const void *stated_rules)
{
    *relay = (struct relay){
        .subject = {.name = comparison->subject->name,
                    .context = relay,
                    .open = open_session,
                    .step = step,
                    .close = close_session,
                    .announce = announce},
        .comparison = comparison,
        .stated_rules = stated_rules,
    };
}
