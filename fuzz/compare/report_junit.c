/* One test case for each set of rules that had no finding, and one for each finding. */
#include "fuzz/compare/report.h"
#include "spec/version.h"

#include <inttypes.h>

struct suite {
    struct text cases;
    size_t tests;
    size_t failures;
    size_t skipped;
};

static void open_case(struct suite *suite, const struct comparison *comparison,
                      const struct rules_result *result, const char *kind)
{
    suite->tests++;
    text_format(&suite->cases, "    <testcase classname=\"assay.%s\" name=\"",
                comparison->game->name);
    text_add_markup(&suite->cases, text_string(&result->name));
    text_format(&suite->cases, "%s%s\">", *kind ? ": " : "", kind);
}

static void add_finding(struct suite *suite, const struct comparison *comparison,
                        const struct reported_finding *reported)
{
    const struct diagnosis *diagnosis = &reported->finding.diagnosis;
    struct text told = {0};
    text_add_finding(&told, &reported->finding);
    suite->failures++;
    open_case(suite, comparison, &comparison->results[reported->rules_index], diagnosis->kind);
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
    open_case(suite, comparison, result, "");
    if (result->refused || result->divergences) {
        bool skipped = result->refused && result->generated;
        *(skipped ? &suite->skipped : &suite->failures) += 1;
        text_format(&suite->cases, "<%s message=\"%s\"/>", skipped ? "skipped" : "failure",
                    result->refused ? "the build refused these rules"
                                    : "it diverges in a way that is reported under other rules");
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
    report_gaps(&gaps, comparison);
    text_add_markup(out, text_string(&gaps));
    text_add(out, "</system-out>\n  </testsuite>\n</testsuites>\n");
    text_free(&gaps);
    text_free(&suite.cases);
}
