/* Lines into rows of fields, on libcsv. */
#ifndef LIB_IO_TABLE_ROWS_H
#define LIB_IO_TABLE_ROWS_H

#include "lib/io/table/table.h"

#include <csv.h>

/* Every delimiter, with the one that wins a tie first. */
#define ROWS_DELIMITERS "\t;|,"

/* Offsets in `packed`. They differ only for a field with padding inside its quotation marks. */
struct field_place {
    size_t trimmed;
    size_t as_written;
};

struct rows {
    struct csv_parser parser;
    char delimiter;
    size_t width;       /* of the last row, with empty fields */
    struct text packed; /* the fields, each ended by a NUL */
    size_t taken;       /* fields, in all rows */
    bool complete;
    bool oversized;
    bool is_bare; /* the row in hand, whose fields then stand as written, and have no places */
    struct field_place *places;
    const char **fields;
    size_t capacity;
    struct table_row row;
};

void rows_init(struct rows *rows, char delimiter);
void rows_free(struct rows *rows);
/* Reads the next row that is not blank, or a Markdown fence or rule, into `rows->row`. */
enum read_step rows_next(struct rows *rows, struct source *source, struct problem *problem);
/* Its short cut. False, and it takes nothing, for a line that needs the parser, that is wider than any
 * so far, or that is near the end of the buffer. */
bool rows_take_bare_line(struct rows *rows, struct source *source);

#endif
