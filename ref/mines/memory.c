/* The two functions of load.h that allocate. WP has no model of that, so they are not proved. */
#include "ref/mines/load.h"

#include "ref/money/load.h"

#include <stdlib.h>
#include <string.h>

enum mines_ref_status mines_ref_load(struct mines_ref *ref, unsigned *faulty_hazards,
                                     const struct mines_rules *rules)
{
    size_t room = rules->support == MINES_SUPPORT_UNIFORM ? 0 : MINES_MAX_LAYOUTS;
    if (rules->support == MINES_SUPPORT_LISTED && rules->layout_count < room)
        room = rules->layout_count;
    ref->layouts = malloc((room + 1) * sizeof *ref->layouts);
    if (ref->layouts == NULL)
        return MINES_REF_NO_MEMORY;
    ref->pays = NULL;
    if (rules->pays != NULL) {
        ref->pays = malloc(MINES_PAY_SLOTS * sizeof *ref->pays);
        if (ref->pays == NULL) {
            free(ref->layouts);
            return MINES_REF_NO_MEMORY;
        }
        memcpy(ref->pays, rules->pays, MINES_PAY_SLOTS * sizeof *ref->pays);
    }
    struct mines_ref_outcome outcome = mines_ref_fill(ref, rules, room);
    if (faulty_hazards != NULL)
        *faulty_hazards = outcome.hazards;
    if (outcome.status != MINES_REF_OK)
        mines_ref_free(ref);
    return outcome.status;
}

void mines_ref_free(struct mines_ref *ref)
{
    free(ref->layouts);
    free(ref->pays);
    mpq_clear(ref->rtp);
    money_ref_free(&ref->money);
}
