/* A small seeded generator (SplitMix64) for choosing test play. Never for a game's own draws. */
#ifndef LIB_HARNESS_RANDOM_H
#define LIB_HARNESS_RANDOM_H

#include "lib/io/memory.h"

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint64_t state; /* any seed */
};

static inline uint64_t random_next(struct random *random)
{
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

/* From 0 to bound - 1, and 0 for a bound of 0. Its slight bias does not matter to a test. */
static inline uint64_t random_below(struct random *random, uint64_t bound)
{
    return bound ? random_next(random) % bound : 0;
}

/* Both ends are included. */
static inline int64_t random_between(struct random *random, int64_t least, int64_t most)
{
    return least + (int64_t)random_below(random, (uint64_t)(most - least) + 1);
}

#define RANDOM_PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

static inline bool random_one_in(struct random *random, uint64_t odds)
{
    return random_below(random, odds) == 0;
}

#endif
