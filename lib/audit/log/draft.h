/* A map for a log that comes with none, from the names of its columns and the look of its values. */
#ifndef LIB_AUDIT_LOG_DRAFT_H
#define LIB_AUDIT_LOG_DRAFT_H

#include "lib/audit/log/sample.h"

struct draft {
    json_object *file; /* NULL if the usual names say as much, or if nothing was found */
    bool wants_more;   /* of the log than its head */
};

struct draft draft_from(const struct sample *sample, const struct log_map *map);
/* Takes over the draft's file. A map file of the user's gains only fields that the log has under
 * their own keys. */
bool draft_apply(struct log_map *map, struct draft draft, bool *is_drafted,
                 struct problem *problem);
/* Adds the drafted map to the message. */
void draft_show(json_object *file, struct problem *problem);

#endif
