/* A covering array: rows in which each level of a factor meets each level of every other. */
#ifndef LIB_GAMES_MINES_COMPARE_AIM_COVERING_H
#define LIB_GAMES_MINES_COMPARE_AIM_COVERING_H

#include "lib/harness/random.h"

#define MOST_FACTORS 16
#define MOST_LEVELS 64

struct covering {
    size_t factors;
    const unsigned *levels; /* how many each factor has */
    void *context;
    bool (*allows)(void *context, const unsigned *row);
    void (*take)(void *context, const unsigned *row);
};

/* Takes rows until every pair is covered, but for those for which no allowed row was found. */
void aim_cover_pairs(const struct covering *covering, struct random *random);

#endif
