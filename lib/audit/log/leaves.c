#include "lib/audit/log/leaves.h"

#include "lib/io/preamble.h"

#include <string.h>

struct walk {
    struct leaf_visitor visitor;
    struct scanner scanner;
    struct text path;
    struct text value;
    unsigned lists; /* that are open, but for one around the whole file */
};

static bool walk_value(struct walk *walk, bool is_item);

static void cut_path(struct walk *walk, size_t length)
{
    walk->path.length = length;
    walk->path.bytes[length] = '\0';
}

static bool walk_object(struct walk *walk)
{
    size_t parent = walk->path.length;
    enum read_step step;
    while ((step = scanner_member(&walk->scanner)) == READ_ITEM) {
        text_add(&walk->path, parent > 0 ? "." : "");
        text_add_bytes(&walk->path, walk->scanner.bytes, walk->scanner.length);
        if (!scanner_colon(&walk->scanner) || !walk_value(walk, false))
            return false;
        cut_path(walk, parent);
    }
    return step == READ_END;
}

static bool walk_list(struct walk *walk)
{
    size_t parent = walk->path.length;
    bool is_empty = true;
    enum read_step step;
    text_add(&walk->path, parent > 0 ? "[]" : "");
    walk->lists += parent > 0;
    for (; (step = scanner_element(&walk->scanner)) == READ_ITEM; is_empty = false)
        if (!walk_value(walk, true))
            return false;
    if (step != READ_END ||
        (is_empty && !walk->visitor.take(walk->visitor.context, walk->path.bytes, "")))
        return false;
    walk->lists -= parent > 0;
    cut_path(walk, parent);
    return true;
}

static bool walk_value(struct walk *walk, bool is_item)
{
    enum token token;
    if (!scanner_value(&walk->scanner, &token))
        return false;
    if (token == TOKEN_LIST)
        return walk_list(walk);
    if (token == TOKEN_OBJECT && is_item && walk->lists <= 1)
        walk->visitor.begin(walk->visitor.context, walk->path.bytes);
    if (token == TOKEN_OBJECT)
        return walk_object(walk);
    text_clear(&walk->value);
    text_add_bytes(&walk->value, walk->scanner.bytes,
                   token == TOKEN_NULL ? 0 : walk->scanner.length);
    return walk->visitor.take(walk->visitor.context, walk->path.bytes, text_string(&walk->value));
}

static void walk_json(struct source *source, struct leaf_visitor visitor)
{
    struct problem ignored;
    struct walk walk = {visitor, .scanner = {source, &ignored, .if_cut_short = ""}};
    text_add(&walk.path, "");
    for (bool is_inside = false;
         scanner_skip_remarks(&walk.scanner, &is_inside, NULL) && walk_value(&walk, true);)
        continue;
    text_free(&walk.path);
    text_free(&walk.value);
    text_free(&walk.scanner.held);
    source_close(source);
}

static void walk_table(struct table *table, struct leaf_visitor visitor)
{
    struct problem ignored;
    const struct table_row *row;
    bool goes_on = table_find_header_by(table, visitor.is_header, visitor.context);
    while (goes_on &&
           (table_next(table, &row, &ignored) == READ_ITEM || table_is_too_wide(table))) {
        if (table_is_too_wide(table) ||
            (table_is_note(row) && row->width < table_header(table)->count))
            continue;
        visitor.begin(visitor.context, "");
        for (size_t i = 0; goes_on && i < table_header(table)->count; i++)
            goes_on = visitor.take(visitor.context, table_heading(table, i),
                                   table_field_as_written(table, i));
    }
    table_close(table);
}

void leaves_walk(struct source *source, struct leaf_visitor visitor)
{
    if (source_holds_json(source))
        walk_json(source, visitor);
    else
        walk_table(table_from_source(source), visitor);
}
