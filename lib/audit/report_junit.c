/* An audit, for a CI server: one test case for each check. */
#include "lib/audit/report.h"
#include "lib/report/figure.h"
#include "lib/report/junit.h"

static const char *why_skipped(const struct audit *audit, enum audit_check check)
{
    if (audit->findings.checked[check] == 0)
        return "the log has nothing for this check";
    if (check != CHECK_LUCK || audit->chances.verdict.hidden_share < 1)
        return NULL;
    return audit->chances.verdict.is_selection ? "the log is a choice of rounds"
                                               : "the log is too short to judge";
}

static void add_check(struct junit *suite, const struct audit *audit, enum audit_check check)
{
    const struct findings *findings = &audit->findings;
    struct junit_case test = {.name = audit_check_word(audit->model, check)};
    struct text details = {0};
    uint64_t left_out = findings->failed[check];
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].check != check)
            continue;
        if (!test.message)
            test.message = text_string(&findings->items[i].message);
        text_add_audit_finding(&details, audit, &findings->items[i]);
        left_out--;
    }
    if (left_out > 0) {
        text_add(&details, "... and ");
        text_add_counted(&details, left_out, "other");
    }
    if (findings->failed[check] > 0) {
        test.result = JUNIT_FAILED;
        test.type = test.name;
        test.details = details.bytes;
    } else if ((test.message = why_skipped(audit, check))) {
        test.result = JUNIT_SKIPPED;
    }
    junit_add(suite, test);
    text_free(&details);
}

void text_add_audit_junit(struct text *xml, const struct audit *audit, const char *log_name)
{
    struct junit suite = {.name = "assay audit", .class_name = "assay.audit"};
    junit_property(&suite, "log", log_name);
    junit_property(&suite, "rules_sha256", audit->model->rules_sha256);
    for (enum audit_check check = 0; check < CHECK_COUNT; check++)
        add_check(&suite, audit, check);
    struct text report = {0};
    text_add_audit(&report, audit, log_name);
    text_add_junit(xml, &suite, report.bytes);
    text_free(&report);
}
