/* Telling the format, and reading the delimited one. */
#include "lib/audit/log/record.h"

#include <string.h>

#define WHITE_SPACE " \t\r\n"

/* A table's title may begin with a bracket too. */
static bool looks_like_json(const char *head)
{
    head += strspn(head, WHITE_SPACE);
    if (*head != '[')
        return *head == '{';
    head++;
    return strchr("{[]", head[strspn(head, WHITE_SPACE)]) != NULL;
}

/* A column that the map gives to one field is not also another's by its usual name. */
static bool drop_taken_columns(struct record *record, const struct log_map *map,
                               struct problem *problem)
{
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++) {
        for (size_t other = 0; !map->given[field] && other < LOG_FIELD_COUNT; other++) {
            if (!map->given[other] || record->columns[other] != record->columns[field])
                continue;
            if (field < LOG_FIRST_OPTIONAL)
                return problem_set(problem,
                                   "the column \"%.40s\" is mapped to \"%s\", which leaves none "
                                   "for \"%s\"; add that to the map",
                                   table_heading(record->table, record->columns[field]),
                                   map->keys[other], map->keys[field]);
            record->columns[field] = TABLE_ABSENT;
        }
    }
    return true;
}

static bool find_columns(struct record *record, const struct log_map *map, struct problem *problem)
{
    struct table_column columns[LOG_FIELD_COUNT];
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++)
        columns[field] = (struct table_column){
            .names = map->names[field],
            .required = field < LOG_FIRST_OPTIONAL || map->given[field],
            .number = field == LOG_STAKE || field == LOG_PAID || field == LOG_BALANCE ||
                      field == LOG_CARRY,
        };
    if (!table_find_header(record->table, columns, LOG_FIELD_COUNT, record->columns, problem)) {
        struct problem cause = *problem;
        return problem_set(problem, "%s. --map gives a column another name", cause.message);
    }
    if (!drop_taken_columns(record, map, problem))
        return false;
    for (size_t field = 0; field < LOG_FIELD_COUNT; field++)
        record->kinds[field] = record->columns[field] == TABLE_ABSENT ? VALUE_ABSENT : VALUE_TEXT;
    return true;
}

static bool read_rows(struct reading *reading, struct table *table, struct problem *problem)
{
    struct record record = {.table = table};
    if (reading->map->mark != MARK_UNKNOWN)
        table_set_mark(table, reading->map->mark);
    if (!find_columns(&record, reading->map, problem))
        return false;
    const struct table_row *row;
    enum read_step step;
    while ((step = table_next(table, &row, problem)) == READ_ITEM) {
        record.line = row->line;
        for (size_t field = 0; field < LOG_FIELD_COUNT; field++)
            record.texts[field] = table_field(table, record.columns[field]);
        enum log_field culprit;
        if (!record_to_entry(reading, &record, &culprit, problem))
            return table_blame(table, record.columns[culprit], problem);
        if (!reading_visit(reading, problem))
            return false;
    }
    return step == READ_END;
}

static bool read_source(struct reading *reading, struct source *source, struct problem *problem)
{
    const char *head = source->buffer.bytes;
    if (source->ended && !head[strspn(head, WHITE_SPACE)])
        return true;
    if (looks_like_json(head))
        return log_read_json(reading, source, problem);
    struct table *table = table_from_source(source);
    bool read = read_rows(reading, table, problem);
    table_close(table);
    return read;
}

bool log_read(FILE *stream, const struct log_map *map, struct log_visitor visitor,
              struct problem *problem)
{
    struct reading reading = {.map = map, .visitor = visitor};
    struct log_entry *entry = &reading.entry;
    mpq_inits(entry->stake, entry->paid, entry->balance, entry->carry, entry->carry_precision,
              reading.scratch, NULL);
    struct source source;
    bool read = source_open(&source, stream, problem) && read_source(&reading, &source, problem);
    source_close(&source);
    text_free(&reading.outcome_word);
    mpq_clears(entry->stake, entry->paid, entry->balance, entry->carry, entry->carry_precision,
               reading.scratch, NULL);
    return read;
}
