#include "lib/probe/fairness.h"

#include "lib/audit/audit.h"
#include "lib/report/figure.h"

#include <string.h>

/* The run has judged the rest itself, with the balance to go by. */
static const struct diagnosis diagnoses[CHECK_COUNT] = {
    [CHECK_COMMITMENT] = {"commitment-broken", "seeds",
                          "A seed is not the one that the server committed to."},
    [CHECK_DRAW] = {"draw-not-from-seeds", "seeds", "A draw is not the one that its seeds give."},
    [CHECK_NONCE] = {"nonce-reused", "seeds", "Two rounds are drawn from the same seeds."},
    [CHECK_CHAIN] = {"seed-chain-broken", "seeds",
                     "The server's seeds do not follow each other as they should."},
    [CHECK_LUCK] = {"rigged-draw", "luck",
                    "The draws do not have the chances that the rules give them."},
};

/* Whether the strongest test of luck found too few losses. */
static bool favours_player(const struct luck_verdict *verdict)
{
    const struct tally *tally = &verdict->results[verdict->order[0]].tally;
    return verdict->order[0] < LUCK_PLACES && tally->hits < tally->expected_hits;
}

static void take_faults(struct fairness *fairness, const struct audit *audit, bool has_holes)
{
    const struct findings *findings = &audit->findings;
    bool is_taken[CHECK_COUNT] = {false};
    for (const struct audit_finding *found = findings->items;
         found && found < findings->items + findings->count; found++) {
        if (!diagnoses[found->check].kind || is_taken[found->check] ||
            (has_holes && found->check == CHECK_LUCK))
            continue;
        struct unfairness *fault = &fairness->faults[fairness->fault_count++];
        *fault = (struct unfairness){diagnoses[found->check], found->line,
                                     .occurrences = findings->failed[found->check]};
        bool is_gift = found->check == CHECK_NONCE ||
                       (found->check == CHECK_LUCK && favours_player(&audit->chances.verdict));
        fault->severity = is_gift ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS;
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

static void take_figures(struct fairness *fairness, const struct audit *audit, bool has_holes)
{
    const uint64_t *checked = audit->findings.checked;
    fairness->figures = json_object_new_object();
    json_add_count(fairness->figures, "commitments", checked[CHECK_COMMITMENT]);
    json_add_count(fairness->figures, "draws_from_seeds", checked[CHECK_DRAW]);
    json_add_count(fairness->figures, "rounds_for_luck", has_holes ? 0 : checked[CHECK_LUCK]);
    if (!has_holes) {
        json_add_real(fairness->figures, "hidden_share", audit->chances.verdict.hidden_share);
        text_add_counted(&fairness->checked, checked[CHECK_LUCK], "round");
        text_add(&fairness->checked, ", for luck: ");
        text_add_luck_power(&fairness->checked, &audit->chances.verdict);
        text_add(&fairness->checked, ".\n");
    }
    if (checked[CHECK_COMMITMENT] + checked[CHECK_DRAW] == 0)
        return;
    text_add_counted(&fairness->checked, checked[CHECK_COMMITMENT], "commitment");
    text_add(&fairness->checked, " and ");
    text_add_counted(&fairness->checked, checked[CHECK_DRAW], "draw");
    text_add(&fairness->checked, ", against the seeds.\n");
}

bool fairness_judge(struct fairness *fairness, const struct model *model, const struct text *log,
                    unsigned scheme, bool has_holes, struct problem *problem)
{
    FILE *stream = fmemopen(log->bytes, log->length, "r");
    if (!stream)
        return problem_set(problem, "there is no memory for the log");
    struct audit_settings settings;
    struct audit audit;
    struct log reader;
    audit_settings_init(&settings);
    settings.opening_balance = settings.opening_carry = OPENING_UNKNOWN;
    settings.scaled = settings.in_order = true;
    settings.scheme = scheme;
    audit_init(&audit, model, &settings);
    log_init(&reader, model);
    bool is_read = log_map_read(&reader.map, json_object_new_object(), problem) &&
                   log_read(&reader, stream, (struct log_visitor){audit_take, &audit}, problem) &&
                   audit_finish(&audit, problem);
    if (is_read) {
        take_faults(fairness, &audit, has_holes);
        take_warnings(fairness, &audit.findings);
        take_figures(fairness, &audit, has_holes);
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
