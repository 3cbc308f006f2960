/* Shrinking a finding. */
#include "lib/harness/finding.h"

#include <string.h>

/* Bounds the work on a long script, or on a build that is slow to restart. */
#define SHRINK_STEPS 400000
#define STEPS_IN_A_LOAD 400
#define SHRINK_BREAKS 80
/* Up to this length, every run of neighbouring commands is tried. */
#define SHORT_SCRIPT 24

struct shrinker {
    struct finding *finding;
    const struct subject *subject;
    const struct patience *patience;
    struct script trial;
    size_t steps;
    size_t breaks;
};

static bool has_budget(const struct shrinker *shrinker)
{
    return shrinker->steps < SHRINK_STEPS && shrinker->breaks < SHRINK_BREAKS &&
           !(shrinker->patience && shrinker->patience->is_over(shrinker->patience->context));
}

static void start_trial(struct shrinker *shrinker)
{
    const struct script *best = &shrinker->finding->script;
    shrinker->trial.count = 0;
    script_add_range(&shrinker->trial, best, 0, best->count);
}

static bool keep_if_failing(struct shrinker *shrinker)
{
    struct finding *best = shrinker->finding;
    struct finding tried;
    enum outcome outcome =
        finding_recheck(&tried, best, shrinker->subject, &shrinker->trial, shrinker->patience);
    shrinker->steps += shrinker->trial.count + STEPS_IN_A_LOAD;
    shrinker->breaks += outcome == OUTCOME_BROKEN;
    if (!finding_is_like(&tried, best) ||
        (payment_is_faint(tried.payment) && !payment_is_faint(best->payment))) {
        finding_free(&tried);
        return false;
    }
    tried.seed = best->seed;
    finding_free(best);
    *best = tried;
    return true;
}

static bool remove_runs(struct shrinker *shrinker, size_t length)
{
    const struct script *best = &shrinker->finding->script;
    bool shrunk = false;
    for (size_t first = 0; first + length <= best->count && has_budget(shrinker);) {
        start_trial(shrinker);
        script_remove(&shrinker->trial, first, length);
        if (keep_if_failing(shrinker))
            shrunk = true;
        else
            first += best->count <= 4 * SHORT_SCRIPT ? 1 : length;
    }
    return shrunk;
}

static bool remove_commands(struct shrinker *shrinker)
{
    const struct script *best = &shrinker->finding->script;
    bool shrunk = false;
    for (size_t length = best->count ? best->count - 1 : 0; length > 0;) {
        shrunk |= remove_runs(shrinker, length);
        length = best->count <= SHORT_SCRIPT || length <= 4 ? length - 1 : length / 2;
    }
    return shrunk;
}

static bool simplify_commands(struct shrinker *shrinker)
{
    const struct script *best = &shrinker->finding->script;
    const struct game *game = best->game;
    for (size_t index = 0; game->simplify && has_budget(shrinker); index++) {
        start_trial(shrinker);
        if (!game->simplify(&shrinker->trial, index))
            break;
        bool changed = shrinker->trial.count != best->count ||
                       (best->count && memcmp(shrinker->trial.commands, best->commands,
                                              best->count * game->command_size) != 0);
        if (changed && keep_if_failing(shrinker))
            return true;
    }
    return false;
}

void finding_shrink(struct finding *finding, const struct subject *subject)
{
    finding_shrink_within(finding, subject, NULL);
}

void finding_shrink_within(struct finding *finding, const struct subject *subject,
                           const struct patience *patience)
{
    struct shrinker shrinker = {
        .finding = finding,
        .subject = subject,
        .patience = patience,
        .trial = {.game = finding->script.game, .rules = finding->script.rules},
    };
    start_trial(&shrinker);
    if (has_budget(&shrinker) && (finding->repeats || keep_if_failing(&shrinker)))
        while (has_budget(&shrinker) &&
               (remove_commands(&shrinker) || simplify_commands(&shrinker)))
            continue;
    script_free(&shrinker.trial);
}
