#include "lib/io/memory.h"
#include "lib/io/preamble.h"
#include "lib/io/table/state.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define FEWEST_ROW_NUMBERS 2

/* Takes a first line like Excel's `sep=;`, quoted or not. Returns 0 if there is none. */
static char take_declared_delimiter(struct source *source)
{
    static const char prefix[] = "sep=";
    struct source preview = source_preview(source);
    struct problem ignored;
    const char *bytes;
    size_t length;
    if (source_line(&preview, &bytes, &length, &ignored) != READ_ITEM)
        return 0;
    bytes += *bytes == '"';
    if (strncasecmp(bytes, prefix, strlen(prefix)) != 0)
        return 0;
    char delimiter = bytes[strlen(prefix)];
    if (!delimiter || !strchr(ROWS_DELIMITERS, delimiter))
        return 0;
    source->at = preview.at;
    source->line = preview.line;
    return delimiter;
}

/* The right delimiter leaves fields with no other delimiter in them, but for commas in numbers. */
static long score_delimiter(const struct source *source, char delimiter)
{
    struct source preview = source_preview(source);
    struct problem ignored;
    struct rows rows;
    rows_init(&rows, delimiter);
    long score = 0;
    for (size_t seen = 0;
         seen < 2 * TABLE_MAX_TITLE_ROWS && rows_next(&rows, &preview, &ignored) == READ_ITEM;
         seen++) {
        for (size_t i = 0; rows.row.count > 1 && i < rows.row.count; i++) {
            const char *field = rows.row.fields[i];
            if (*field)
                score += strpbrk(field, "\t;|\"") ? -1 : 1;
        }
    }
    rows_free(&rows);
    return score;
}

static char guess_delimiter(const struct source *source)
{
    char best = ',';
    long best_score = 0;
    for (const char *delimiter = ROWS_DELIMITERS; *delimiter; delimiter++) {
        long score = score_delimiter(source, *delimiter);
        if (score > best_score) {
            best = *delimiter;
            best_score = score;
        }
    }
    return best;
}

struct table *table_from_source(struct source *source)
{
    struct table *table = memory_zeroed(1, sizeof *table);
    table->source = *source;
    *source = (struct source){0};
    char delimiter = take_declared_delimiter(&table->source);
    table->declared = delimiter != 0;
    if (!table->declared)
        delimiter = guess_delimiter(&table->source);
    rows_init(&table->rows, delimiter);
    rows_init(&table->header, delimiter);
    return table;
}

struct table *table_from_stream(FILE *stream, struct problem *problem)
{
    struct source source;
    uint64_t *lines = NULL;
    if (!source_open(&source, stream, problem) ||
        (source_holds_json(&source) && !source_flatten_json(&source, &lines, problem))) {
        source_close(&source);
        return NULL;
    }
    struct table *table = table_from_source(&source);
    table->lines = lines;
    return table;
}

struct table *table_open(const char *path, struct problem *problem)
{
    FILE *stream = file_open(path, problem);
    struct table *table = stream ? table_from_stream(stream, problem) : NULL;
    if (table) {
        table->owned = stream;
    } else if (stream) {
        problem_at(problem, "%s", file_name(path));
        file_close(stream);
    }
    return table;
}

void table_close(struct table *table)
{
    if (!table)
        return;
    rows_free(&table->rows);
    rows_free(&table->header);
    source_close(&table->source);
    file_close(table->owned);
    free(table->lines);
    free(table);
}

static bool repeats_header(const struct table *table)
{
    const struct table_row *row = &table->rows.row;
    bool same = row->count == table->header.row.count;
    for (size_t i = 0; same && i < row->count; i++)
        same = ((*row->fields[i] ^ *table->header.row.fields[i]) & ~('a' ^ 'A')) == 0 &&
               strcasecmp(row->fields[i], table->header.row.fields[i]) == 0;
    return same;
}

/* A comment may hold any number of delimiters. */
static bool is_comment(const struct table_row *row)
{
    const char *first = row->fields[0];
    size_t marks = strspn(first, *first == '/' ? "/" : "#");
    return marks > (*first == '/') && first[marks] == ' ' &&
           !isdigit((unsigned char)first[marks + 1]);
}

