/* A table in JSON, as rows. It is one of:
 *
 *   records  [{"mines": 3, "picks": 1, "multiplier": 1.13}], each with the values before and around it
 *   a grid   {"3": [1.13, 1.29]}, {"3": {"1": 1.13}} or [{"mines": 3, "multipliers": [1.13]}]
 *   rows     [["Mines", "Picks", "Multiplier"], [3, 1, 1.13]]
 *
 * The kind with the most values is the table. What is of another kind becomes a note. */
#include "lib/io/hashmap.h"
#include "lib/io/memory.h"
#include "lib/io/preamble.h"
#include "lib/io/table/state.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define MOST_CELLS 200000
/* Rows repeat the values around them, so the result may be larger than the file. */
#define MOST_BYTES ((size_t)32 << 20)
#define MOST_COLUMNS 256
#define LONGEST_TEXT 256
#define NOWHERE SIZE_MAX

enum kind { KIND_RECORD, KIND_SERIES, KIND_ROW, KIND_COUNT };

struct cell {
    char *key; /* NULL in a list */
    char *text;
    size_t previous; /* in its own object or list, and then in the objects around that */
};

/* A list or object that holds values of its own. */
struct group {
    enum kind kind;
    uint64_t line;
    char *label;
    size_t last; /* its last cell */
    size_t count;
};

struct flattening {
    struct scanner scanner;
    struct cell *cells;
    size_t cell_count;
    size_t cell_capacity;
    struct group *groups;
    size_t group_count;
    size_t group_capacity;
    size_t values[KIND_COUNT];
    struct text out;
    uint64_t *lines;
    size_t line_count;
};

static char *copy_token(const struct scanner *scanner)
{
    struct text copy = {0};
    text_add_bytes(&copy, scanner->bytes,
                   scanner->length < LONGEST_TEXT ? scanner->length : LONGEST_TEXT);
    for (char *at = copy.bytes; (at = strpbrk(at, "\t\r\n\""));)
        *at = ' ';
    return copy.bytes;
}

static bool is_count(const char *key)
{
    return isdigit((unsigned char)*key);
}

/* A series goes by the key that it stands under, or by the value just before it. */
static char *label_of(const struct flattening *flat, const char *key, size_t before, bool by_value)
{
    struct text label = {0};
    if (by_value && before != NOWHERE && flat->cells[before].key)
        text_format(&label, "%s %s", flat->cells[before].key, flat->cells[before].text);
    else
        text_add(&label, key);
    return label.bytes;
}

static void add_group(struct flattening *flat, struct group group)
{
    flat->groups =
        memory_reserve(flat->groups, &flat->group_capacity, flat->group_count + 1, sizeof group);
    flat->groups[flat->group_count++] = group;
    flat->values[group.kind] += group.count;
}

/* Takes over the key. */
static bool add_cell(struct flattening *flat, struct group *group, char *key, enum token token)
{
    if (token == TOKEN_NULL)
        flat->scanner.length = 0;
    flat->cells = memory_reserve(flat->cells, &flat->cell_capacity, flat->cell_count + 1,
                                 sizeof *flat->cells);
    flat->cells[flat->cell_count] = (struct cell){key, copy_token(&flat->scanner), group->last};
    group->last = flat->cell_count++;
    group->kind = key && !is_count(key) ? KIND_RECORD : group->kind;
    return (++group->count < MOST_COLUMNS && flat->cell_count <= MOST_CELLS) ||
           problem_set(flat->scanner.problem,
                       "line %" PRIu64 ": past the limit of %d values, or of %d in one object or "
                       "list; split the table",
                       scanner_line(&flat->scanner), MOST_CELLS, MOST_COLUMNS);
}

/* Reads an opened list or object. `around` is the last cell before it. */
static bool gather(struct flattening *flat, bool is_object, const char *key, size_t around,
                   bool is_in_list)
{
    struct scanner *scanner = &flat->scanner;
    struct group group = {is_in_list && !is_object ? KIND_ROW : KIND_SERIES, scanner_line(scanner),
                          NULL, around, 0};
    size_t values_before = flat->cell_count;
    enum read_step step;
    while ((step = is_object ? scanner_member(scanner) : scanner_element(scanner)) == READ_ITEM) {
        char *member = is_object ? copy_token(scanner) : NULL;
        enum token token = TOKEN_NULL;
        bool is_read = (!is_object || scanner_colon(scanner)) && scanner_value(scanner, &token);
        if (is_read && token != TOKEN_OBJECT && token != TOKEN_LIST) {
            is_read = add_cell(flat, &group, member, token);
        } else {
            is_read = is_read && gather(flat, token == TOKEN_OBJECT, member ? member : "",
                                        is_object ? group.last : around, !is_object);
            free(member);
        }
        if (!is_read)
            return false;
    }
    /* An object whose values went to the rows inside it is no row of its own. */
    if (group.count > 0 && (!is_object || flat->cell_count - values_before == group.count)) {
        bool is_listed = flat->scanner.depth > 1 && !is_count(key);
        group.label = label_of(flat, key, around, is_listed);
        add_group(flat, group);
    }
    return step == READ_END;
}

