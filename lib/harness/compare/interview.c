/* Questioning a build about its house rules, and adopting them. */
#include "lib/harness/compare/trial.h"

#include <string.h>

const struct observation *plan_ask(struct plan *plan, const void *command)
{
    struct trial *trial = plan->trial;
    struct budget *budget = &trial->comparison->budget;
    plan->stopped = plan->stopped || !budget_allows_step(budget);
    if (plan->stopped)
        return NULL;
    budget->steps_sent++;
    trial->asked = true;
    script_add(&trial->batch, command);
    const struct observation *answer =
        tape_record(&trial->tape, &trial->relay.subject, trial->duel.subject_session, command);
    plan->stopped = !answer;
    return answer;
}

void plan_withdraw(struct plan *plan)
{
    plan->trial->withdrawn = true;
}

/* With a NULL kind, any. */
static struct reported_finding *find_house_rule(const struct comparison *comparison,
                                                const char *kind)
{
    for (size_t i = 0; i < comparison->finding_count; i++) {
        const struct finding *finding = &comparison->findings[i].finding;
        if (finding->severity == SEVERITY_HOUSE_RULE &&
            (!kind || strcmp(finding->diagnosis.kind, kind) == 0))
            return &comparison->findings[i];
    }
    return NULL;
}

bool plan_may_adopt(const struct plan *plan)
{
    return !plan->boundary || find_house_rule(plan->trial->comparison, NULL);
}

static json_object *copy_of(json_object *patch)
{
    json_object *copy = NULL;
    if (patch)
        json_object_deep_copy(patch, &copy, NULL);
    return copy;
}

/* Sets the reference's answer to the script beside the build's. */
static void make_finding(struct finding *finding, const struct house_rule *rule)
{
    const struct game *game = rule->script->game;
    struct duel duel = {0};
    duel_play(&duel, game->reference, rule->script);
    struct divergence *latest = &duel.latest;
    observation_copy(&latest->seen, rule->seen);
    latest->field =
        observation_difference(game->fields, game->field_count, &latest->exact, &latest->seen) %
        game->field_count;
    finding_init_as(finding, rule->script, latest, rule->diagnosis, SEVERITY_HOUSE_RULE);
    finding->suggested_rules = copy_of(rule->keys);
    finding->repeats = true;
    duel_free(&duel);
}

const void *plan_adopt(struct plan *plan, const struct house_rule *rule)
{
    struct trial *trial = plan->trial;
    struct comparison *comparison = trial->comparison;
    struct reported_finding *known = find_house_rule(comparison, rule->diagnosis.kind);
    if (plan->boundary && !known)
        return NULL;
    const void *rules =
        result_patch_rules(trial->result, comparison->game, trial->batch.rules, rule->keys);
    if (!rules)
        return NULL;
    trial->result->divergences++;
    if (known) {
        known->occurrences++;
        if (known->rules_index == trial->rules_index)
            patch_extend(known->finding.suggested_rules, rule->keys);
    } else {
        struct reported_finding reported = {.rules_index = trial->rules_index, .occurrences = 1};
        make_finding(&reported.finding, rule);
        reported.finding.stated_rules = trial->result->rules;
        reported.finding.house_rules = copy_of(trial->house_rules);
        comparison_add_finding(comparison, &reported);
    }
    if (!trial->house_rules)
        trial->house_rules = json_object_new_object();
    patch_extend(trial->house_rules, rule->keys);
    return trial->batch.rules = rules;
}
