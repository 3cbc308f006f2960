/* What became of each row and column of a user's file, so that a report drops nothing in silence.
 * Start from {0}. */
#ifndef LIB_IO_INTAKE_H
#define LIB_IO_INTAKE_H

#include "lib/io/text.h"

#define OCCURRENCE_LINES 5
#define INTAKE_MAX_REASONS 32
#define INTAKE_MAX_UNREAD 4096

/* How often something happened, and the first lines at which it did. */
struct occurrences {
    uint64_t count;
    uint64_t lines[OCCURRENCE_LINES];
};

void occurrences_add(struct occurrences *occurrences, uint64_t line);
/* "line 4", or "lines 4, 9, ...". */
void text_add_lines(struct text *text, const struct occurrences *occurrences);

struct skipped_rows {
    struct text reason; /* "a total" */
    struct occurrences rows;
    bool is_doubtful; /* they might have been meant as data, so the reader is to be warned */
};

struct unread_column {
    struct text name;
    char near[32]; /* the field that it may have been meant for, or "" */
};

struct intake {
    uint64_t rows; /* all but blank ones and the header */
    uint64_t skipped;
    struct skipped_rows reasons[INTAKE_MAX_REASONS];
    size_t reason_count;
    struct unread_column *unread;
    size_t unread_count;
    uint64_t unread_left_out;
};

void intake_use(struct intake *intake);
struct skipped_rows *intake_skip(struct intake *intake, uint64_t line, const char *reason);
void intake_skip_all(struct intake *intake, const struct occurrences *rows, const char *reason);
void intake_leave_unread(struct intake *intake, const char *name);
/* For a field that was not found: offers the first of "a|b" to each column that is a slip from one. */
void intake_suggest(struct intake *intake, const char *names);
void intake_free(struct intake *intake);

#endif
