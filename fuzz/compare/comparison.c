#include "fuzz/compare/comparison.h"

#include "spec/io/memory.h"

#include <stdlib.h>

static struct rules_result *add_result(struct comparison *comparison, void *rules)
{
    const struct game *game = comparison->game;
    comparison->results = memory_reserve(comparison->results, &comparison->result_capacity,
                                         comparison->result_count + 1, sizeof *comparison->results);
    struct rules_result *result = &comparison->results[comparison->result_count++];
    *result = (struct rules_result){.rules = rules, .hash = game_hash_rules(game, rules)};
    json_object *written = game->rules_write(rules);
    const char *name = json_object_get_string(json_member(written, "name"));
    text_add_printable(&result->name, name && *name ? name : "unnamed rules");
    json_object_put(written);
    return result;
}

void comparison_add_finding(struct comparison *comparison, struct finding *finding,
                            uint64_t occurrences)
{
    comparison->findings =
        memory_reserve(comparison->findings, &comparison->finding_capacity,
                       comparison->finding_count + 1, sizeof *comparison->findings);
    finding->seed = comparison->seed;
    comparison->findings[comparison->finding_count++] = (struct reported_finding){
        .finding = *finding,
        .rules_index = comparison->result_count - 1,
        .occurrences = occurrences,
    };
    comparison->broken |= finding->outcome == OUTCOME_BROKEN;
}

void comparison_count_step(struct comparison *comparison, const struct divergence *latest)
{
    comparison->steps++;
    comparison->results[comparison->result_count - 1].steps++;
    for (size_t i = 0; i < comparison->game->field_count; i++)
        comparison->left_out[i] += comparison->game->fields[i].optional &&
                                   latest->exact.values[i].present &&
                                   !latest->seen.values[i].present;
}

void comparison_play(struct comparison *comparison, void *rules, bool with_boundary_rules)
{
    const struct game *game = comparison->game;
    bool refused = false;
    for (size_t index = 0; rules; index++) {
        add_result(comparison, rules)->generated = index > 0;
        trial_run(comparison);
        refused |= index == 0 && comparison->results[0].refused;
        bool goes_on =
            with_boundary_rules && game->boundary_rules && !comparison->broken && !refused;
        rules = goes_on ? game->boundary_rules(index, comparison->seed) : NULL;
    }
}

void comparison_replay(struct comparison *comparison, const struct script *script, const char *name)
{
    struct rules_result *result = add_result(comparison, (void *)script->rules);
    text_clear(&result->name);
    text_add_printable(&result->name, name);

    struct duel duel = {0};
    enum outcome outcome = duel_open(&duel, script->game, comparison->subject, script->rules);
    while (outcome == OUTCOME_AGREED && duel.steps < script->count) {
        outcome = duel_step(&duel, script_at(script, duel.steps));
        if (outcome != OUTCOME_BROKEN)
            comparison_count_step(comparison, &duel.latest);
    }
    if (outcome == OUTCOME_REFUSED) {
        result->refused = true;
        text_add_printable(&result->refusal, duel.latest.problem.message);
    } else if (outcome != OUTCOME_AGREED) {
        struct script played = *script;
        played.count = duel.steps;
        struct finding finding;
        finding_init(&finding, &played, &duel, outcome);
        finding.repeats = true;
        comparison_add_finding(comparison, &finding, 1);
    }
    duel_free(&duel);
}

bool comparison_passed(const struct comparison *comparison)
{
    for (size_t i = 0; i < comparison->result_count; i++)
        if (comparison->results[i].refused && !comparison->results[i].generated)
            return false;
    return comparison->finding_count == 0 && comparison->result_count > 0;
}

void comparison_free(struct comparison *comparison)
{
    for (size_t i = 0; i < comparison->finding_count; i++) {
        finding_free(&comparison->findings[i].finding);
        text_free(&comparison->findings[i].path);
    }
    for (size_t i = 0; i < comparison->result_count; i++) {
        struct rules_result *result = &comparison->results[i];
        comparison->game->rules_free(result->rules);
        text_free(&result->name);
        text_free(&result->refusal);
        text_free(&result->notes);
    }
    free(comparison->findings);
    free(comparison->results);
}
