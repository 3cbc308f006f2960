/* Rounds out of a delimited file, one a row. */
#include "lib/audit/log/record.h"

#include <string.h>

#define NUMBERS                                                                                    \
    (LOG_BIT(LOG_STAKE) | LOG_BIT(LOG_PAID) | LOG_BIT(LOG_BALANCE) | LOG_BIT(LOG_CARRY) |          \
     LOG_BIT(LOG_BALANCE_BEFORE) | LOG_BIT(LOG_MULTIPLIER))
#define SEEDS (LOG_BIT(LOG_CLIENT_SEED) | LOG_BIT(LOG_SERVER_SEED))
#define FEWEST_RAGGED_ROWS 2

struct sheet {
    struct reading *reading;
    struct record record;
    uint32_t slots;    /* those with a column */
    size_t read_width; /* up to the last of them */
    size_t short_rows; /* in the head of the file */
    bool keeps_empty_ends;
    struct text flaw;
};

/* Two fields may have one usual name, or the map may give away a field's usual column. */
static bool share_out_columns(struct sheet *sheet, struct problem *problem)
{
    const struct log_map *map = sheet->reading->map;
    struct record *record = &sheet->record;
    for (unsigned slot = 0; slot < map->slot_count; slot++) {
        size_t column = record->columns[slot];
        const char *heading = table_heading(record->table, column);
        size_t ranks[LOG_SLOTS];
        uint32_t rivals = 0;
        for (unsigned other = 0; column != TABLE_ABSENT && other < map->slot_count; other++) {
            rivals |= record->columns[other] == column ? LOG_BIT(other) : 0;
            ranks[other] = table_name_rank(heading, map->names[other]);
        }
        uint32_t takers = log_map_settle(map, rivals, ranks);
        if (takers & LOG_BIT(slot)) {
            sheet->slots |= LOG_BIT(slot);
            sheet->read_width = column < sheet->read_width ? sheet->read_width : column + 1;
        } else if (takers && map->needs_column & LOG_BIT(slot)) {
            return problem_set(problem,
                               "the column \"%.40s\" is mapped to \"%s\", which leaves none for "
                               "\"%s\"; add that to the map",
                               heading, log_map_key(map, (unsigned)__builtin_ctz(takers)),
                               map->keys[slot]);
        } else {
            record->columns[slot] = TABLE_ABSENT;
        }
    }
    return true;
}

static bool find_columns(struct sheet *sheet, struct problem *problem)
{
    const struct log_map *map = sheet->reading->map;
    struct record *record = &sheet->record;
    struct table_column columns[LOG_SLOTS];
    for (unsigned slot = 0; slot < map->slot_count; slot++)
        columns[slot] = (struct table_column){
            .names = map->names[slot],
            .required = ((map->needs_column | map->given) & LOG_BIT(slot)) != 0,
            .number = (NUMBERS & LOG_BIT(slot)) != 0,
        };
    if (table_find_header(record->table, columns, map->slot_count, record->columns, problem))
        return share_out_columns(sheet, problem);
    struct problem cause = *problem;
    return problem_set(problem, "%s. --map gives a column another name", cause.message);
}

static bool measure_row(void *context, const struct table_row *row)
{
    struct sheet *sheet = context;
    bool is_data = !table_is_note(row) && !table_is_total(row);
    sheet->short_rows += is_data && row->width < table_header(sheet->record.table)->count;
    sheet->keeps_empty_ends |= is_data && row->count < row->width;
    return true;
}

/* Some programs leave out the empty fields at a row's end. In other files such a row has been cut. */
static const char *find_flaw(struct sheet *sheet, const struct table_row *row)
{
    const struct table *table = sheet->record.table;
    bool is_ragged = sheet->short_rows >= FEWEST_RAGGED_ROWS && !sheet->keeps_empty_ends;
    if (!table_is_too_wide(table) && (row->width >= sheet->read_width || is_ragged))
        return NULL;
    text_clear(&sheet->flaw);
    text_format(&sheet->flaw, "the row has %zu fields, but the header has %zu; %s", row->width,
                table_header(table)->count,
                table_is_too_wide(table)
                    ? "put quotation marks around a list or number that holds the delimiter"
                    : "it may have been cut short");
    return sheet->flaw.bytes;
}

