#include "lib/report/intake.h"

#include "lib/report/figure.h"

#define MOST_COLUMNS_NAMED 40

void text_add_rows_read(struct text *text, const struct intake *intake)
{
    text_add_count(text, intake->rows);
    text_add(text, " read: ");
    text_add_count(text, intake->rows - intake->skipped);
    text_add(text, " judged, ");
    text_add_count(text, intake->skipped);
    text_add(text, " skipped");
}

void text_add_skipped(struct text *text, const struct skipped_rows *skipped)
{
    text_add_count(text, skipped->rows.count);
    text_add(text, " skipped (");
    text_add_lines(text, &skipped->rows);
    text_add(text, "): ");
    text_add_line(text, text_string(&skipped->reason));
}

void text_add_unread(struct text *text, const struct intake *intake)
{
    size_t named = 0;
    for (size_t i = 0; i < intake->unread_count; i++) {
        const struct unread_column *column = &intake->unread[i];
        if (i >= MOST_COLUMNS_NAMED && !*column->near)
            continue;
        text_add(text, named++ ? ", " : "");
        text_add_line(text, text_string(&column->name));
        if (*column->near)
            text_format(text, " (did you mean %s?)", column->near);
    }
    if (named == intake->unread_count)
        return;
    text_add(text, ", and ");
    text_add_count(text, intake->unread_count - named + intake->unread_left_out);
    text_add(text, " more that --json lists");
}

void json_add_intake(json_object *root, const struct intake *intake)
{
    json_add_count(root, "rows_read", intake->rows);
    json_add_count(root, "rows_skipped", intake->skipped);
    json_object *list = json_add_list(root, "skipped");
    for (size_t i = 0; i < intake->reason_count; i++) {
        const struct occurrences *rows = &intake->reasons[i].rows;
        json_object *item = json_add_item(list);
        json_add_text(item, "reason", text_string(&intake->reasons[i].reason));
        json_add_count(item, "count", rows->count);
        json_object *lines = json_add_list(item, "lines");
        for (size_t line = 0; line < rows->count && line < OCCURRENCE_LINES; line++)
            json_object_array_add(lines, json_object_new_uint64(rows->lines[line]));
    }
    list = json_add_list(root, "unread_columns");
    for (size_t i = 0; i < intake->unread_count; i++) {
        json_object *item = json_add_item(list);
        json_add_text(item, "name", text_string(&intake->unread[i].name));
        if (*intake->unread[i].near)
            json_add_text(item, "near", intake->unread[i].near);
    }
}
