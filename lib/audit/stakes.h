/* What the reference says of a stake, remembered in bounded memory. */
#ifndef LIB_AUDIT_STAKES_H
#define LIB_AUDIT_STAKES_H

#include "lib/audit/small.h"
#include "lib/io/hashmap.h"
#include "lib/model/model.h"

struct stake {
    bool is_offered;
    double amount;
    double ceiling; /* the multiplier at which a clamp holds it, or infinity */
};

struct stakes {
    struct hashmap known;
    struct small last_key; /* all 0 if `last` has none */
    struct stake last;
};

void stakes_init(struct stakes *stakes, uint64_t hash_seed);
void stakes_clear(struct stakes *stakes);
/* The long way of the next. */
void stakes_find(struct stakes *stakes, const struct money_ref *money, mpq_srcptr amount);

/* For one set of money rules. It lasts until the next call. */
static inline const struct stake *stakes_look_up(struct stakes *stakes,
                                                 const struct money_ref *money, mpq_srcptr amount)
{
    if (!small_is(small_of(amount), stakes->last_key))
        stakes_find(stakes, money, amount);
    return &stakes->last;
}

#endif
