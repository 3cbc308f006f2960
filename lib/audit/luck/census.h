/* How often each draw of a board came up, against its exact chance. It finds draws that come from a
 * small pool, or with any other wrong weights. */
#ifndef LIB_AUDIT_LUCK_CENSUS_H
#define LIB_AUDIT_LUCK_CENSUS_H

#include "lib/audit/luck/round.h"

struct census {
    struct hashmap boards; /* by size and setting */
    struct board *last;    /* that was found, or NULL */
    uint64_t (*binomials)[MODEL_MAX_ACTIONS + 1];
    size_t binomial_rows;
};

/* Of a draw that is shown, and of the part of it that was played. */
struct draw_chances {
    double whole;
    double played;
};

void census_init(struct census *census);
void census_clear(struct census *census);
/* It must also be given the rounds that show no draw. */
struct draw_chances census_take(struct census *census, const struct luck_round *round);
/* A draw on a scale, as a point that should be uniform between 0 and 1. */
void census_take_point(struct census *census, double point);
void census_judge(const struct census *census, const struct model *model,
                  struct luck_result *result);

#endif
