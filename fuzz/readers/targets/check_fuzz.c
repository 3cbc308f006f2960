/* Published tables, read, judged and reported. A small board keeps the search short. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "fuzz/readers/models.h"
#include "lib/check/check.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 400};

static void check_stream(FILE *stream, const struct model *model, uint64_t rounds)
{
    struct problem problem = {""};
    mpq_t tolerance;
    mpq_init(tolerance);
    struct check_request request = {model, rounds, model->money->default_stake, tolerance};
    struct table *table = table_from_stream(stream, &problem);
    struct check check = {.name = "table"};
    struct text report = {0};
    struct text pages = {0};
    if (table && check_table(&check, table, &request, &problem)) {
        text_add_check(&report, &check);
        text_add_check_html(&pages, &check);
        text_add_check_junit(&pages, &check);
        json_object_put(check_to_json(&check, &request));
        match_require(check.intake.rows > check.intake.skipped, "a verdict rests on some row");
        for (size_t i = 0; i < check.multipliers.failed; i++)
            match_require(check.multipliers.faults[i] != NULL, "each failed figure is listed");
    }
    match_require(report.length > 0 || problem.message[0], "a table gets a report or a reason");
    match_require(!strstr(text_string(&pages), "<script"), "the table's text stays text");
    text_free(&report);
    text_free(&pages);
    check_free(&check);
    table_close(table);
    mpq_clear(tolerance);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (size_t i = SAMPLE_SMALL_BOARD; size > 0 && i < SAMPLE_MODELS; i++) {
        FILE *stream = fmemopen((void *)data, size, "rb");
        check_stream(stream, sample_model(i), size % 2 * 1000);
        fclose(stream);
    }
    return 0;
}