static enum read_step next_row(struct table *table, struct problem *problem)
{
    enum read_step step = rows_next(&table->rows, &table->source, problem);
    if (step == READ_ITEM && table->lines)
        table->rows.row.line = table->lines[table->rows.row.line - 1];
    return step;
}

enum read_step table_next(struct table *table, const struct table_row **row,
                          struct problem *problem)
{
    bool is_first = !table->surveyed;
    if (is_first)
        table_survey_marks(table);
    *row = &table->rows.row;
    enum read_step step;
    while ((step = next_row(table, problem)) == READ_ITEM && repeats_header(table))
        if (table->intake)
            intake_skip(table->intake, (*row)->line, "the header again");
    size_t width = table->header.row.width;
    table->rows.row.follows_header = is_first && width > 0;
    table->is_too_wide =
        step == READ_ITEM && width > 0 && (*row)->count > width && !is_comment(*row);
    if (!table->is_too_wide)
        return step;
    problem_set(problem,
                "line %" PRIu64 ": %zu fields, but the header has %zu; put quotation marks around "
                "a list or number that holds the delimiter",
                (*row)->line, (*row)->count, width);
    return READ_PROBLEM;
}

bool table_is_too_wide(const struct table *table)
{
    return table->is_too_wide;
}

void table_look_ahead(const struct table *table,
                      bool (*see)(void *context, const struct table_row *row), void *context)
{
    struct source preview = source_preview(&table->source);
    struct problem ignored;
    struct rows rows;
    rows_init(&rows, table->rows.delimiter);
    while (rows_next(&rows, &preview, &ignored) == READ_ITEM && see(context, &rows.row))
        continue;
    rows_free(&rows);
}

/* As in a row that was written with another delimiter. */
static bool holds_numbers(const char *field)
{
    size_t numbers = 0;
    for (; (field = strpbrk(field, ROWS_DELIMITERS)); field++)
        numbers += isdigit((unsigned char)field[1]) != 0;
    return numbers >= FEWEST_ROW_NUMBERS;
}

bool table_is_note(const struct table_row *row)
{
    if (row->filled > 1)
        return is_comment(row);
    const char *only = row->fields[row->count - 1];
    unsigned char first = (unsigned char)only[strspn(only, "*#/>_ (")];
    return (isalpha(first) || !isascii(first) || !strpbrk(only, "0123456789")) &&
           !holds_numbers(only);
}

bool table_is_units(const struct table_row *row)
{
    bool is_so = row->follows_header;
    for (size_t i = 0; is_so && i < row->count; i++)
        is_so = !strpbrk(row->fields[i], "0123456789");
    return is_so;
}

bool table_is_total(const struct table_row *row)
{
    const char *const *first = row->fields;
    while (!**first)
        first++;
    return !isdigit((unsigned char)**first) &&
           table_name_is(*first, "total|totals|grand total|subtotal|sum|overall|average|mean|summe|"
                                 "gesamt|totaal|totale");
}

const char *table_field(const struct table *table, size_t index)
{
    return index < table->rows.row.count ? table->rows.row.fields[index] : "";
}

const char *table_field_as_written(const struct table *table, size_t index)
{
    const struct rows *rows = &table->rows;
    if (rows->is_bare)
        return table_field(table, index);
    return index < rows->row.width ? rows->packed.bytes + rows->places[index].as_written : "";
}

const char *table_heading(const struct table *table, size_t index)
{
    return index < table->header.row.count ? table->header.row.fields[index] : "";
}

bool table_blame(const struct table *table, size_t index, struct problem *problem)
{
    uint64_t line = table->rows.row.line;
    const char *heading = table_heading(table, index);
    if (*heading)
        return problem_at(problem, "line %" PRIu64 ", column \"%.40s\"", line, heading);
    if (index == TABLE_ABSENT)
        return problem_at(problem, "line %" PRIu64, line);
    return problem_at(problem, "line %" PRIu64 ", column %zu", line, index + 1);
}
