#include "lib/audit/luck/periods.h"

#include <math.h>

/* A ring serves every period that divides its length. */
static const unsigned lengths[PERIOD_RINGS] = {120, 100, 128, 126, 99, 91};
#define MOST_PERIODS 35

LUCK_HOT void periods_take(struct periods *periods, const struct luck_round *round)
{
#pragma GCC unroll 6
    for (size_t ring = 0; ring < PERIOD_RINGS; ring++) {
        unsigned at = periods->at[ring];
        tally_add(&periods->rings[ring][at], &round->whole);
        periods->at[ring] = at + 1 == lengths[ring] ? 0 : at + 1;
    }
}

/* Each phase has the same share, so it does not matter at which end the log begins. */
static void judge_period(const struct tally *ring, unsigned length, unsigned period,
                         struct luck_result *result)
{
    for (unsigned phase = 0; phase < period; phase++) {
        struct tally sum = {0};
        for (unsigned at = phase; at < length; at += period)
            tally_add(&sum, &ring[at]);
        if (luck_weigh(result, -log(MOST_PERIODS * period), &sum, 1))
            text_format(&result->where, "in one round of every %u", period);
    }
}

void periods_judge(const struct periods *periods, struct luck_result *result)
{
    unsigned judged = 0;
    for (unsigned period = 2; period <= LONGEST_PERIOD && judged < MOST_PERIODS; period++) {
        size_t ring = 0;
        while (ring < PERIOD_RINGS && lengths[ring] % period != 0)
            ring++;
        if (ring == PERIOD_RINGS)
            continue;
        judged++;
        judge_period(periods->rings[ring], lengths[ring], period, result);
    }
}
