/* Any bytes as observations. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/games/regen/fit.h"

#include <stdlib.h>

const struct fuzz_limits fuzz_limits = {.max_length = 300};

static void read_observations(FILE *stream)
{
    struct problem problem = {""};
    struct regen_observations observations = {0};
    struct source source;
    struct table *table =
        source_open(&source, stream, &problem) ? table_from_source(&source) : NULL;
    bool is_read = table && regen_observations_read(&observations, table, 0, &problem);
    match_require(is_read || problem.message[0], "a refusal gives its reason");
    for (size_t i = 1; i < observations.count; i++)
        match_require(observations.items[i].time >= observations.items[i - 1].time &&
                          observations.items[i].time <= REGEN_MAX_TIME,
                      "times ascend, within a day");
    free(observations.items);
    table_close(table);
    source_close(&source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *stream = size ? fmemopen((void *)data, size, "rb") : NULL;
    if (stream) {
        read_observations(stream);
        fclose(stream);
    }
    return 0;
}
