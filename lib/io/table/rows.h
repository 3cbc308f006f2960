/* Lines into rows of fields, on libcsv. */
#ifndef LIB_IO_TABLE_ROWS_H
#define LIB_IO_TABLE_ROWS_H

#include "lib/io/table/table.h"

#include <csv.h>

/* Every delimiter, with the one that wins a tie first. */
#define ROWS_DELIMITERS "\t;|,"

struct rows {
    struct csv_parser parser;
    char delimiter;
    struct text packed; /* the fields, each ended by a NUL */
    size_t packed_count;
    bool complete;
    bool oversized;
    const char **fields;
    size_t capacity;
    struct table_row row;
};

void rows_init(struct rows *rows, char delimiter);
void rows_free(struct rows *rows);
/* Reads the next row that is not blank into `rows->row`. */
enum read_step rows_next(struct rows *rows, struct source *source, struct problem *problem);

#endif
