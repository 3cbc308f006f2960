/* The audit's checks of luck and seeds, on the log of a run. */
#ifndef LIB_PROBE_FAIRNESS_H
#define LIB_PROBE_FAIRNESS_H

#include "lib/harness/game.h"
#include "lib/model/model.h"

#define FAIRNESS_MOST_FAULTS 16

/* The first of each check. */
struct unfairness {
    struct diagnosis diagnosis;
    uint64_t line; /* 0 for the whole log */
    uint64_t occurrences;
    enum severity severity;
    struct text message;
};

/* Start from {0}. */
struct fairness {
    struct unfairness faults[FAIRNESS_MOST_FAULTS];
    size_t fault_count;
    struct text checked; /* these two are lines */
    struct text warnings;
    json_object *figures;
};

/* A log with holes is a choice of the rounds, which says nothing of luck. */
bool fairness_judge(struct fairness *fairness, const struct model *model, const struct text *log,
                    unsigned scheme, bool has_holes, struct problem *problem);
void fairness_free(struct fairness *fairness);

#endif
