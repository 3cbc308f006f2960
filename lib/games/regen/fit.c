#include "lib/games/regen/fit.h"

#include "lib/games/regen/duration.h"

#include <inttypes.h>

/* The model, a slack before the time of an observation, at it, and a slack after. */
enum { EARLY, ON_TIME, LATE, RUN_COUNT };

static const char *const pools[] = {"HP", "SP"};

static bool allows(const struct regen_run *runs, enum regen_kind kind, enum regen_reach reach,
                   int64_t seen)
{
    bool reaches_down = false;
    bool reaches_up = reach == REACH_LEAST;
    for (size_t i = 0; i < RUN_COUNT; i++) {
        reaches_down |= regen_session_pool(&runs[i].session, kind).points <= seen;
        reaches_up |= regen_session_pool(&runs[i].session, kind).points >= seen;
    }
    return reaches_down && reaches_up;
}

static void explain_miss(struct regen_fit *fit, enum regen_reach reach)
{
    struct text time = {0};
    text_add_seconds(&time, fit->against->time);
    problem_set(&fit->reason,
                "line %" PRIu64 ", at %s s: %s is %" PRId64 ", and it gives %s%" PRId64,
                fit->against->line, time.bytes, pools[fit->kind], fit->against->points[fit->kind],
                reach == REACH_LEAST ? "at least " : "", fit->expected);
    text_free(&time);
}

static void conclude(struct regen_fit *fit, const enum regen_reach *reach, const bool *is_seen)
{
    bool is_tested = false;
    for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++) {
        is_tested |= is_seen[kind] && reach[kind] != REACH_NONE;
        if (!is_seen[kind] || reach[kind] == REACH_WHOLE)
            continue;
        fit->verdict = FIT_PARTLY;
        problem_set(&fit->reason,
                    reach[kind] == REACH_NONE ? "it does not give the %s"
                                              : "it gives only a least %s",
                    pools[kind]);
    }
    if (!is_tested) {
        fit->verdict = FIT_UNTESTED;
        problem_set(&fit->reason, "it says nothing of what was observed");
    }
}

struct regen_fit regen_fit(const struct regen_named_rules *model,
                           const struct regen_timeline *timeline,
                           const struct regen_observations *observations, int64_t origin,
                           int64_t slack)
{
    struct regen_fit fit = {.verdict = FIT_UNTESTED};
    struct regen_run runs[RUN_COUNT];
    enum regen_reach reach[2];
    bool is_seen[2] = {false, false};
    if (model->rules.model == REGEN_THAI_BETA) {
        problem_set(&fit.reason, "its recovery is unknown (R39)");
        return fit;
    }
    if (!regen_run_start(&runs[ON_TIME], timeline, model, &fit.reason))
        return fit;
    runs[EARLY] = runs[LATE] = runs[ON_TIME];
    for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++)
        reach[kind] = regen_timeline_reach(timeline, &model->rules, kind);
    for (size_t row = 0; row < observations->count; row++) {
        const struct regen_observation *seen = &observations->items[row];
        for (int64_t i = 0; i < RUN_COUNT; i++) {
            int64_t time = seen->time - origin + (i - ON_TIME) * slack;
            regen_run_to(&runs[i], time < REGEN_MAX_TIME ? time : REGEN_MAX_TIME);
        }
        for (enum regen_kind kind = REGEN_HP; kind <= REGEN_SP; kind++) {
            if (seen->points[kind] == REGEN_UNSEEN)
                continue;
            is_seen[kind] |= seen->time > origin;
            if (reach[kind] == REACH_NONE || allows(runs, kind, reach[kind], seen->points[kind]))
                continue;
            fit = (struct regen_fit){.verdict = FIT_RULED_OUT,
                                     .against = seen,
                                     .kind = kind,
                                     .expected =
                                         regen_session_pool(&runs[ON_TIME].session, kind).points};
            explain_miss(&fit, reach[kind]);
            return fit;
        }
    }
    fit.verdict = FIT_AGREES;
    conclude(&fit, reach, is_seen);
    return fit;
}
