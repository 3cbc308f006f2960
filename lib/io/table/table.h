/* Delimited files as people save them, streamed in constant memory: any encoding and line end,
 * commas, semicolons, tabs or Markdown bars, a `sep=` line, blank rows, and a title on top. A
 * table in JSON is read whole, as the same rows.
 *
 *   struct table *table = table_open(path, problem);
 *   table_find_header(table, columns, COUNT_OF(columns), indexes, problem);
 *   while (table_next(table, &row, problem) == READ_ITEM)
 *       table_number(stake, NULL, table, indexes[STAKE], problem);
 *
 * For a grid, leave out table_find_header: every row then comes, the title too. Problems name the
 * line, and the caller adds the file: problem_at(problem, "%s", file_name(path)). */
#ifndef LIB_IO_TABLE_TABLE_H
#define LIB_IO_TABLE_TABLE_H

#include "lib/io/intake.h"
#include "lib/io/number.h"
#include "lib/io/source.h"

#define TABLE_MAX_FIELDS 4096
#define TABLE_MAX_FIELD 65536 /* bytes; a whole row may take SOURCE_MAX_LINE */
#define TABLE_MAX_TITLE_ROWS 100
#define TABLE_ABSENT SIZE_MAX

struct table;

/* Never blank. It lasts until the next row is read. */
struct table_row {
    uint64_t line; /* where it begins, from 1 */
    size_t count;  /* without empty fields at the end */
    size_t width;  /* with them */
    size_t filled; /* fields that are not empty: a title or a footnote has 1 */
    const char *const *fields;
    bool follows_header;
};

struct table_column {
    const char *names; /* "hazards|mines": the first is preferred, and named in messages */
    bool required;
    bool number; /* its spelling is evidence for the decimal mark; never set this for a list */
};

/* "-" is standard input. Only this function names the file in its problem. */
struct table *table_open(const char *path, struct problem *problem);
/* The stream stays open. */
struct table *table_from_stream(FILE *stream, struct problem *problem);
/* Takes over an open source of delimited text, which the caller may have previewed. */
struct table *table_from_source(struct source *source);
void table_close(struct table *table); /* takes NULL */

/* Moves past the first row that has every required column, and gives each column's index or
 * TABLE_ABSENT. On failure nothing is consumed, so other columns, or a grid, can be tried next.
 * Afterwards a repeat of the header is skipped, and a row wider than the header is refused. */
bool table_find_header(struct table *table, const struct table_column *columns, size_t count,
                       size_t *indexes, struct problem *problem);
/* The same, for the first row that `is_header` accepts. */
bool table_find_header_by(struct table *table,
                          bool (*is_header)(void *context, const struct table_row *row),
                          void *context);
/* It has no fields until one is found. */
const struct table_row *table_header(const struct table *table);
/* The one that best fits "a|b", or TABLE_ABSENT. */
size_t table_column_named(const struct table *table, const char *names);
/* As `number` in a table_column. It takes TABLE_ABSENT. */
void table_expect_numbers(struct table *table, size_t index);
/* From now on, lists there the rows that table_next passes over: the title, and repeated headers. */
void table_report_to(struct table *table, struct intake *intake);
/* The first line above the header that is not blank, or 0. */
uint64_t table_title_line(const struct table *table);
/* Lists the columns that have a name, and are not among `indexes`. */
void table_list_unread(const struct table *table, const size_t *indexes, size_t count,
                       struct intake *intake);
/* A column's name as the file spells it, or "". */
const char *table_heading(const struct table *table, size_t index);
/* Whether a field is one of "a|b", whatever its case, spacing, punctuation or "(unit)". */
bool table_name_is(const char *field, const char *names);
/* How good a match it is: lower is better, and TABLE_ABSENT is none. */
size_t table_name_rank(const char *field, const char *names);

enum read_step table_next(struct table *table, const struct table_row **row,
                          struct problem *problem);
/* After READ_PROBLEM: whether the row is only wider than the header, so that reading can go on. */
bool table_is_too_wide(const struct table *table);
/* Shows the coming rows that lie in the first SOURCE_HEAD bytes, until `see` returns false. */
void table_look_ahead(const struct table *table,
                      bool (*see)(void *context, const struct table_row *row), void *context);
/* Whether a row is a comment, or a lone field of words such as a footnote. */
bool table_is_note(const struct table_row *row);
/* Whether it follows the header and has no digit, as "-,EUR,x" does. */
bool table_is_units(const struct table_row *row);
/* Whether its first field is a word such as "Total". */
bool table_is_total(const struct table_row *row);
/* Of the current row, trimmed. It is "" past the end of the row, and for TABLE_ABSENT. */
const char *table_field(const struct table *table, size_t index);
/* The same, with any spaces that stand inside its quotation marks. */
const char *table_field_as_written(const struct table *table, size_t index);

/* A field of the current row, as number_read_typed reads it. "1,125" and "1.125" follow the decimal
 * mark that other numbers prove, earlier or in the first SOURCE_HEAD bytes. They are refused when
 * nothing settles it, and so is a file with both marks. `style` may be NULL. */
bool table_number(mpq_ptr out, struct number_style *style, struct table *table, size_t index,
                  struct problem *problem);
/* The same, for a caller that adds the place itself. `style` is not NULL. */
bool table_try_number(mpq_ptr out, struct number_style *style, struct table *table, size_t index,
                      struct problem *problem);
/* Settles the mark. Messages suggest `--decimal point|comma`, so offer that option. */
void table_set_mark(struct table *table, enum decimal_mark mark);
/* As far as it is known. */
enum decimal_mark table_mark(const struct table *table);
/* "auto", "point", "comma", in the order of enum decimal_mark, for cli_word. */
extern const char *const table_mark_words[];
#define TABLE_DECIMAL_OPTION                                                                       \
    {                                                                                              \
        .name = "decimal", .value = "MARK",                                                        \
        .help = "point or comma, for a file whose numbers do not show which"                       \
    }

/* Puts `line 7, column "Stake"` before the problem, and returns false. */
bool table_blame(const struct table *table, size_t index, struct problem *problem);

#endif
