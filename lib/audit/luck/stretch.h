/* The stretch of consecutive rounds, of any length, whose losses are furthest from their chances.
 * It is the same stretch whether the log is read forwards or backwards. */
#ifndef LIB_AUDIT_LUCK_STRETCH_H
#define LIB_AUDIT_LUCK_STRETCH_H

#include "lib/audit/luck/round.h"

#define STRETCH_RIVALS 8

struct stretch_mark {
    uint64_t line;
    struct tally before; /* all trials so far */
};

/* A mark for each rival, by its parts, so that all can move together. */
struct stretch_starts {
    uint64_t lines[STRETCH_RIVALS];
    double hits[STRETCH_RIVALS];
    double misses[STRETCH_RIVALS];
    double expected_hits[STRETCH_RIVALS];
    double expected_misses[STRETCH_RIVALS];
};

/* Start from {0}. */
struct stretch {
    uint64_t rounds;
    struct tally total;
    /* For each rival to the rules, its best likelihood ratio over the stretches that end here. */
    double ratios[STRETCH_RIVALS];
    struct stretch_starts starts;
    double best_ratio;
    struct stretch_mark best_start;
    struct stretch_mark best_end;
};

void stretch_take(struct stretch *stretch, const struct luck_round *round);
void stretch_judge(const struct stretch *stretch, struct luck_result *result);

#endif
