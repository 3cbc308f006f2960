/* The first rows of a log, with only the columns whose names may mean something to an audit. */
#ifndef LIB_AUDIT_LOG_SAMPLE_H
#define LIB_AUDIT_LOG_SAMPLE_H

#include "lib/audit/log/leaves.h"
#include "lib/audit/log/names.h"

#define SAMPLE_MAX_ROWS 1000
#define SAMPLE_MAX_COLUMNS 128
#define SAMPLE_MAX_SETS 32

struct sample_column {
    char *path;
    size_t ranks[LOG_FIELD_COUNT]; /* as names_rank gives them */
    bool tells_kind;               /* of row, as "type" does */
    struct text *values;           /* by row; those of a list are parted by spaces */
};

/* The file's own rows, or the objects of one list. */
struct sample_set {
    char *list; /* "" for the former */
    size_t rows;
    bool is_full;
    struct hashmap numbers; /* of the columns, by path */
    struct sample_column columns[SAMPLE_MAX_COLUMNS];
    size_t column_count;
};

/* A walk over the head ends once it has enough rows. */
enum sample_extent { SAMPLE_HEAD, SAMPLE_WHOLE };

struct sample {
    const struct log_map *map;
    enum sample_extent extent;
    struct sample_set *sets[SAMPLE_MAX_SETS];
    size_t set_count;
    struct sample_set *inner; /* of the last object in a list, or NULL */
    size_t bytes;
    struct path_filter seed_keys;
    struct hashmap seed_paths; /* anywhere, in order */
};

struct sample *sample_new(const struct log_map *map, enum sample_extent extent);
void sample_free(struct sample *sample);
struct leaf_visitor sample_visitor(struct sample *sample);

/* NULL where the row has none. */
static inline const char *sample_value(const struct sample_column *column, size_t row)
{
    return column ? column->values[row].bytes : NULL;
}

#endif
