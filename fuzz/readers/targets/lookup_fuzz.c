/* A lookup table, or the index of some. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/par/lookup.h"

const struct fuzz_limits fuzz_limits = {.max_length = 300};

static const char usual_index[] = "{\"modes\":[{\"name\":\"a\",\"cost\":1,\"weights\":\"a.csv\"}]}";

static void report(const struct lookup *lookup)
{
    const struct lookup_mode *mode = lookup->modes;
    match_require(mpq_sgn(mode->variance) >= 0, "a variance is not negative");
    match_require(mpq_cmp(mode->rtp, mode->top) <= 0, "the mean is at most the top win");
    match_require(mpq_cmp_ui(mode->hit_rate, 1, 1) <= 0 && mpq_sgn(mode->top_chance) > 0,
                  "chances are in range");
    struct text text = {0};
    lookup_report_text(&text, lookup);
    lookup_report_csv(&text, lookup);
    lookup_report_html(&text, lookup);
    json_object_put(lookup_report_json(lookup));
    text_free(&text);
}

static void try_table(FILE *stream)
{
    struct problem problem = {""};
    struct source source;
    struct lookup lookup;
    json_object *index =
        json_parse(usual_index, sizeof usual_index - 1, JSON_REFUSE_BIG_INTEGERS, &problem);
    match_require(lookup_read_index(&lookup, index, NULL, &problem), "the target's index loads");
    if (source_open(&source, stream, &problem)) {
        struct table *table = table_from_source(&source);
        if (lookup_sum(lookup.modes, table, &problem))
            report(&lookup);
        else
            match_require(problem.message[0], "a refused table has a reason");
        table_close(table);
    }
    source_close(&source);
    lookup_free(&lookup);
    json_object_put(index);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    json_object *index = json_parse((const char *)data, size, JSON_REFUSE_BIG_INTEGERS, &problem);
    if (lookup_is_index(index)) {
        struct lookup lookup;
        match_require(lookup_read_index(&lookup, index, size % 2 ? "base" : NULL, &problem) ||
                          problem.message[0],
                      "a refused index has a reason");
        lookup_free(&lookup);
    }
    json_object_put(index);
    FILE *stream = size ? fmemopen((void *)data, size, "rb") : NULL;
    if (stream) {
        try_table(stream);
        fclose(stream);
    }
    return 0;
}
