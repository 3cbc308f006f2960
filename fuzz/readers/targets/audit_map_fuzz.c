/* Map files, and the paths in them, tried on a nested log. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "fuzz/readers/models.h"
#include "lib/audit/log/log.h"

const struct fuzz_limits fuzz_limits = {.max_length = 400};

static const char nested_log[] =
    "{\"bets\":[{\"hazards\":3,\"stake\":20,\"revealed\":[4],\"paid\":27,\"a\":{\"b\":\"1\"},"
    "\"picks\":[{\"cell\":4},{\"cell\":5}]}],\"seeds\":[\"00\"]}";

static bool take(void *context, const struct log_entry *entry, struct problem *problem)
{
    (void)context;
    (void)problem;
    for (size_t field = 0; entry->outcome != OUTCOME_RESTORE && field <= LOG_PAID; field++)
        match_require(entry->has[field], "a round has the required fields");
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    json_object *file = json_parse((const char *)data, size, JSON_REFUSE_BIG_INTEGERS, &problem);
    if (!file)
        return 0;
    struct log log;
    log_init(&log, sample_model(SAMPLE_UNIFORM_BOARD));
    FILE *stream = fmemopen((void *)nested_log, sizeof nested_log - 1, "rb");
    bool is_read = log_map_read(&log.map, file, &problem) &&
                   log_read(&log, stream, (struct log_visitor){take, NULL}, &problem);
    match_require(is_read || problem.message[0], "a refusal gives its reason");
    fclose(stream);
    log_free(&log);
    return 0;
}
