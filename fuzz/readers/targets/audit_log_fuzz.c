/* Round logs in each format, audited under the published rules, or uniform ones that can use seeds. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/audit/audit.h"
#include "lib/games/mines/model/model.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 800};

static const char uniform_rules[] =
    "{\"format\":1,\"game\":\"mines\",\"cells\":25,\"first_label\":0,\"hazards\":[1,3],"
    "\"rtp\":\"0.99\",\"support\":{\"kind\":\"uniform\"},\"stakes\":[1,20],\"unit\":\"0.01\","
    "\"settlement\":\"floor\",\"cap\":{\"multiple\":2,\"mode\":\"close\"}}";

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
    /* Loading the published support costs more than any input. An audit only reads its model. */
    static struct model *models[2];
    for (size_t i = 0; size > 0 && i < 2; i++) {
        struct problem problem;
        const char *rules = i == 0 ? mines_game.default_rules : uniform_rules;
        if (!models[i])
            models[i] = mines_model_open(mines_session_open(
                game_parse_rules(&mines_game, rules, strlen(rules), &problem), &problem));
        FILE *stream = fmemopen((void *)data, size, "rb");
        audit_stream(stream, models[i]);
        fclose(stream);
    }
    return 0;
}
