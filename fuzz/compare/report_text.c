#include "fuzz/compare/report.h"
#include "spec/version.h"

#include <inttypes.h>
#include <string.h>

#define SHORT_HASH 12

void report_verdict(struct text *out, const struct comparison *comparison)
{
    size_t findings = comparison->finding_count;
    if (findings == 0 && !comparison_passed(comparison)) {
        text_add(out, "FAIL: the build refused the rules, so nothing was compared on them. If it "
                      "plays others, name them with --rules.");
        return;
    }
    if (findings)
        text_format(out, "FAIL: %zu finding%s in ", findings, findings == 1 ? "" : "s");
    else
        text_add(out, "PASS: the build agrees with the reference on all ");
    text_add_count(out, comparison->steps);
    text_add(out, comparison->steps == 1 ? " step." : " steps.");
}

void report_gaps(struct text *out, const struct comparison *comparison)
{
    const struct game *game = comparison->game;
    for (size_t i = 0; i < game->field_count; i++) {
        if (!comparison->left_out[i])
            continue;
        text_format(out, "\"%s\" went unchecked: the build left it out of ", game->fields[i].name);
        text_add_count(out, comparison->left_out[i]);
        text_add(out, " replies\n");
    }
    for (size_t i = 0; i < game->aim_count; i++)
        if (comparison->wanted[i] && !comparison->hits[i])
            text_format(out, "%s\n", game->aims[i].missed);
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

static void add_finding(struct text *out, const struct comparison *comparison, size_t index)
{
    const struct reported_finding *reported = &comparison->findings[index];
    text_format(out, "\nFinding %zu: ", index + 1);
    text_add_finding(out, &reported->finding);
    text_format(out, "  Rules: %s\n",
                text_string(&comparison->results[reported->rules_index].name));
    if (reported->path.length) {
        text_add(out, "  Saved for assay replay: ");
        text_add_printable(out, reported->path.bytes);
        text_add(out, "\n");
    }
}

void report_text(struct text *out, const struct comparison *comparison)
{
    text_format(out, "Assay %s, %s, seed %" PRIu64 "%s\nBuild: ", ASSAY_VERSION,
                comparison->game->name, comparison->seed, comparison->quick ? ", quick" : "");
    text_add_printable(out, comparison->subject->name);
    text_add(out, "\n\nRules played, by SHA-256:\n");
    for (size_t i = 0; i < comparison->result_count; i++)
        add_result(out, &comparison->results[i]);

    struct text gaps = {0};
    report_gaps(&gaps, comparison);
    text_add(out, gaps.length ? "\nNot covered:\n" : "");
    add_indented(out, "  - ", text_string(&gaps));
    text_free(&gaps);
    for (size_t i = 0; i < comparison->finding_count; i++)
        add_finding(out, comparison, i);
}
