#include "lib/io/table/rows.h"

#include "lib/io/memory.h"
#include "lib/io/preamble.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void start_parser(struct rows *rows)
{
    csv_init(&rows->parser, CSV_REPALL_NL | CSV_STRICT);
    csv_set_delim(&rows->parser, (unsigned char)rows->delimiter);
    csv_set_blk_size(&rows->parser, TABLE_MAX_FIELD);
}

void rows_init(struct rows *rows, char delimiter)
{
    *rows = (struct rows){.delimiter = delimiter};
    start_parser(rows);
}

void rows_free(struct rows *rows)
{
    csv_free(&rows->parser);
    text_free(&rows->packed);
    free(rows->places);
    free(rows->fields);
}

static bool is_ink(char character)
{
    return character > ' ' && character <= '~';
}

/* The length of the padding that begins, or ends, these bytes. Files that were joined end to end
 * keep their byte-order marks. */
static size_t padding(const char *bytes, size_t length, bool at_end)
{
    static const char *const spaces[] = {" ", "\t", "\n", "\u00a0", "\u200b", "\ufeff"};
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        size_t size = strlen(spaces[i]);
        if (size <= length && memcmp(at_end ? bytes + length - size : bytes, spaces[i], size) == 0)
            return size;
    }
    return 0;
}

static bool is_emphasised(const char *bytes, size_t length)
{
    return length > 2 && bytes[0] == bytes[length - 1] && strchr("*`", bytes[0]);
}

static size_t pack(struct rows *rows, const char *bytes, size_t length)
{
    size_t offset = rows->packed.length;
    text_add_bytes(&rows->packed, bytes, length);
    text_add_bytes(&rows->packed, "", 1);
    return offset;
}

/* libcsv has taken the spaces off a field that is not quoted. */
static void take_field(void *data, size_t written_length, void *context)
{
    struct rows *rows = context;
    const char *written = written_length ? data : "";
    const char *bytes = written;
    size_t length = written_length;
    if (length > 0 && !(is_ink(bytes[0]) && is_ink(bytes[length - 1]))) {
        for (size_t size; (size = padding(bytes, length, false)); length -= size)
            bytes += size;
        for (size_t size; (size = padding(bytes, length, true));)
            length -= size;
    }
    for (; rows->delimiter == '|' && is_emphasised(bytes, length); length -= 2)
        bytes++;
    struct table_row *row = &rows->row;
    rows->taken++;
    rows->oversized |= length > TABLE_MAX_FIELD || (length > 0 && row->width >= TABLE_MAX_FIELDS);
    if (row->width >= TABLE_MAX_FIELDS)
        return;
    if (row->width == rows->capacity) {
        rows->places =
            memory_reserve(rows->places, &rows->capacity, row->width + 1, sizeof *rows->places);
        rows->fields = memory_resize(rows->fields, rows->capacity, sizeof *rows->fields);
    }
    struct field_place *place = &rows->places[row->width++];
    place->trimmed = place->as_written = pack(rows, bytes, length);
    if (length < written_length && rows->delimiter != '|')
        place->as_written = pack(rows, written, written_length);
    row->filled += length > 0;
    row->count = length > 0 ? row->width : row->count;
}

static void take_end(int terminator, void *context)
{
    (void)terminator;
    ((struct rows *)context)->complete = true;
}

/* Up to `stop`, and then the delimiter that stands there or the end of the line. */
static bool feed(struct rows *rows, const char *at, const char *stop, const char *end)
{
    size_t length = (size_t)(stop - at);
    return csv_parse(&rows->parser, at, length, take_field, take_end, rows) == length &&
           csv_parse(&rows->parser, stop < end ? stop : "\n", 1, take_field, take_end, rows) == 1;
}

static bool feed_as_text(struct rows *rows, const char *at, const char *stop, const char *end)
{
    csv_set_quote(&rows->parser, '\0');
    bool is_fed = feed(rows, at, stop, end);
    csv_set_quote(&rows->parser, CSV_QUOTE);
    return is_fed;
}

static const char *next_delimiter(const struct rows *rows, const char *at, const char *end)
{
    const char *found = memchr(at, rows->delimiter, (size_t)(end - at));
    return found ? found : end;
}

/* A field at a time, so that one with stray marks, such as `"VIP" table`, can be read again as plain
 * text. That fails for a field from an earlier line. */
