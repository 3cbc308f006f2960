#include "lib/probe/fairness.h"

#include "lib/audit/audit.h"
#include "lib/report/figure.h"

#include <string.h>

/* The run has judged the rest itself, with the balance to go by. */
static const struct diagnosis diagnoses[CHECK_COUNT] = {
    [CHECK_COMMITMENT] = {"commitment-broken", "seeds",
                          "A seed is not the one that the server committed to."},
    [CHECK_DRAW] = {"draw-not-from-seeds", "seeds", "A draw is not the one that its seeds give."},
};

static void take_faults(struct fairness *fairness, const struct findings *findings, bool has_holes)
{
    bool is_taken[CHECK_COUNT] = {false};
    (void)has_holes;
    for (const struct audit_finding *found = findings->items;
         found && found < findings->items + findings->count; found++) {
        if (!diagnoses[found->check].kind || is_taken[found->check])
            continue;
        struct unfairness *fault = &fairness->faults[fairness->fault_count++];
        *fault = (struct unfairness){
            diagnoses[found->check], found->line, findings->failed[found->check], {0}};
        text_add(&fault->message, text_string(&found->message));
        is_taken[found->check] = true;
    }
}

static void take_warnings(struct fairness *fairness, const struct findings *findings)
{
    static const char *const kinds[] = {"luck",   "scheme", "seeds",
                                        "nonces", "chain",  "shared_draws"};
    for (size_t i = 0; i < findings->warning_count; i++)
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++)
            if (strcmp(findings->warnings[i].kind, kinds[kind]) == 0)
                text_format(&fairness->warnings, "%s\n",
                            text_string(&findings->warnings[i].message));
}

static void take_figures(struct fairness *fairness, const struct audit *audit)
{
    const uint64_t *checked = audit->findings.checked;
    fairness->figures = json_object_new_object();
    json_add_count(fairness->figures, "commitments", checked[CHECK_COMMITMENT]);
    json_add_count(fairness->figures, "draws_from_seeds", checked[CHECK_DRAW]);
    if (checked[CHECK_COMMITMENT] + checked[CHECK_DRAW] == 0)
        return;
    text_add_counted(&fairness->checked, checked[CHECK_COMMITMENT], "commitment");
    text_add(&fairness->checked, " and ");
    text_add_counted(&fairness->checked, checked[CHECK_DRAW], "draw");
    text_add(&fairness->checked, ", against the seeds.\n");
}

bool fairness_judge(struct fairness *fairness, const struct model *model, const struct text *log,
                    bool has_holes, struct problem *problem)
{
    FILE *stream = fmemopen(log->bytes, log->length, "r");
    if (!stream)
        return problem_set(problem, "there is no memory for the log");
    struct audit_settings settings;
    struct audit audit;
    struct log reader;
    audit_settings_init(&settings);
    settings.opening_balance = settings.opening_carry = OPENING_UNKNOWN;
    settings.scaled = true;
    audit_init(&audit, model, &settings);
    log_init(&reader, model);
    bool is_read = log_map_read(&reader.map, json_object_new_object(), problem) &&
                   log_read(&reader, stream, (struct log_visitor){audit_take, &audit}, problem) &&
                   audit_finish(&audit, problem);
    if (is_read) {
        take_faults(fairness, &audit.findings, has_holes);
        take_warnings(fairness, &audit.findings);
        take_figures(fairness, &audit);
    }
    audit_clear(&audit);
    log_free(&reader);
    audit_settings_clear(&settings);
    fclose(stream);
    return is_read;
}

void fairness_free(struct fairness *fairness)
{
    for (size_t i = 0; i < fairness->fault_count; i++)
        text_free(&fairness->faults[i].message);
    text_free(&fairness->checked);
    text_free(&fairness->warnings);
    json_object_put(fairness->figures);
}
