/* Losses against their exact chances, sorted by what was known before each trial. The order of the
 * rounds plays no part. */
#ifndef LIB_AUDIT_LUCK_LOSSES_H
#define LIB_AUDIT_LUCK_LOSSES_H

#include "lib/audit/luck/round.h"

struct losses {
    struct loss_axes *axes;
    struct loss_depths **by_setting; /* NULL for one that was not played */
    size_t setting_room;
    bool has_seeds;
};

void losses_init(struct losses *losses);
void losses_clear(struct losses *losses);
void losses_take(struct losses *losses, const struct luck_round *round);
/* A single draw is one trial here, however many prizes it has. */
struct tallies losses_overall(const struct losses *losses);
void losses_judge(const struct losses *losses, const struct model *model,
                  struct luck_result results[LUCK_TESTS]);

#endif
