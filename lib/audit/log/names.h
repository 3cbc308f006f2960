/* The names that other people's logs are likely to give each field. They are looser than the usual
 * ones, so they only draft a map, or prompt the user. */
#ifndef LIB_AUDIT_LOG_NAMES_H
#define LIB_AUDIT_LOG_NAMES_H

#include "lib/audit/log/map.h"
#include "lib/io/hashmap.h"
#include "lib/io/intake.h"

/* Ranks below this are those of the usual names. */
#define NAMES_FIRST_LIKELY 100

/* How well a path suits each field, by its last keys. Lower is better, and TABLE_ABSENT is not at
 * all. Returns whether it suits any. */
bool names_rank(size_t ranks[LOG_FIELD_COUNT], const struct log_map *map, const char *path);
/* As table_name_is, for a path that may have [] in it. */
bool path_is(const char *path, const char *names);
/* The same, for many paths and one list of names. Start from {names}, and free `known`. */
struct path_filter {
    const char *names;
    struct hashmap known;
};
bool path_passes(struct path_filter *filter, const char *path);
/* Gives each unread column the field, of those not `met`, that it may have been meant for. */
void names_suggest(struct intake *intake, const struct log_map *map, uint32_t met);

#endif
