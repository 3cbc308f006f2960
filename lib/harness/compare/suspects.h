/* The differences met on one set of rules: the best example of each kind, and how far it reaches. */
#ifndef LIB_HARNESS_COMPARE_SUSPECTS_H
#define LIB_HARNESS_COMPARE_SUSPECTS_H

#include "lib/harness/compare/comparison.h"

/* Where in some play a difference showed. The episode runs from `first`, and failed just before
 * `end`. `recent` is a little before it. */
struct place {
    const struct script *play;
    size_t recent;
    size_t first;
    size_t end;
    bool is_question; /* so its payouts are in no tally */
};

/* Set the first two fields, and zero the rest. */
struct suspects {
    struct comparison *comparison;
    size_t rules_index;
    struct suspect *items;
    size_t count;
    size_t capacity;
    uint64_t met[MAX_FIELDS][3]; /* by the field, and whether it was low, neither or high */
};

/* Notes the failure that the duel has just had. */
void suspects_add(struct suspects *suspects, const struct duel *duel, enum outcome outcome,
                  const struct place *place);
/* Shrinks each and hands it to the comparison. `house_rules` may be NULL. */
void suspects_report(struct suspects *suspects, const struct subject *build,
                     json_object *house_rules);

#endif