static void end_line(struct flattening *flat, uint64_t line)
{
    text_add(&flat->out, "\n");
    flat->lines[flat->line_count++] = line;
}

/* Some lists begin with what no step at all is worth. */
static bool lists_begin_at_zero(const struct flattening *flat)
{
    for (const struct group *group = flat->groups; group < flat->groups + flat->group_count;
         group++) {
        const struct cell *first = &flat->cells[group->last];
        for (size_t i = 1; i < group->count; i++)
            first = &flat->cells[first->previous];
        const char *text = first->text + (*first->text == '1');
        if (group->kind == KIND_SERIES && (group->count < 2 || text[strspn(text, "0.")]))
            return false;
    }
    return true;
}

/* Puts each of the group's texts at its column, and adds the columns that are new. */
static void place(const struct flattening *flat, const struct group *group, size_t first_position,
                  struct hashmap *columns, const char **texts)
{
    size_t chain[MOST_COLUMNS];
    size_t count = 0;
    size_t most = group->kind == KIND_RECORD ? MOST_COLUMNS : group->count;
    for (size_t at = group->last; at != NOWHERE && count < most; at = flat->cells[at].previous)
        chain[count++] = at;
    struct text position = {0};
    for (size_t i = 0; i < count; i++) {
        const struct cell *cell = &flat->cells[chain[count - 1 - i]];
        text_clear(&position);
        text_add_integer(&position, (int64_t)(first_position + i));
        const char *key = cell->key ? cell->key : position.bytes;
        size_t *column = hashmap_find(columns, key);
        if (!column && columns->count < MOST_COLUMNS) {
            column = hashmap_add(columns, key);
            *column = columns->count - 1;
        }
        if (column)
            texts[*column] = cell->text;
    }
    text_free(&position);
}

static void write_rows(struct flattening *flat, enum kind kind)
{
    struct hashmap columns = {.value_size = sizeof(size_t)};
    const char *texts[MOST_COLUMNS];
    size_t first_position = !lists_begin_at_zero(flat);
    const struct group *end = flat->groups + flat->group_count;
    for (const struct group *group = flat->groups; group < end; group++)
        if (group->kind == kind)
            place(flat, group, first_position, &columns, texts);
    for (size_t i = 0; kind != KIND_ROW && i < columns.count; i++)
        text_format(&flat->out, "%s%s", i > 0 || kind == KIND_SERIES ? "\t" : "",
                    (const char *)hashmap_key(&columns, i));
    end_line(flat, 1);
    for (const struct group *group = flat->groups; group < end && flat->out.length <= MOST_BYTES;
         group++) {
        memset(texts, 0, sizeof texts);
        if (group->kind == kind)
            place(flat, group, first_position, &columns, texts);
        text_add(&flat->out, group->kind != kind   ? "# other values"
                             : kind == KIND_SERIES ? group->label
                                                   : "");
        for (size_t i = 0; group->kind == kind && i < columns.count; i++)
            text_format(&flat->out, "%s%s", i > 0 || kind == KIND_SERIES ? "\t" : "",
                        texts[i] ? texts[i] : "");
        end_line(flat, group->line);
    }
    hashmap_free(&columns);
}

static bool gather_all(struct flattening *flat)
{
    bool is_inside = false;
    while (scanner_skip_remarks(&flat->scanner, &is_inside, NULL)) {
        enum token token;
        if (!scanner_value(&flat->scanner, &token))
            return false;
        if (token != TOKEN_OBJECT && token != TOKEN_LIST)
            return problem_set(flat->scanner.problem, "expected an object or a list") ||
                   scanner_blame(&flat->scanner);
        if (!gather(flat, token == TOKEN_OBJECT, "", NOWHERE, false))
            return false;
    }
    return !flat->scanner.broken;
}

bool source_flatten_json(struct source *source, uint64_t **lines, struct problem *problem)
{
    struct flattening flat = {
        .scanner = {.source = source, .problem = problem, .if_cut_short = "complete it"}};
    bool is_read = gather_all(&flat);
    if (is_read) {
        enum kind kind = KIND_RECORD;
        for (enum kind other = 0; other < KIND_COUNT; other++)
            kind = flat.values[other] > flat.values[kind] ? other : kind;
        flat.lines = memory_zeroed(flat.group_count + 2, sizeof *flat.lines);
        text_add(&flat.out, "sep=\t");
        end_line(&flat, 1);
        write_rows(&flat, kind);
        source_close(source);
        *source = (struct source){.buffer = flat.out, .ended = true};
        is_read = flat.out.length <= MOST_BYTES ||
                  problem_set(problem, "as rows, it is past the limit of 32 MiB; split the table");
    }
    if (is_read)
        *lines = flat.lines;
    else
        free(flat.lines);
    for (size_t i = 0; i < flat.cell_count; i++) {
        free(flat.cells[i].key);
        free(flat.cells[i].text);
    }
    for (size_t i = 0; i < flat.group_count; i++)
        free(flat.groups[i].label);
    free(flat.cells);
    free(flat.groups);
    text_free(&flat.scanner.held);
    return is_read;
}
