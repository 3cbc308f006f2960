/* The hooks of struct game take no context, so each family's game.c binds them to its own. */
#ifndef LIB_GAMES_FAMILY_PLAY_HOOKS_H
#define LIB_GAMES_FAMILY_PLAY_HOOKS_H

#include "lib/games/family/play/generate.h"
#include "lib/games/family/play/turn.h"

#define FAMILY_DEFINE_HOOKS(family)                                                                \
    static const struct subject reference_subject = {.name = "the reference",                      \
                                                     .context = &(family),                         \
                                                     .open = family_reference_open,                \
                                                     .step = family_reference_step,                \
                                                     .close = family_session_close};               \
    static const struct subject engine_subject = {.name = "the engine",                            \
                                                  .context = &(family),                            \
                                                  .open = family_engine_open,                      \
                                                  .step = family_engine_step,                      \
                                                  .close = family_engine_close};                   \
    static bool read_hook(void *command, json_object *request, struct problem *problem)            \
    {                                                                                              \
        return family_request_read(&(family), command, request, problem);                          \
    }                                                                                              \
    static void aim_hook(struct plan *plan, const void *rules)                                     \
    {                                                                                              \
        family_aim(&(family), plan, rules);                                                        \
    }                                                                                              \
    static void *boundary_hook(size_t index, uint64_t seed)                                        \
    {                                                                                              \
        return family_boundary_rules(&(family), index, seed);                                      \
    }                                                                                              \
    static bool goes_on_hook(const void *rules, const struct divergence *divergence)               \
    {                                                                                              \
        return family_goes_on(&(family), rules, divergence);                                       \
    }                                                                                              \
    static void explain_hook(struct finding *finding, const void *rules,                           \
                             const struct paid_case *payouts, size_t count)                        \
    {                                                                                              \
        family_explain_payouts(finding, &(family), rules, payouts, count);                         \
    }

#define FAMILY_HOOKS                                                                               \
    .command_size = sizeof(struct family_command), .command_read = read_hook,                      \
    .command_write = family_request_write, .fields = family_fields,                                \
    .reference = &reference_subject, .engine = &engine_subject, .aim = aim_hook,                   \
    .event_count = FAMILY_EVENT_COUNT, .boundary_rules = boundary_hook, .goes_on = goes_on_hook,   \
    .judge = family_judge, .confirm = family_confirm, .explain_payouts = explain_hook

#endif
