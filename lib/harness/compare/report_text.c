#include "lib/harness/compare/report.h"
#include "spec/version.h"

#include <inttypes.h>
#include <string.h>

#define SHORT_HASH 12

static const char *const endings[] = {[ENDING_TIME] = "--time ended the run",
                                      [ENDING_STEPS] = "--steps ended the run",
                                      [ENDING_INTERRUPT] = "the run was interrupted"};

static size_t count_house_rules(const struct comparison *comparison)
{
    size_t count = 0;
    for (size_t i = 0; i < comparison->finding_count; i++)
        count += comparison->findings[i].finding.severity == SEVERITY_HOUSE_RULE;
    return count;
}

void report_verdict(struct text *out, const struct comparison *comparison)
{
    size_t findings = comparison->finding_count;
    enum verdict verdict = comparison_verdict(comparison);
    enum ending ending = comparison->budget.ending;
    if (findings == 0 && verdict == VERDICT_FAIL) {
        text_add(out, ending != ENDING_NONE
                          ? "FAIL: the budget ran out before anything was compared."
                          : "FAIL: the build refused the rules, so nothing was compared on them. "
                            "If it plays others, name them with --rules.");
        return;
    }
    if (findings)
        text_format(out, "FAIL: %zu finding%s in ", findings, findings == 1 ? "" : "s");
    else if (verdict == VERDICT_INTERRUPTED)
        text_add(out, "INTERRUPTED: no finding in ");
    else
        text_add(out, "PASS: the build agrees with the reference on all ");
    text_add_count(out, comparison->steps);
    text_add(out, comparison->steps == 1 ? " step" : " steps");
    if (ending != ENDING_NONE)
        text_format(out, ", before %s", endings[ending]);
    text_add(out, ".");
    if (findings && count_house_rules(comparison) == findings)
        text_add(out, findings == 1 ? " It is a house rule." : " All are house rules.");
}

static void add_unplayed(struct text *out, const struct comparison *comparison)
{
    enum ending ending = comparison->budget.ending;
    const char *why = ending != ENDING_NONE ? endings[ending] : "the build misbehaved";
    size_t generated_cut = 0;
    for (size_t i = 0; i < comparison->result_count; i++) {
        const struct rules_result *result = &comparison->results[i];
        generated_cut += result->cut_short && result->generated;
        if (result->cut_short && !result->generated)
            text_format(out, "the rest of the play on \"%s\": %s\n", result->name.bytes, why);
    }
    if (generated_cut)
        text_format(out, "the rest of the play on %zu of the generated rules: %s\n", generated_cut,
                    why);
    if (comparison->rules_left_out && !comparison->results[0].refused)
        text_format(out, "%zu of the generated rules: %s\n", comparison->rules_left_out, why);
    if (comparison->steps_unjudged) {
        text_add_count(out, comparison->steps_unjudged);
        text_add(out, " more steps, which came after a fault in their history; mend it and run "
                      "again\n");
    }
}

void report_gaps(struct text *out, const struct comparison *comparison)
{
    const struct game *game = comparison->game;
    add_unplayed(out, comparison);
    for (size_t i = 0; i < game->field_count; i++) {
        if (!comparison->left_out[i])
            continue;
        text_format(out, "\"%s\" went unchecked: the build left it out of ", game->fields[i].name);
        text_add_count(out, comparison->left_out[i]);
        text_add(out, " replies\n");
    }
    for (size_t i = 0; i < game->event_count; i++)
        if (comparison->wanted[i] && !comparison->hits[i])
            text_format(out, "%s%s\n", game->events[i].missed,
                        comparison->budget.ending ? ", before the run ended early" : "");
    text_add(out, text_string(&comparison->results[0].gaps));
}

void report_tolerances(struct text *out, const struct comparison *comparison)
{
    for (size_t i = 0; i < comparison->game->field_count; i++)
        if (comparison->slack[i].absolute > 0)
            text_format(out,
                        "\"%s\" was compared within %g, or %g of itself, as nothing is rounded\n",
                        comparison->game->fields[i].name, comparison->slack[i].absolute,
                        comparison->slack[i].relative);
}

static void add_indented(struct text *out, const char *lead, const char *lines)
{
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        text_format(out, "%s%.*s\n", lead, (int)length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void add_result(struct text *out, const struct rules_result *result)
{
    struct text steps = {0};
    if (result->refused) {
        text_add(&steps, "refused");
    } else {
        text_add_count(&steps, result->steps);
        text_add(&steps, " steps");
    }
    text_format(out, "  %.*s %16s  %s\n", SHORT_HASH, result->hash.hex, steps.bytes,
                text_string(&result->name));
    text_free(&steps);
    if (!result->generated) {
        add_indented(out, "      ", text_string(&result->notes));
        add_indented(out, "      The build says: ", text_string(&result->refusal));
    }
}

static void add_section(struct text *out, const char *heading, const struct comparison *comparison,
                        void (*report)(struct text *, const struct comparison *))
{
    struct text lines = {0};
    report(&lines, comparison);
    if (lines.length)
        text_format(out, "\n%s:\n", heading);
    add_indented(out, "  - ", text_string(&lines));
    text_free(&lines);
}

void report_finding(struct text *out, const struct comparison *comparison,
                    const struct reported_finding *reported)
{
    text_add_finding(out, &reported->finding);
    if (!reported->reach)
        return;
    struct text words = {0};
    report_reach_text(&words, comparison, reported);
    text_add_wrapped(out, "  Reach: ", "  ", words.bytes);
    text_free(&words);
}

static void add_finding(struct text *out, const struct comparison *comparison, size_t index)
{
    const struct reported_finding *reported = &comparison->findings[index];
    text_format(out, "\nFinding %zu: ", index + 1);
    report_finding(out, comparison, reported);
    text_format(out, "  Rules: %s\n",
                text_string(&comparison->results[reported->rules_index].name));
    if (reported->path.length) {
        text_add(out, "  Saved for assay replay: ");
        text_add_line(out, reported->path.bytes);
        text_add(out, "\n");
    }
}

void report_text(struct text *out, const struct comparison *comparison)
{
    text_format(out, "Assay %s, %s, seed %" PRIu64 "%s\nBuild: ", ASSAY_VERSION,
                comparison->game->name, comparison->seed, comparison->quick ? ", quick" : "");
    text_add_line(out, comparison->subject->name);
    text_add(out, "\n\nRules played, by SHA-256:\n");
    for (size_t i = 0; i < comparison->result_count; i++)
        add_result(out, &comparison->results[i]);
    report_payouts_text(out, comparison);
    add_section(out, "Tolerances", comparison, report_tolerances);
    add_section(out, "Not covered", comparison, report_gaps);
    for (size_t i = 0; i < comparison->finding_count; i++)
        add_finding(out, comparison, i);
    if (comparison->results[0].house_rules) {
        text_add(out, "\nThe run adopted these house rules. If they are meant, add them to the "
                      "rules file:\n  ");
        text_add_document(out, comparison->results[0].house_rules, false);
        text_add(out, "\n");
    }
}
