/* Every simple value of a log with its path, whatever the format and the map. A path is a column's
 * name, or keys joined by points with [] after each list: "bets[].game.opened[]". */
#ifndef LIB_AUDIT_LOG_LEAVES_H
#define LIB_AUDIT_LOG_LEAVES_H

#include "lib/io/table/table.h"

struct leaf_visitor {
    /* At each row, with "", and at each object in an outermost list, with that list's path. */
    void (*begin)(void *context, const char *list);
    /* Null and an empty list are "". Returning false ends the walk. */
    bool (*take)(void *context, const char *path, const char *text);
    bool (*is_header)(void *context, const struct table_row *row);
    void *context;
};

/* Closes the source. It ends quietly at whatever is malformed, which the reading then reports. */
void leaves_walk(struct source *source, struct leaf_visitor visitor);

#endif
