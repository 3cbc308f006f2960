/* Finding the row that names the columns. */
#include "lib/io/table/state.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#define NO_MATCH TABLE_ABSENT

/* Only letters and digits count in a name, and any character outside ASCII but a no-break space. */
static const char *next_letter(const char *at, const char *end)
{
    static const char no_break[] = "\u00a0";
    while (at < end)
        if (at[0] == no_break[0] && at[1] == no_break[1])
            at += strlen(no_break);
        else if (isascii((unsigned char)*at) && !isalnum((unsigned char)*at))
            at++;
        else
            return at;
    return end;
}

static bool same_letters(const char *field, size_t field_length, const char *name,
                         size_t name_length)
{
    const char *field_end = field + field_length;
    const char *name_end = name + name_length;
    if (next_letter(name, name_end) == name_end) /* such as "#" */
        return name_length > 0 && field_length == name_length && !memcmp(field, name, name_length);
    for (;; field++, name++) {
        field = next_letter(field, field_end);
        name = next_letter(name, name_end);
        if (field == field_end || name == name_end)
            return field == field_end && name == name_end;
        if (tolower((unsigned char)*field) != tolower((unsigned char)*name))
            return false;
    }
}

/* Earlier names come first, and each as a whole before it is tried without a unit. */
size_t table_name_rank(const char *field, const char *names)
{
    if (!*names)
        return NO_MATCH;
    size_t whole = strlen(field);
    int initial = tolower((unsigned char)*next_letter(field, field + whole));
    for (size_t rank = 0; names; rank += 2) {
        const char *name = names;
        const char *bar = strchr(name, '|');
        names = bar ? bar + 1 : NULL;
        /* Nearly every name is told apart by how it begins. */
        if (isalnum((unsigned char)*name) && tolower((unsigned char)*name) != initial)
            continue;
        size_t length = bar ? (size_t)(bar - name) : strlen(name);
        if (same_letters(field, whole, name, length))
            return rank;
        if (same_letters(field, strcspn(field, "(["), name, length))
            return rank + 1;
    }
    return NO_MATCH;
}

bool table_name_is(const char *field, const char *names)
{
    return table_name_rank(field, names) != NO_MATCH;
}

static size_t find_column(const struct table_row *row, const char *names, bool *twice)
{
    size_t index = TABLE_ABSENT;
    size_t best = NO_MATCH;
    *twice = false;
    for (size_t i = 0; i < row->count; i++) {
        size_t rank = table_name_rank(row->fields[i], names);
        if (rank != NO_MATCH && rank <= best) {
            *twice = rank == best;
            best = rank;
            index = i;
        }
    }
    return index;
}

struct search {
    const struct table_column *columns;
    size_t count;
    size_t *indexes;
    size_t most_found; /* the problem describes the row that came this close */
    struct problem *problem;
};

static bool has_columns(void *context, const struct table_row *row)
{
    struct search *search = context;
    const char *missing = NULL;
    const char *repeated = NULL;
    size_t found = 0;
    for (size_t i = search->count; i-- > 0;) {
        const struct table_column *column = &search->columns[i];
        bool twice;
        search->indexes[i] = find_column(row, column->names, &twice);
        found += search->indexes[i] != TABLE_ABSENT;
        if (column->required && search->indexes[i] == TABLE_ABSENT)
            missing = column->names;
        if (twice)
            repeated = column->names;
    }
    const char *fault = missing ? missing : repeated;
    if (fault && found > search->most_found) {
        search->most_found = found;
        problem_set(search->problem,
                    missing ? "line %" PRIu64
                              ": the header has no column \"%.*s\"; add or rename one"
                            : "line %" PRIu64 ": the header has two columns \"%.*s\"; keep one",
                    row->line, (int)strcspn(fault, "|"), fault);
    }
    return found > 0 && !fault;
}

static bool try_delimiter(struct table *table, char delimiter,
                          bool (*is_header)(void *context, const struct table_row *row),
                          void *context)
{
    struct source preview = source_preview(&table->source);
    struct problem unreadable;
    struct rows rows;
    rows_init(&rows, delimiter);
    for (size_t seen = 0; seen <= TABLE_MAX_TITLE_ROWS; seen++) {
        if (rows_next(&rows, &preview, &unreadable) != READ_ITEM)
            break;
        if (table->lines)
            rows.row.line = table->lines[rows.row.line - 1];
        if (!is_header(context, &rows.row)) {
            occurrences_add(&table->titles, rows.row.line);
            continue;
        }
        rows_free(&table->header);
        table->header = rows;
        rows_free(&table->rows);
        rows_init(&table->rows, delimiter);
        table->rows.width = rows.row.width;
        table->source.at = preview.at;
        table->source.line = preview.line;
        return true;
    }
    table->titles.count = 0;
    rows_free(&rows);
    return false;
}

/* Lists inside fields can mislead the guess at the delimiter, so the header has the last word. */
bool table_find_header_by(struct table *table,
                          bool (*is_header)(void *context, const struct table_row *row),
                          void *context)
{
    char guess = table->rows.delimiter;
    bool found = try_delimiter(table, guess, is_header, context);
    for (const char *other = ROWS_DELIMITERS; !found && !table->declared && *other; other++)
        found = *other != guess && try_delimiter(table, *other, is_header, context);
    return found;
}

static void describe_wanted(const struct search *search)
{
    struct text names = {0};
    for (size_t i = 0; i < search->count; i++) {
        const char *name = search->columns[i].names;
        if (search->columns[i].required)
            text_format(&names, "%s%.*s", names.length ? ", " : "", (int)strcspn(name, "|"), name);
    }
    problem_set(search->problem, "there is no header; begin with a row that names the columns %s",
                text_string(&names));
    text_free(&names);
}

bool table_find_header(struct table *table, const struct table_column *columns, size_t count,
                       size_t *indexes, struct problem *problem)
{
    struct search search = {columns, count, indexes, 0, problem};
    describe_wanted(&search);
    bool found = table_find_header_by(table, has_columns, &search);
    for (size_t i = 0; found && i < count; i++)
        if (columns[i].number)
            table_expect_numbers(table, indexes[i]);
    return found;
}

const struct table_row *table_header(const struct table *table)
{
    return &table->header.row;
}

size_t table_column_named(const struct table *table, const char *names)
{
    bool twice;
    return find_column(&table->header.row, names, &twice);
}

void table_report_to(struct table *table, struct intake *intake)
{
    table->intake = intake;
    intake_skip_all(intake, &table->titles, "above the header");
}

uint64_t table_title_line(const struct table *table)
{
    return table->titles.count > 0 ? table->titles.lines[0] : 0;
}

void table_list_unread(const struct table *table, const size_t *indexes, size_t count,
                       struct intake *intake)
{
    for (size_t column = 0; column < table->header.row.count; column++) {
        bool is_read = !*table_heading(table, column);
        for (size_t i = 0; i < count; i++)
            is_read |= indexes[i] == column;
        if (!is_read)
            intake_leave_unread(intake, table_heading(table, column));
    }
}