static bool feed_quoted(struct rows *rows, const char *at, const char *end, bool continues)
{
    const char *field = continues ? NULL : at;
    for (const char *stop;; at = stop + 1) {
        size_t taken = rows->taken;
        stop = next_delimiter(rows, at, end);
        if (!feed(rows, at, stop, end)) {
            csv_free(&rows->parser);
            start_parser(rows);
            if (!field)
                return false;
            stop = next_delimiter(rows, field, end);
            if (!feed_as_text(rows, field, stop, end))
                return false;
        }
        if (stop == end)
            return true;
        field = rows->taken > taken ? stop + 1 : field;
    }
}

/* Two stray marks in one column make a well-formed field of all the rows between them. */
static bool has_swallowed_rows(const struct rows *rows)
{
    for (size_t i = 0; rows->width > 1 && i < rows->row.width; i++) {
        size_t delimiters = 0;
        size_t breaks = 0;
        for (const char *at = rows->packed.bytes + rows->places[i].as_written; *at; at++) {
            delimiters += *at == rows->delimiter;
            breaks += *at == '\n' && at[1] != '\n';
        }
        if (breaks > 0 && 2 * delimiters > breaks * rows->width && delimiters >= rows->width - 1)
            return true;
    }
    return false;
}

/* Drops a Markdown row's opening bar, and the whole of the rule under its header. Returns whether
 * it is such a row, in which a quotation mark means nothing. */
static bool strip_markdown(const char **at, const char *end)
{
    const char *first = *at + strspn(*at, " ");
    if (*at + strspn(*at, "|-: ") >= end)
        *at = end;
    else if (*first == '|')
        *at = first + 1;
    return *first == '|';
}

static enum read_step refuse_quote(const struct rows *rows, const char *where,
                                   struct problem *problem)
{
    problem_set(problem,
                "line %" PRIu64 ": a quotation mark is never closed%s; close it, or remove it",
                rows->row.line, where);
    return READ_PROBLEM;
}

/* A quoted field may run over several lines. */
static enum read_step parse_row(struct rows *rows, struct source *source, struct problem *problem)
{
    rows->packed.length = 0;
    rows->complete = rows->oversized = false;
    rows->row = (struct table_row){.line = source->line + 1};
    for (size_t total = 0; !rows->complete;) {
        const char *at;
        size_t length;
        enum read_step step = source_line(source, &at, &length, problem);
        if (step == READ_PROBLEM || (total == 0 && (step == READ_END || line_is_fence(at))))
            return step;
        if (step == READ_END || total + length > SOURCE_MAX_LINE)
            return refuse_quote(rows, "", problem);
        const char *end = at + length;
        bool is_plain = total == 0 && ((rows->delimiter == '|' && strip_markdown(&at, end)) ||
                                       !memchr(at, CSV_QUOTE, (size_t)(end - at)));
        if (!(is_plain ? feed_as_text(rows, at, end, end)
                       : feed_quoted(rows, at, end, total > 0)) ||
            (total > 0 && rows->complete && has_swallowed_rows(rows)))
            return refuse_quote(rows, " in its own row", problem);
        total += length + 1;
    }
    return READ_ITEM;
}

__attribute__((noinline)) static enum read_step
parse_filled_row(struct rows *rows, struct source *source, struct problem *problem)
{
    struct table_row *row = &rows->row;
    do {
        enum read_step step = parse_row(rows, source, problem);
        if (step != READ_ITEM)
            return step;
    } while (row->filled == 0 && !rows->oversized);
    for (size_t i = 0; i < row->count; i++)
        rows->fields[i] = rows->packed.bytes + rows->places[i].trimmed;
    row->fields = rows->fields;
    if (!rows->oversized)
        return READ_ITEM;
    problem_set(problem,
                "line %" PRIu64 ": past the limit of %d fields, or of %d bytes in one; remove "
                "what is unused",
                row->line, TABLE_MAX_FIELDS, TABLE_MAX_FIELD);
    return READ_PROBLEM;
}

enum read_step rows_next(struct rows *rows, struct source *source, struct problem *problem)
{
    rows->is_bare = rows_take_bare_line(rows, source);
    enum read_step step = rows->is_bare ? READ_ITEM : parse_filled_row(rows, source, problem);
    if (step == READ_ITEM && rows->row.filled > 1)
        rows->width = rows->row.width;
    return step;
}
