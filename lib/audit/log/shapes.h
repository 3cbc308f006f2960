/* Whether a sampled column's values look like those of a field. */
#ifndef LIB_AUDIT_LOG_SHAPES_H
#define LIB_AUDIT_LOG_SHAPES_H

#include "lib/audit/log/sample.h"

/* One way to read a set of rows. */
struct proposal {
    const struct sample_set *set;
    const struct sample_column *columns[LOG_FIELD_COUNT]; /* NULL for a field that it lacks */
    const struct sample_column *kind; /* tells rounds from other rows, or NULL */
    bool is_round[SAMPLE_MAX_ROWS];
    double merit;
};

/* In the proposal's rounds, and beside the columns that it has for the required fields. */
bool shape_fits(const struct log_map *map, const struct proposal *proposal,
                const struct sample_column *column, enum log_field field);

#endif
