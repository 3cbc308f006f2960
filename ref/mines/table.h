/* Turning rules into a table that is ready to play. */
#ifndef REF_MINES_TABLE_H
#define REF_MINES_TABLE_H

#include "ref/mines/types.h"

enum mines_ref_status {
    MINES_REF_OK,
    MINES_REF_EMPTY_SUPPORT,    /* an offered hazard count has no layout */
    MINES_REF_TOO_MANY_LAYOUTS, /* more than MINES_MAX_LAYOUTS */
    MINES_REF_NO_MEMORY
};

/* The rules must be valid, as spec/mines/rules.h describes; nothing points into them afterwards.
 * On failure there is nothing to free, and *faulty_hazards (which may be NULL) is the hazard count
 * at which the support was empty or grew too large. */
enum mines_ref_status mines_ref_load(struct mines_ref *ref, unsigned *faulty_hazards,
                                     const struct mines_rules *rules);
void mines_ref_free(struct mines_ref *ref);

#endif
