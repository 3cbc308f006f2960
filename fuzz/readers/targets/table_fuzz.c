/* Delimited files, by their header if they have one, and otherwise as a grid. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/memory.h"
#include "lib/io/table/table.h"

const struct fuzz_limits fuzz_limits = {.max_length = 600};

static void read_rows(struct table *table, size_t size)
{
    struct problem problem = {""};
    const struct table_row *row;
    uint64_t last_line = 0;
    enum read_step step;
    mpq_t number;
    mpq_init(number);
    while ((step = table_next(table, &row, &problem)) == READ_ITEM) {
        match_require(row->line > last_line && row->line <= size, "line numbers ascend");
        match_require(row->filled > 0 && *table_field(table, row->count - 1), "no row is blank");
        last_line = row->line;
        for (size_t i = 0; i <= row->count; i++) {
            struct problem refusal = {""};
            bool read = table_number(number, NULL, table, i, &refusal);
            match_require(read || refusal.message[0], "a refused number gives its reason");
        }
    }
    match_require(step == READ_END || problem.message[0], "a refused row gives its reason");
    mpq_clear(number);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct table_column columns[] = {{"mines|hazards", true, true},
                                                  {"multiplier", false, true}};
    FILE *stream = size ? fmemopen((void *)data, size, "rb") : NULL;
    if (!stream)
        return 0;
    struct problem problem;
    struct source source;
    if (source_open(&source, stream, &problem)) {
        size_t indexes[COUNT_OF(columns)];
        struct table *table = table_from_source(&source);
        if (table_find_header(table, columns, COUNT_OF(columns), indexes, &problem))
            match_require(table_name_is(table_heading(table, indexes[0]), columns[0].names),
                          "a required column has its name");
        read_rows(table, size);
        table_close(table);
    }
    source_close(&source);
    fclose(stream);
    return 0;
}
