/* Losses in every second round, every third, and so on. Start from {0}. */
#ifndef LIB_AUDIT_LUCK_PERIODS_H
#define LIB_AUDIT_LUCK_PERIODS_H

#include "lib/audit/luck/round.h"

#define PERIOD_RINGS 6
#define LONGEST_PERIOD 128

struct periods {
    unsigned at[PERIOD_RINGS];
    struct tally rings[PERIOD_RINGS][LONGEST_PERIOD];
};

void periods_take(struct periods *periods, const struct luck_round *round);
void periods_judge(const struct periods *periods, struct luck_result *result);

#endif
