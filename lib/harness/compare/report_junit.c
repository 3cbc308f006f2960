/* One test case for each set of rules that had no finding, and one for each finding. */
#include "lib/harness/compare/report.h"
#include "lib/report/junit.h"

#include <inttypes.h>
#include <string.h>

/* Rules of one name are told apart here, so that each one's findings stay together. */
static struct text name_case(const struct comparison *comparison, size_t index)
{
    const char *own = text_string(&comparison->results[index].name);
    size_t namesakes = 0;
    for (size_t i = 0; i < index; i++)
        namesakes += strcmp(text_string(&comparison->results[i].name), own) == 0;
    struct text name = {0};
    text_add(&name, own);
    if (namesakes)
        text_format(&name, " #%zu", namesakes + 1);
    return name;
}

static void add_finding(struct junit *suite, const struct comparison *comparison,
                        const struct reported_finding *reported)
{
    const struct diagnosis *diagnosis = &reported->finding.diagnosis;
    struct text name = name_case(comparison, reported->rules_index);
    bool repeated = false;
    for (const struct reported_finding *earlier = comparison->findings; earlier < reported;
         earlier++)
        repeated |= earlier->rules_index == reported->rules_index &&
                    strcmp(earlier->finding.diagnosis.kind, diagnosis->kind) == 0;
    text_format(&name, ": %s", diagnosis->kind);
    if (repeated)
        text_format(&name, ", %s", severity_words[reported->finding.severity]);
    struct text told = {0};
    report_finding(&told, comparison, reported);
    junit_add(suite, (struct junit_case){name.bytes, JUNIT_FAILED, diagnosis->cause,
                                         diagnosis->kind, told.bytes});
    text_free(&told);
    text_free(&name);
}

static void add_result(struct junit *suite, const struct comparison *comparison, size_t index)
{
    size_t before = suite->counts[JUNIT_FAILED];
    for (size_t i = 0; i < comparison->finding_count; i++)
        if (comparison->findings[i].rules_index == index)
            add_finding(suite, comparison, &comparison->findings[i]);
    if (suite->counts[JUNIT_FAILED] > before)
        return;
    const struct rules_result *result = &comparison->results[index];
    struct text name = name_case(comparison, index);
    struct junit_case test = {.name = text_string(&name)};
    bool unfinished = index == 0 && comparison->finding_count == 0 &&
                      comparison->budget.ending != ENDING_NONE &&
                      comparison_verdict(comparison) != VERDICT_PASS;
    if (result->refused || result->divergences || unfinished) {
        test.result = result->refused && result->generated ? JUNIT_SKIPPED : JUNIT_FAILED;
        test.message = result->refused ? "the build refused these rules"
                       : result->divergences
                           ? "it diverges in a way that is reported under other rules"
                           : "the run ended without a verdict";
    }
    junit_add(suite, test);
    text_free(&name);
}

void report_junit(struct text *out, const struct comparison *comparison)
{
    struct text name = {0};
    struct text class_name = {0};
    struct text words = {0};
    text_format(&name, "assay compare %s", comparison->game->name);
    text_format(&class_name, "assay.%s", comparison->game->name);
    struct junit suite = {.name = name.bytes, .class_name = class_name.bytes};
    for (size_t i = 0; i < comparison->result_count; i++)
        add_result(&suite, comparison, i);
    text_format(&words, "%" PRIu64, comparison->seed);
    junit_property(&suite, "seed", words.bytes);
    junit_property(&suite, "build", comparison->subject->name);
    junit_property(&suite, "rules_sha256", comparison->results[0].hash.hex);
    text_clear(&words);
    report_tolerances(&words, comparison);
    report_gaps(&words, comparison);
    text_add_junit(out, &suite, text_string(&words));
    text_free(&words);
    text_free(&class_name);
    text_free(&name);
}
