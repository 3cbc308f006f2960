/* Delimited files as people save them, streamed in constant memory: any encoding and line end,
 * commas, semicolons, tabs or Markdown bars, a `sep=` line, blank rows, and a title on top.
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
    size_t filled; /* fields that are not empty: a title or a footnote has 1 */
    const char *const *fields;
};

struct table_column {
    const char *names; /* "hazards|mines": the first is preferred, and named in messages */
    bool required;
    bool number; /* its spelling is evidence for the decimal mark; never set this for a list */
};

/* "-" is standard input. Only this function names the file in its problem. */
struct table *table_open(const char *path, struct problem *problem);
/* Takes over an open source, which the caller may have previewed. */
struct table *table_from_source(struct source *source);
void table_close(struct table *table); /* takes NULL */

/* Moves past the first row that has every required column, and gives each column's index or
 * TABLE_ABSENT. On failure nothing is consumed, so other columns, or a grid, can be tried next.
 * Afterwards a repeat of the header is skipped, and a row wider than the header is refused. */
bool table_find_header(struct table *table, const struct table_column *columns, size_t count,
                       size_t *indexes, struct problem *problem);
/* A column's name as the file spells it, or "". */
const char *table_heading(const struct table *table, size_t index);
/* Whether a field is one of "a|b", whatever its case, spacing, punctuation or "(unit)". */
bool table_name_is(const char *field, const char *names);
/* How good a match it is: lower is better, and TABLE_ABSENT is none. */
size_t table_name_rank(const char *field, const char *names);

enum read_step table_next(struct table *table, const struct table_row **row,
                          struct problem *problem);
/* Whether a row is a lone field of words, such as a footnote. */
bool table_is_note(const struct table_row *row);
/* Of the current row, trimmed. It is "" past the end of the row, and for TABLE_ABSENT. */
const char *table_field(const struct table *table, size_t index);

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