/* A total may sum every column, but it lists no actions. A player may be called Total. */
static bool is_total(const struct sheet *sheet, const struct table_row *row)
{
    const struct log_entry *entry = &sheet->reading->entry;
    bool has_actions = sheet->slots & LOG_BIT(LOG_ACTIONS) && *sheet->record.texts[LOG_ACTIONS];
    bool may_be = entry->model->form == MODEL_BOARD
                      ? !has_actions
                      : entry->is_unreadable && !*entry->text[LOG_DRAW];
    return may_be && table_is_total(row);
}

/* What reads as a round is no note, whatever its first field says. */
static bool skip_remark(struct sheet *sheet, const struct table_row *row)
{
    struct intake *intake = &sheet->reading->log->intake;
    if (is_total(sheet, row)) {
        intake_skip(intake, row->line, "a total");
        return true;
    }
    if (!sheet->reading->entry.is_unreadable)
        return false;
    if (table_is_note(row)) {
        bool is_marked = strchr("#/*", *row->fields[0]) && *row->fields[0];
        bool may_be_cut = !is_marked && !strchr(row->fields[row->count - 1], ' ');
        intake_skip(intake, row->line, "a note")->is_doubtful |= may_be_cut;
        return true;
    }
    if (table_is_units(row))
        intake_skip(intake, row->line, "units");
    return table_is_units(row);
}

static bool take_row(struct sheet *sheet, const struct table_row *row, struct problem *problem)
{
    struct record *record = &sheet->record;
    record->line = row->line;
    record->present = sheet->slots;
    LOG_EACH(slot, sheet->slots & ~SEEDS)
    {
        size_t column = record->columns[slot];
        record->texts[slot] = column < row->count ? row->fields[column] : "";
    }
    LOG_EACH(slot, sheet->slots & SEEDS)
    {
        record->texts[slot] = table_field_as_written(record->table, record->columns[slot]);
    }
    record->flaw = find_flaw(sheet, row);
    if (!table_is_too_wide(record->table) && !record_is_wanted(sheet->reading, record)) {
        reading_skip(sheet->reading, record);
        return true;
    }
    record_to_entry(sheet->reading, record);
    if (skip_remark(sheet, row))
        return true;
    if (!record->flaw && row->width < sheet->read_width)
        occurrences_add(&sheet->reading->log->short_rows, row->line);
    return reading_visit(sheet->reading, record, problem);
}

static bool read_rows(struct sheet *sheet, struct problem *problem)
{
    struct table *table = sheet->record.table;
    const struct table_row *row;
    enum read_step step;
    while ((step = table_next(table, &row, problem)) == READ_ITEM || table_is_too_wide(table))
        if (!take_row(sheet, row, problem))
            return false;
    return step == READ_END;
}

bool log_read_table(struct reading *reading, struct table *table, struct problem *problem)
{
    struct sheet sheet = {.reading = reading, .record.table = table};
    struct intake *intake = &reading->log->intake;
    if (reading->map->mark != MARK_UNKNOWN)
        table_set_mark(table, reading->map->mark);
    if (!find_columns(&sheet, problem))
        return false;
    table_report_to(table, intake);
    size_t count = reading->map->slot_count;
    size_t read[LOG_SLOTS + 1];
    memcpy(read, sheet.record.columns, count * sizeof *read);
    if (reading->map->server_seeds)
        read[count++] = table_column_named(table, reading->map->server_seeds);
    table_list_unread(table, read, count, intake);
    table_look_ahead(table, measure_row, &sheet);
    bool is_read = read_rows(&sheet, problem);
    text_free(&sheet.flaw);
    return is_read;
}
