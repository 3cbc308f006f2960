#include "fuzz/traps/control.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static enum subject_status open_doubles(void *context, void **session, const void *rules,
                                        struct problem *problem)
{
    if (memcmp(rules, &(struct traps_rules){0}, sizeof(struct traps_rules)) == 0)
        return traps_engine_subject.open(context, session, rules, problem);
    problem_set(problem, "the control has only the default readings");
    return SUBJECT_REFUSED;
}

static bool step_doubles(void *session, struct observation *observation, const void *given,
                         struct problem *problem)
{
    const struct traps_command *command = given;
    if (!command || command->op != TRAPS_OP_DAMAGE)
        return traps_engine_subject.step(session, observation, command, problem);
    observe_integer(observation, TRAPS_FIELD_OK, true);
    observe_integer(observation, TRAPS_FIELD_AMOUNT,
                    (int64_t)floor(traps_plain_doubles(&command->hit) + 0.5));
    return true;
}

static const struct subject doubles_subject = {
    .name = "plain doubles", .open = open_doubles, .step = step_doubles, .close = free};

static const char *const faults[] = {"tie-goes-low", NULL};

static size_t classify(const struct script *script, const struct divergence *divergence)
{
    return strcmp(traps_game.diagnose(script, divergence).kind, faults[0]) == 0 ? 0
                                                                                : MATCH_MAX_FAULTS;
}

const struct control traps_control = {&doubles_subject, faults, classify};
