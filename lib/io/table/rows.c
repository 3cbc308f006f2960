#include "lib/io/table/rows.h"

#include "lib/io/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

void rows_init(struct rows *rows, char delimiter)
{
    *rows = (struct rows){.delimiter = delimiter};
    csv_init(&rows->parser, CSV_REPALL_NL);
    csv_set_delim(&rows->parser, (unsigned char)delimiter);
    csv_set_blk_size(&rows->parser, TABLE_MAX_FIELD);
}

void rows_free(struct rows *rows)
{
    csv_free(&rows->parser);
    text_free(&rows->packed);
    free(rows->fields);
}

/* The length of the padding that begins, or ends, these bytes. Files that were joined end to end
 * keep their byte-order marks. */
static size_t padding(const char *bytes, size_t length, bool at_end)
{
    static const char *const spaces[] = {" ", "\t", "\n", "\u00a0", "\u200b", "\ufeff"};
    if (length == 0)
        return 0;
    char edge = bytes[at_end ? length - 1 : 0];
    if (edge > ' ' && edge <= '~')
        return 0;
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

static void take_field(void *data, size_t length, void *context)
{
    struct rows *rows = context;
    const char *bytes = length ? data : "";
    for (size_t size; (size = padding(bytes, length, false)); length -= size)
        bytes += size;
    for (size_t size; (size = padding(bytes, length, true));)
        length -= size;
    for (; rows->delimiter == '|' && is_emphasised(bytes, length); length -= 2)
        bytes++;
    rows->oversized |= length > TABLE_MAX_FIELD;
    text_add_bytes(&rows->packed, bytes, length);
    text_add_bytes(&rows->packed, "", 1);
    rows->packed_count++;
}

static void take_end(int terminator, void *context)
{
    (void)terminator;
    ((struct rows *)context)->complete = true;
}

/* Drops a Markdown row's opening bar, and the whole of the rule under its header. */
static void strip_markdown(const char **bytes, size_t *length)
{
    size_t indent = strspn(*bytes, " ");
    if (strspn(*bytes, "|-: ") >= *length) {
        *length = 0;
    } else if ((*bytes)[indent] == '|') {
        *bytes += indent + 1;
        *length -= indent + 1;
    }
}

static enum read_step refuse(const struct rows *rows, struct problem *problem)
{
    problem_at(problem, "line %" PRIu64, rows->row.line);
    return READ_PROBLEM;
}

/* A quoted field may run over several lines. */
static enum read_step parse_row(struct rows *rows, struct source *source, struct problem *problem)
{
    text_clear(&rows->packed);
    rows->packed_count = 0;
    rows->complete = rows->oversized = false;
    rows->row = (struct table_row){.line = source->line + 1};
    for (size_t total = 0; !rows->complete;) {
        const char *bytes;
        size_t length;
        enum read_step step = source_line(source, &bytes, &length, problem);
        if (step == READ_PROBLEM || (step == READ_END && total == 0))
            return step;
        if (step == READ_END || total + length > SOURCE_MAX_LINE) {
            problem_set(problem, "a quotation mark is never closed; close it, or remove it");
            return refuse(rows, problem);
        }
        if (rows->delimiter == '|' && total == 0)
            strip_markdown(&bytes, &length);
        total += length + 1;
        if (csv_parse(&rows->parser, bytes, length, take_field, take_end, rows) != length ||
            csv_parse(&rows->parser, "\n", 1, take_field, take_end, rows) != 1) {
            problem_set(problem, "%s", csv_strerror(csv_error(&rows->parser)));
            return refuse(rows, problem);
        }
    }
    return READ_ITEM;
}

static void index_fields(struct rows *rows)
{
    rows->fields =
        memory_reserve(rows->fields, &rows->capacity, rows->packed_count + 1, sizeof *rows->fields);
    rows->row.fields = rows->fields;
    const char *field = rows->packed.bytes;
    for (size_t i = 0; i < rows->packed_count; i++, field += strlen(field) + 1) {
        rows->fields[i] = field;
        if (*field) {
            rows->row.count = i + 1;
            rows->row.filled++;
        }
    }
}

enum read_step rows_next(struct rows *rows, struct source *source, struct problem *problem)
{
    do {
        enum read_step step = parse_row(rows, source, problem);
        if (step != READ_ITEM)
            return step;
        index_fields(rows);
    } while (rows->row.filled == 0);
    if (!rows->oversized && rows->row.count <= TABLE_MAX_FIELDS)
        return READ_ITEM;
    problem_set(problem,
                "past the limit of %d fields, or of %d bytes in one; remove what is unused",
                TABLE_MAX_FIELDS, TABLE_MAX_FIELD);
    return refuse(rows, problem);
}
