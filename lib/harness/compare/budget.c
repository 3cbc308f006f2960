#include "lib/harness/compare/budget.h"

#include "lib/harness/clock.h"
#include "lib/harness/interrupt.h"

#include <math.h>

#define SHARE_FOR_SHRINKING 0.25
/* Only a slow build ever meets this. */
#define SECONDS_TO_SHRINK_ONE 20

void budget_start(struct budget *budget)
{
    budget->started = clock_seconds();
}

bool budget_is_limited(const struct budget *budget)
{
    return budget->seconds > 0 || budget->steps > 0;
}

bool budget_allows_step(struct budget *budget)
{
    double for_play = budget->seconds * (budget->found ? 1 - SHARE_FOR_SHRINKING : 1);
    if (budget->ending != ENDING_NONE)
        return false;
    if (interrupt_asked())
        budget->ending = ENDING_INTERRUPT;
    else if (budget->steps && budget->steps_sent >= budget->steps)
        budget->ending = ENDING_STEPS;
    else if (for_play > 0 && clock_seconds() - budget->started >= for_play)
        budget->ending = ENDING_TIME;
    return budget->ending == ENDING_NONE;
}

uint64_t budget_steps_left(const struct budget *budget, uint64_t wanted)
{
    uint64_t left = budget->steps - budget->steps_sent;
    return budget->steps && left < wanted ? left : wanted;
}

double budget_shrink_deadline(const struct budget *budget, uint64_t findings)
{
    double now = clock_seconds();
    double left = budget->started + budget->seconds - now;
    /* Half of what is left, as the most harmful come first. */
    double share = findings > 1 ? left / 2 : left;
    double most = clock_patient(SECONDS_TO_SHRINK_ONE);
    return now + (budget->seconds > 0 ? fmin(share, most) : most);
}
