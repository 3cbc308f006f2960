#include "lib/io/memory.h"
#include "lib/io/table/state.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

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

struct table *table_open(const char *path, struct problem *problem)
{
    FILE *stream = file_open(path, problem);
    if (!stream)
        return NULL;
    struct source source;
    if (!source_open(&source, stream, problem)) {
        problem_at(problem, "%s", file_name(path));
        source_close(&source);
        file_close(stream);
        return NULL;
    }
    struct table *table = table_from_source(&source);
    table->owned = stream;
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
    free(table);
}

static bool repeats_header(const struct table *table)
{
    const struct table_row *row = &table->rows.row;
    bool same = row->count == table->header.row.count;
    for (size_t i = 0; same && i < row->count; i++)
        same = strcasecmp(row->fields[i], table->header.row.fields[i]) == 0;
    return same;
}

enum read_step table_next(struct table *table, const struct table_row **row,
                          struct problem *problem)
{
    if (!table->surveyed)
        table_survey_marks(table);
    *row = &table->rows.row;
    enum read_step step;
    do
        step = rows_next(&table->rows, &table->source, problem);
    while (step == READ_ITEM && repeats_header(table));
    size_t width = table->header.packed_count;
    if (step != READ_ITEM || width == 0 || (*row)->count <= width)
        return step;
    problem_set(problem,
                "line %" PRIu64 ": %zu fields, but the header has %zu; put quotation marks around "
                "a list or number that holds the delimiter",
                (*row)->line, (*row)->count, width);
    return READ_PROBLEM;
}

bool table_is_note(const struct table_row *row)
{
    const char *first = row->fields[0];
    return row->filled == 1 && isalpha((unsigned char)first[strspn(first, "*# (")]);
}

const char *table_field(const struct table *table, size_t index)
{
    return index < table->rows.row.count ? table->rows.row.fields[index] : "";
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
