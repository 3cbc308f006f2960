/* What the parts of the reader share. */
#ifndef LIB_IO_TABLE_STATE_H
#define LIB_IO_TABLE_STATE_H

#include "lib/io/table/rows.h"

struct table {
    FILE *owned;
    struct source source;
    struct rows rows;
    bool declared;         /* a `sep=` line chose the delimiter */
    struct rows header;    /* its row has no fields in a grid */
    uint64_t *lines;       /* in the file, of each line of a table that was made from JSON */
    bool is_too_wide;      /* the row in hand */
    struct intake *intake; /* or NULL */
    struct occurrences titles;
    bool numeric[TABLE_MAX_FIELDS];

    enum decimal_mark mark;
    uint64_t mark_line; /* the line that settled it; 0 for table_set_mark */
    /* What the head of the file shows, gathered before the first row is read. */
    bool surveyed;
    enum decimal_mark foreseen;
    uint64_t foreseen_line;
    bool has_plain_wholes[TABLE_MAX_FIELDS];
};

void table_survey_marks(struct table *table);
/* Rewrites a JSON source as tab-separated rows, and gives the line that each came from. */
bool source_flatten_json(struct source *source, uint64_t **lines, struct problem *problem);

#endif
