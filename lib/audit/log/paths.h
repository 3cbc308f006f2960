/* Which fields a path in a JSON log stands for. A path is its keys joined by points; lists add
 * nothing to it. Paths match as column names do, so "a.b", "$.a[*].b" and "/a/b" are one. */
#ifndef LIB_AUDIT_LOG_PATHS_H
#define LIB_AUDIT_LOG_PATHS_H

#include "lib/audit/log/map.h"
#include "lib/io/intake.h"

struct path_meaning {
    uint32_t slots;
    size_t ranks[LOG_SLOTS]; /* a lower one is a better name for the slot */
    uint32_t parent_of;      /* the lists that are gathered from objects in a list here */
    bool is_noted;           /* as one that rounds have */
};

struct paths;
struct paths *paths_new(const struct log_map *map);
void paths_free(struct paths *paths);

/* The round's own part of the path begins at `base`. The result lasts until the next call. */
const struct path_meaning *paths_look_up(struct paths *paths, const struct text *path, size_t base);
/* For a path at which a round has a value. */
void paths_note(struct paths *paths, const char *path, size_t base);
/* Lists those that stand for no slot, or for one that had a better name. */
void paths_list_unread(const struct paths *paths, struct intake *intake);
/* The first few that were looked up, for a message: "id, bet, bet.amount". */
const char *paths_seen(const struct paths *paths);

/* Each round tends to have the keys of the last, in their order, so each path names the likely next. */
struct known_path {
    const char *plain; /* NULL if JSON would write it with an escape */
    size_t length;
    size_t base;
    struct known_path *next; /* that came after it last time, or NULL */
    struct path_meaning meaning;
};

/* The one that was met last, or NULL. If its `next` comes, set this to that in place of a look-up. */
struct known_path **paths_last(struct paths *paths);

#endif
