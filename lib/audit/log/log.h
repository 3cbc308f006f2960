/* A round log in CSV, JSON Lines or JSON, as a stream of entries: see docs/logs.md.
 *
 *   log_init(&log, model);
 *   log_map_read(&log.map, file, problem);      with no map file, one is drafted from the log
 *   log_read(&log, stream, (struct log_visitor){visit, context}, problem);
 *   log_free(&log); */
#ifndef LIB_AUDIT_LOG_LOG_H
#define LIB_AUDIT_LOG_LOG_H

#include "lib/audit/log/entry.h"
#include "lib/audit/log/seed_book.h"

#include <stdio.h>

struct log {
    struct log_map map;
    /* Whether the visitor is given unreadable entries. Otherwise their rows are skipped. */
    bool visits_unreadable;

    /* After reading. */
    bool is_drafted;               /* the map's file; one with only the usual names is not kept */
    struct intake intake;          /* each row was visited as a round, or is listed as skipped */
    struct occurrences short_rows; /* in a file that leaves out empty fields at a row's end */
    struct seed_book seeds;

    struct model *boards[MODEL_MAX_ACTIONS + 1]; /* by size, as rounds have asked for them */
};

struct log_visitor {
    /* Returning false ends the reading. The reader adds the line to the problem. */
    bool (*visit)(void *context, const struct log_entry *entry, struct problem *problem);
    void *context;
};

void log_init(struct log *log, const struct model *model);
/* That closes the models of its entries. */
void log_free(struct log *log);

/* Once. It tells the format from the content. Problems name the line, and the caller adds the file. */
bool log_read(struct log *log, FILE *stream, struct log_visitor visitor, struct problem *problem);

#endif
