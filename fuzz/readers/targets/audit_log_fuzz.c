/* Round logs in each format, audited under each form of game. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "fuzz/readers/models.h"
#include "lib/audit/audit.h"

#include <math.h>
#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 800};

static void audit_stream(FILE *stream, const struct model *model)
{
    struct problem problem = {""};
    struct audit_settings settings;
    struct log log;
    struct text report = {0};
    audit_settings_init(&settings);
    log_init(&log, model);
    struct audit audit;
    audit_init(&audit, model, &settings);
    if (log_read(&log, stream, audit_visitor(&audit, &log), &problem) &&
        audit_finish(&audit, &problem)) {
        match_require(log.intake.rows == audit.totals.rounds + log.intake.skipped,
                      "each row is judged or skipped");
        text_add_audit(&report, &audit, "log");
        text_add_audit_html(&report, &audit, "log");
        text_add_audit_junit(&report, &audit, "log");
        for (enum luck_test test = 0; test < LUCK_TESTS; test++)
            match_require(isfinite(audit.chances.verdict.results[test].evidence),
                          "evidence is a number");
        json_object_put(audit_to_json(&audit, "log"));
    }
    match_require(report.length > 0 || problem.message[0], "a log gets a report or a reason");
    match_require(!strchr(text_string(&report), '\x1b'), "the log's text stays text");
    text_free(&report);
    audit_clear(&audit);
    log_free(&log);
    audit_settings_clear(&settings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t i = 0; size > 0 && i < SAMPLE_MODELS; i++) {
        FILE *stream = fmemopen((void *)data, size, "rb");
        audit_stream(stream, sample_model(i));
        fclose(stream);
    }
    return 0;
}
