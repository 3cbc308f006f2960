#include "lib/audit/log/sample.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_VALUE 2048
#define LONGEST_PATH 200
#define MOST_BYTES ((size_t)8 << 20)
#define MOST_PATHS 10000
#define MOST_SEED_PATHS 8
#define FEWEST_HEADINGS 3
#define IGNORED SAMPLE_MAX_COLUMNS

#define KIND_NAMES "t|type|kind|event|event type|record|record type|row type|op|action|msg|name|tag"
#define SEED_NAMES                                                                                 \
    "server seed|revealed server seed|previous server seed|old server seed|unhashed server seed|"  \
    "server seed plain|revealed seed|server seeds|revealed seeds|seeds|seed"

struct sample *sample_new(const struct log_map *map, enum sample_extent extent)
{
    struct sample *sample = memory_zeroed(1, sizeof *sample);
    sample->map = map;
    sample->extent = extent;
    sample->seed_keys.names = SEED_NAMES;
    return sample;
}

void sample_free(struct sample *sample)
{
    for (size_t i = 0; i < sample->set_count; i++) {
        struct sample_set *set = sample->sets[i];
        for (struct sample_column *column = set->columns; column < set->columns + set->column_count;
             column++) {
            for (size_t row = 0; row < set->rows; row++)
                text_free(&column->values[row]);
            free(column->values);
            free(column->path);
        }
        hashmap_free(&set->numbers);
        free(set->list);
        free(set);
    }
    hashmap_free(&sample->seed_paths);
    hashmap_free(&sample->seed_keys.known);
    free(sample);
}

static struct sample_set *set_of(struct sample *sample, const char *list)
{
    for (size_t i = 0; i < sample->set_count; i++)
        if (strcmp(sample->sets[i]->list, list) == 0)
            return sample->sets[i];
    if (sample->set_count == SAMPLE_MAX_SETS || strlen(list) > LONGEST_PATH)
        return NULL;
    struct sample_set *set = sample->sets[sample->set_count++] = memory_zeroed(1, sizeof *set);
    set->list = memory_copy(list, strlen(list) + 1, 1);
    set->numbers.value_size = sizeof(size_t);
    return set;
}

static void begin(void *context, const char *list)
{
    struct sample *sample = context;
    struct sample_set *set = set_of(sample, list);
    sample->inner = *list ? set : NULL;
    if (!set)
        return;
    set->is_full = set->rows == SAMPLE_MAX_ROWS || sample->bytes > MOST_BYTES;
    set->rows += !set->is_full;
}

static bool describe(struct sample_column *column, const struct log_map *map, const char *path)
{
    column->tells_kind = table_name_is(path, KIND_NAMES);
    return names_rank(column->ranks, map, path) || column->tells_kind;
}

static size_t number_column(const struct sample *sample, struct sample_set *set, const char *path)
{
    size_t *number = hashmap_find(&set->numbers, path);
    if (number || set->numbers.count == MOST_PATHS || set->column_count == SAMPLE_MAX_COLUMNS)
        return number ? *number : IGNORED;
    number = hashmap_add(&set->numbers, path);
    struct sample_column *column = &set->columns[set->column_count];
    if (!describe(column, sample->map, path))
        return *number = IGNORED;
    column->path = memory_copy(path, strlen(path) + 1, 1);
    column->values = memory_zeroed(SAMPLE_MAX_ROWS, sizeof *column->values);
    return *number = set->column_count++;
}

static void keep(struct sample *sample, struct sample_set *set, const char *path, const char *text)
{
    size_t number = set->is_full || set->rows == 0 ? IGNORED : number_column(sample, set, path);
    if (number == IGNORED)
        return;
    struct text *value = &set->columns[number].values[set->rows - 1];
    if (value->length >= LONGEST_VALUE)
        return;
    size_t length = strnlen(text, LONGEST_VALUE);
    text_add(value, value->length > 0 ? " " : "");
    text_add_bytes(value, text, length);
    sample->bytes += length;
}

static bool take(void *context, const char *path, const char *text)
{
    struct sample *sample = context;
    const char *key = strrchr(path, '.');
    if (sample->set_count == 0 || strlen(path) > LONGEST_PATH)
        return true;
    if (*text && sample->seed_paths.count < MOST_SEED_PATHS &&
        path_passes(&sample->seed_keys, key ? key + 1 : path))
        hashmap_add_if_new(&sample->seed_paths, path);
    keep(sample, sample->sets[0], path, text);
    struct sample_set *inner = sample->inner;
    size_t length = inner ? strlen(inner->list) : 0;
    if (inner && strncmp(path, inner->list, length) == 0 && path[length] == '.')
        keep(sample, inner, path + length + 1, text);
    return sample->extent == SAMPLE_WHOLE || !sample->sets[0]->is_full;
}

/* Every name that we know has a letter, or is "#". Most fields of a row are numbers. */
static bool may_be_name(const char *field)
{
    return field[strspn(field, "0123456789 .,-")] != '\0';
}

static bool is_header(void *context, const struct table_row *row)
{
    const struct sample *sample = context;
    struct sample_column column;
    size_t count = row->count < SAMPLE_MAX_COLUMNS ? row->count : SAMPLE_MAX_COLUMNS;
    size_t wanted = FEWEST_HEADINGS;
    for (size_t i = 0; wanted > 0 && wanted <= count - i; i++)
        wanted -= may_be_name(row->fields[i]) && describe(&column, sample->map, row->fields[i]);
    return wanted == 0;
}

struct leaf_visitor sample_visitor(struct sample *sample)
{
    return (struct leaf_visitor){begin, take, is_header, sample};
}
