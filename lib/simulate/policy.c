#include "lib/simulate/policy.h"

#include "lib/io/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The general names come first, in the order of the enum. */
static const struct {
    const char *prefix;
    enum simulate_choice choice;
} names[] = {
    {"safest-", SIMULATE_SAFEST}, {"riskiest-", SIMULATE_RISKIEST}, {"first-", SIMULATE_FIRST},
    {"random-", SIMULATE_RANDOM}, {"low-", SIMULATE_RISKIEST},      {"high-", SIMULATE_SAFEST},
};

static bool read_picks(unsigned *picks, const char *digits)
{
    char *end = NULL;
    unsigned long count = strtoul(digits, &end, 10);
    *picks = (unsigned)count;
    return isdigit((unsigned char)*digits) && *end == '\0' && count >= 1 &&
           count <= MINES_MAX_CELLS;
}

bool simulate_policy_read(struct simulate_policy *policy, const char *name, struct problem *problem)
{
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        size_t length = strlen(names[i].prefix);
        if (strncasecmp(name, names[i].prefix, length) == 0 &&
            read_picks(&policy->picks, name + length)) {
            policy->choice = names[i].choice;
            return true;
        }
    }
    return problem_set(problem,
                       "\"%s\" is not a policy; use safest-N, riskiest-N, first-N or random-N, "
                       "with N from 1 to %d, or low-1, high-2 or first-4",
                       name, MINES_MAX_CELLS);
}

void text_add_simulate_policy(struct text *text, struct simulate_policy policy)
{
    text_format(text, "%s%u", names[policy.choice].prefix, policy.picks);
}
