/* One test case for each set of rules that had no finding, and one for each finding. */
#include "lib/harness/compare/report.h"
#include "spec/version.h"

#include <inttypes.h>
#include <string.h>

struct suite {
    struct text cases;
    size_t tests;
    size_t failures;
    size_t skipped;
};

/* CI servers keep one case of each name, so a name that repeats is numbered. */
static void open_case(struct suite *suite, const struct comparison *comparison, size_t index,
                      const struct reported_finding *reported)
{
    const char *name = text_string(&comparison->results[index].name);
    size_t namesakes = 0;
    for (size_t i = 0; i < index; i++)
        namesakes += strcmp(text_string(&comparison->results[i].name), name) == 0;
    suite->tests++;
    text_format(&suite->cases, "    <testcase classname=\"assay.%s\" name=\"",
                comparison->game->name);
    text_add_markup(&suite->cases, name);
    if (namesakes)
        text_format(&suite->cases, " #%zu", namesakes + 1);
    if (reported) {
        const char *kind = reported->finding.diagnosis.kind;
        bool repeated = false;
        for (const struct reported_finding *earlier = comparison->findings; earlier < reported;
             earlier++)
            repeated |=
                earlier->rules_index == index && strcmp(earlier->finding.diagnosis.kind, kind) == 0;
        text_format(&suite->cases, ": %s", kind);
        if (repeated)
            text_format(&suite->cases, ", %s", severity_words[reported->finding.severity]);
    }
    text_add(&suite->cases, "\">");
}

static void add_finding(struct suite *suite, const struct comparison *comparison,
                        const struct reported_finding *reported)
{
    const struct diagnosis *diagnosis = &reported->finding.diagnosis;
    struct text told = {0};
    report_finding(&told, comparison, reported);
    suite->failures++;
    open_case(suite, comparison, reported->rules_index, reported);
    text_format(&suite->cases, "<failure type=\"%s\" message=\"", diagnosis->kind);
    text_add_markup(&suite->cases, diagnosis->cause);
    text_add(&suite->cases, "\">");
    text_add_markup(&suite->cases, told.bytes);
    text_add(&suite->cases, "</failure></testcase>\n");
    text_free(&told);
}

static void add_result(struct suite *suite, const struct comparison *comparison, size_t index)
{
    size_t before = suite->tests;
    for (size_t i = 0; i < comparison->finding_count; i++)
        if (comparison->findings[i].rules_index == index)
            add_finding(suite, comparison, &comparison->findings[i]);
    if (suite->tests > before)
        return;
    const struct rules_result *result = &comparison->results[index];
    open_case(suite, comparison, index, NULL);
    bool unfinished = index == 0 && comparison->finding_count == 0 &&
                      comparison->budget.ending != ENDING_NONE &&
                      comparison_verdict(comparison) != VERDICT_PASS;
    if (result->refused || result->divergences || unfinished) {
        bool skipped = result->refused && result->generated;
        *(skipped ? &suite->skipped : &suite->failures) += 1;
        text_format(&suite->cases, "<%s message=\"%s\"/>", skipped ? "skipped" : "failure",
                    result->refused ? "the build refused these rules"
                    : result->divergences
                        ? "it diverges in a way that is reported under other rules"
                        : "the run ended without a verdict");
    }
    text_add(&suite->cases, "</testcase>\n");
}

static void add_property(struct text *out, const char *name, const char *value)
{
    text_format(out, "      <property name=\"%s\" value=\"", name);
    text_add_markup(out, value);
    text_add(out, "\"/>\n");
}

void report_junit(struct text *out, const struct comparison *comparison)
{
    struct suite suite = {0};
    for (size_t i = 0; i < comparison->result_count; i++)
        add_result(&suite, comparison, i);
    text_format(out,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                "  <testsuite name=\"assay compare %s\" tests=\"%zu\" failures=\"%zu\" "
                "errors=\"0\" skipped=\"%zu\">\n    <properties>\n"
                "      <property name=\"seed\" value=\"%" PRIu64 "\"/>\n",
                comparison->game->name, suite.tests, suite.failures, suite.skipped,
                comparison->seed);
    add_property(out, "version", ASSAY_VERSION);
    add_property(out, "build", comparison->subject->name);
    add_property(out, "rules_sha256", comparison->results[0].hash.hex);
    text_format(out, "    </properties>\n%s    <system-out>", text_string(&suite.cases));

    struct text gaps = {0};
    report_tolerances(&gaps, comparison);
    report_gaps(&gaps, comparison);
    text_add_markup(out, text_string(&gaps));
    text_add(out, "</system-out>\n  </testsuite>\n</testsuites>\n");
    text_free(&gaps);
    text_free(&suite.cases);
}
