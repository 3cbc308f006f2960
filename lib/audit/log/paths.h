/* Which fields a path in a JSON log stands for. A path is its keys joined by points; lists add
 * nothing to it. Paths match as column names do, so "a.b", "$.a[*].b" and "/a/b" are one. */
#ifndef LIB_AUDIT_LOG_PATHS_H
#define LIB_AUDIT_LOG_PATHS_H

#include "lib/audit/log/map.h"

struct path_meaning {
    unsigned fields;               /* bit f stands for field f */
    size_t ranks[LOG_FIELD_COUNT]; /* a lower one is a better name for the field */
    unsigned parent_of; /* the lists of labels that are gathered from objects in a list here */
};

struct paths;
struct paths *paths_new(const struct log_map *map);
void paths_free(struct paths *paths);

/* The round's own part of the path begins at `base`. The result lasts until the next call. */
const struct path_meaning *paths_look_up(struct paths *paths, const struct text *path, size_t base);
/* The first few that were looked up, for a message: "id, bet, bet.amount". */
const char *paths_seen(const struct paths *paths);

#endif
