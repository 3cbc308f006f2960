/* Observed recovery, and which models it rules out. */
#ifndef LIB_GAMES_REGEN_FIT_H
#define LIB_GAMES_REGEN_FIT_H

#include "lib/games/regen/history.h"
#include "lib/io/table/table.h"

#define REGEN_MAX_OBSERVATIONS 100000
#define REGEN_UNSEEN (-1)

struct regen_observation {
    uint64_t line;
    int64_t time;
    int64_t points[2]; /* by enum regen_kind; REGEN_UNSEEN where the field is blank */
};

/* Start from {0}, and free `items`. */
struct regen_observations {
    struct regen_observation *items;
    size_t count;
    size_t capacity;
};

/* `unit` is the milliseconds in a bare time, or 0 to go by the heading. */
bool regen_observations_read(struct regen_observations *observations, struct table *table,
                             int64_t unit, struct problem *problem);

enum regen_verdict {
    FIT_AGREES,
    FIT_PARTLY, /* as far as it goes, which is not all that was seen */
    FIT_UNTESTED,
    FIT_RULED_OUT,
};

struct regen_fit {
    enum regen_verdict verdict;
    struct problem reason; /* unless it agrees */
    const struct regen_observation *against;
    enum regen_kind kind;
    int64_t expected;
};

/* The timeline begins at the time `origin`. An observation may be early or late by `slack`. */
struct regen_fit regen_fit(const struct regen_named_rules *model,
                           const struct regen_timeline *timeline,
                           const struct regen_observations *observations, int64_t origin,
                           int64_t slack);

#endif
