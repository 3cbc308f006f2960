#include "lib/io/memory.h"
#include "lib/io/table/table.h"
#include "tests/support/unit.h"

#include <inttypes.h>
#include <string.h>

static const struct table_column columns[] = {
    {"mines|hazards", true, true}, {"multiplier", true, true}, {"cells", false, false}};

static bool add_row(struct text *out, struct table *table, const size_t *indexes, size_t count,
                    struct problem *problem)
{
    bool read = true;
    mpq_t number;
    mpq_init(number);
    for (size_t i = 0; read && i < count; i++) {
        read = table_number(number, NULL, table, indexes ? indexes[i] : i, problem);
        text_add_exact(out, number);
        text_add(out, " ");
    }
    mpq_clear(number);
    return read;
}

/* Each row as "LINE: NUMBERS", or the problem. A file without the header is read as a grid. */
static void expect(const char *file, const char *wanted)
{
    FILE *stream = fmemopen((void *)file, strlen(file), "rb");
    struct problem problem = {""};
    struct source source;
    assert_true(source_open(&source, stream, &problem));
    struct table *table = table_from_source(&source);
    size_t indexes[COUNT_OF(columns)];
    bool named = table_find_header(table, columns, COUNT_OF(columns), indexes, &problem);
    struct text out = {0};
    text_format(&out, "%s\n", named ? "" : problem.message);
    const struct table_row *row;
    enum read_step step;
    while ((step = table_next(table, &row, &problem)) == READ_ITEM) {
        text_format(&out, "%" PRIu64 ": ", row->line);
        if (!add_row(&out, table, named ? indexes : NULL, named ? 2 : row->count, &problem))
            break;
    }
    text_add(&out, step == READ_END ? "end" : problem.message);
    assert_contains(out.bytes, wanted);
    text_free(&out);
    table_close(table);
    fclose(stream);
}

TEST(every_dialect_reads_alike)
{
    const char *wanted = "2: 3 1.125 3: 16 1008.25 end";
    expect("Mines,Multiplier\n3,1.125\n16,1008.25", wanted);
    expect("\ufeffHAZARDS ; multi_plier (x)\r\n3;1,125\r\n16;1.008,25\r\n;;\r\n", wanted);
    expect("multiplier\tmines\r1.125x\t3\r1,008.25x\t16\r", wanted);
    expect("mines,multiplier\n3,\"1,125\"\n16,\"1\u00a0008,25\"\nMines,Multiplier\n", wanted);
    expect("| Mines | Multiplier |\n|--|-:|\n| **3** | 1.125 |\n", "3: 3 1.125 end");
    expect("sep=;\nTitle, with, commas\n\nmines;multiplier\n3;8,25\n", "5: 3 8.25 end");
}

TEST(lists_mislead_neither_delimiter_nor_mark)
{
    expect("mines;multiplier;cells\n3;2;1,2,3,4,5,6,7,8,9,10,11,12,13\n", "2: 3 2 end");
    expect("mines,multiplier,cells\n3,2,1|2|3|4|5|6|7|8|9|10|11|12|13\n", "2: 3 2 end");
    expect("mines,multiplier,cells\n3,1.125,\"1,2\"\n", "2: 3 1.125 end");
    expect("mines,multiplier,cells\n3,2,\"1\n2\"\n4,5,\n", "2: 3 2 4: 4 5 end");
}

TEST(a_stray_quotation_mark_hides_no_row)
{
    const char *wanted = "2: 3 2 3: 4 5 4: 6 7 end";
    expect("cells,mines,multiplier\n\"VIP\" table,3,2\n,4,5\n\"ok\",6,7\n", wanted);
    expect("cells,mines,multiplier\n5\" wide,3,\"2\"\n\"a,\"\"b\",4,5\n5\",6,7\n", wanted);
    expect("|cells|mines|multiplier|\n|\"a|3|2|\n||4|5|\n|b\"|6|7|\n", wanted);
    const char *refusal = "line 2: a quotation mark is never closed";
    expect("mines,multiplier,cells\n3,2,\"a\n4,5,\n6,7,\"b\"\n", refusal);
    expect("mines,multiplier,cells\n3,2,\"a\n4,5,\n6,7,b\"\n", refusal);
}

TEST(amounts_may_have_a_currency)
{
    expect("mines,multiplier\n3,$1.50\n4,-$2\n5,USD 3.25\n", "2: 3 1.5 3: 4 -2 4: 5 3.25 end");
    expect("mines;multiplier\n3;1,50\u00a0\u20ac\n", "2: 3 1.5 end");
}

TEST(grids_may_be_ragged)
{
    expect("1;1,03;1,08\n2;1,125\n", "1: 1 1.03 1.08 2: 2 1.125 end");
    expect("1,1.03,1.08\n\n2,1.125\n", "1: 1 1.03 1.08 3: 2 1.125 end");
}

TEST(doubt_is_named)
{
    expect("mines;multiplier\n3;1,125\n", "line 2, column \"multiplier\": \"1,125\" is ambiguous");
    expect("mines;multiplier\n3;1.125\n", "its point may mark decimals or thousands");
    expect("mines\tmultiplier\n3\t980\n4\t1.125\n", "is ambiguous");
    expect("mines\tmultiplier\n3\t1.125\n", "2: 3 1.125 end");
    expect("mines;multiplier\n3;1,5\n4;1.5\n", "but line 2 for a decimal comma");
    expect("mines,multiplier\n3,1,5\n", "line 2: 3 fields, but the header has 2");
    expect("mines,multiplier\n3,\"1\n4,2\n", "line 2: a quotation mark is never closed");
    expect("mines,picks\n", "line 1: the header has no column \"multiplier\"");
    expect("mines,multiplier,Mines\n", "two columns \"mines\"");
}

TEST(long_files_stream_and_long_lines_are_refused)
{
    struct text file = {0};
    text_add(&file, "mines,multiplier\r\n");
    for (int row = 0; row < 60000; row++)
        text_add(&file, "3,1.5\r\n");
    expect(file.bytes, "60001: 3 1.5 end");
    for (size_t i = 0; i <= TABLE_MAX_FIELD; i++)
        text_add(&file, "1");
    expect(file.bytes, "line 60002: past the limit");
    for (size_t i = 0; i < SOURCE_MAX_LINE; i++)
        text_add(&file, "1");
    expect(file.bytes, "line 60002: longer than the limit");
    text_free(&file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_dialect_reads_alike),
        cmocka_unit_test(lists_mislead_neither_delimiter_nor_mark),
        cmocka_unit_test(a_stray_quotation_mark_hides_no_row),
        cmocka_unit_test(amounts_may_have_a_currency),
        cmocka_unit_test(grids_may_be_ragged),
        cmocka_unit_test(doubt_is_named),
        cmocka_unit_test(long_files_stream_and_long_lines_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
