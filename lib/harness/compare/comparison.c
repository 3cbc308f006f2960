#include "lib/harness/compare/comparison.h"

#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

struct rules_result *comparison_add_result(struct comparison *comparison, void *rules)
{
    const struct game *game = comparison->game;
    comparison->results = memory_reserve(comparison->results, &comparison->result_capacity,
                                         comparison->result_count + 1, sizeof *comparison->results);
    struct rules_result *result = &comparison->results[comparison->result_count++];
    *result = (struct rules_result){.rules = rules, .hash = game_hash_rules(game, rules)};
    json_object *written = game->rules_write(rules);
    const char *name = json_object_get_string(json_member(written, "name"));
    text_add_line(&result->name, name && *name ? name : "unnamed rules");
    json_object_put(written);
    return result;
}

const void *result_patch_rules(struct rules_result *result, const struct game *game,
                               const void *rules, json_object *patch)
{
    struct problem problem;
    void *patched = game_patch_rules(game, rules, patch, &problem);
    if (!patched)
        return NULL;
    result->adopted = memory_reserve(result->adopted, &result->adopted_capacity,
                                     result->adopted_count + 1, sizeof *result->adopted);
    return result->adopted[result->adopted_count++] = patched;
}

void comparison_add_finding(struct comparison *comparison, const struct reported_finding *reported)
{
    comparison->findings =
        memory_reserve(comparison->findings, &comparison->finding_capacity,
                       comparison->finding_count + 1, sizeof *comparison->findings);
    struct reported_finding *added = &comparison->findings[comparison->finding_count++];
    *added = *reported;
    added->finding.seed = comparison->seed;
    comparison->broken |= added->finding.outcome == OUTCOME_BROKEN;
}

struct reported_finding *comparison_find(const struct comparison *comparison,
                                         const struct finding *finding)
{
    for (size_t i = 0; i < comparison->finding_count; i++)
        if (finding_is_like(&comparison->findings[i].finding, finding))
            return &comparison->findings[i];
    return NULL;
}

void comparison_count_step(struct comparison *comparison, struct rules_result *result,
                           const struct divergence *latest)
{
    comparison->steps++;
    result->steps++;
    for (size_t i = 0; i < comparison->game->field_count; i++) {
        const struct value *exact = &latest->exact.values[i];
        comparison->left_out[i] += comparison->game->fields[i].optional && exact->present &&
                                   !latest->seen.values[i].present;
        if (exact->present && exact->slack.absolute > 0)
            comparison->slack[i] = exact->slack;
    }
}

int harm_order(const struct reported_finding *a, const struct reported_finding *b)
{
    if (a->finding.severity != b->finding.severity)
        return a->finding.severity < b->finding.severity ? -1 : 1;
    if (a->rules_index != b->rules_index)
        return a->rules_index < b->rules_index ? -1 : 1;
    double first = a->reach ? a->reach->harm : 0;
    double second = b->reach ? b->reach->harm : 0;
    if (first != second)
        return first > second ? -1 : 1;
    if (a->occurrences != b->occurrences)
        return a->occurrences > b->occurrences ? -1 : 1;
    return strcmp(a->finding.diagnosis.kind, b->finding.diagnosis.kind);
}

static int order_findings(const void *a, const void *b)
{
    return harm_order(a, b);
}

/* Whether a finding only shows on the screen what another, of its kind, shows in play. */
static bool is_shadow(const struct comparison *comparison, const struct finding *finding)
{
    for (size_t i = 0; finding->severity == SEVERITY_DISPLAY && i < comparison->finding_count; i++)
        if (strcmp(comparison->findings[i].finding.diagnosis.kind, finding->diagnosis.kind) == 0)
            return true;
    return false;
}

static void rank_findings(struct comparison *comparison)
{
    size_t count = comparison->finding_count;
    if (count)
        qsort(comparison->findings, count, sizeof *comparison->findings, order_findings);
    comparison->finding_count = 0;
    for (size_t i = 0; i < count; i++)
        if (is_shadow(comparison, &comparison->findings[i].finding))
            reported_finding_free(&comparison->findings[i]);
        else
            comparison->findings[comparison->finding_count++] = comparison->findings[i];
}

static bool goes_on(const struct comparison *comparison)
{
    return !comparison->broken && !comparison->results[0].refused &&
           comparison->budget.ending == ENDING_NONE;
}

static void play_boundary_rules(struct comparison *comparison, bool quick)
{
    const struct game *game = comparison->game;
    void *rules;
    for (size_t index = 0; (rules = game->boundary_rules(index, comparison->seed)); index++) {
        if (goes_on(comparison) && budget_allows_step(&comparison->budget)) {
            comparison_add_result(comparison, rules)->generated = true;
            trial_run(comparison, index + 1, quick, false);
        } else {
            comparison->rules_left_out++;
            game->rules_free(rules);
        }
    }
}

void comparison_play(struct comparison *comparison, void *rules, bool with_boundary_rules)
{
    bool limited = budget_is_limited(&comparison->budget);
    with_boundary_rules &= comparison->game->boundary_rules && !comparison->payouts_only;
    /* A budget is spent on a little of all the rules before much of any. */
    bool twice = limited && with_boundary_rules && !comparison->quick;
    budget_start(&comparison->budget);
    comparison_add_result(comparison, rules);
    trial_run(comparison, 0, comparison->quick || twice, limited);
    if (with_boundary_rules)
        play_boundary_rules(comparison, comparison->quick || twice);
    for (size_t i = 0; twice && i < comparison->result_count; i++) {
        if (comparison->results[i].refused)
            continue;
        if (goes_on(comparison))
            trial_run(comparison, i, false, false);
        else
            comparison->results[i].cut_short = true;
    }
    rank_findings(comparison);
}

enum verdict comparison_verdict(const struct comparison *comparison)
{
    for (size_t i = 0; i < comparison->result_count; i++)
        if (comparison->results[i].refused && !comparison->results[i].generated)
            return VERDICT_FAIL;
    if (comparison->finding_count)
        return VERDICT_FAIL;
    if (comparison->budget.ending == ENDING_INTERRUPT)
        return VERDICT_INTERRUPTED;
    bool ran_out = comparison->budget.ending != ENDING_NONE && comparison->steps == 0;
    return comparison->result_count > 0 && !ran_out ? VERDICT_PASS : VERDICT_FAIL;
}

void reported_finding_free(struct reported_finding *reported)
{
    finding_free(&reported->finding);
    reach_free(reported->reach);
    text_free(&reported->path);
}

static void result_free(const struct game *game, struct rules_result *result)
{
    game->rules_free(result->rules);
    for (size_t i = 0; i < result->adopted_count; i++)
        game->rules_free(result->adopted[i]);
    free(result->adopted);
    json_object_put(result->house_rules);
    text_free(&result->name);
    text_free(&result->refusal);
    text_free(&result->notes);
    text_free(&result->gaps);
}

void comparison_free(struct comparison *comparison)
{
    for (size_t i = 0; i < comparison->finding_count; i++)
        reported_finding_free(&comparison->findings[i]);
    for (size_t i = 0; i < comparison->result_count; i++)
        result_free(comparison->game, &comparison->results[i]);
    free(comparison->findings);
    free(comparison->results);
    free(comparison->payouts);
}
