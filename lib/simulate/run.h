/* Playing a policy on the model's sampler: on threads, with progress and Ctrl-C. */
#ifndef LIB_SIMULATE_RUN_H
#define LIB_SIMULATE_RUN_H

#include "lib/model/sampler.h"

#define SIMULATE_MAX_THREADS 1024
#define SIMULATE_PERCENTILES 5

extern const unsigned simulate_percentiles[SIMULATE_PERCENTILES];

struct simulate_job {
    struct model_sampling sampling;
    const char *policy_name; /* as it was given */
    uint64_t rounds;         /* in all, or at most in each history */
    uint64_t histories;
    unsigned threads;
    void (*progress)(const char *format, ...); /* may be NULL */
};

struct simulate_result {
    const struct simulate_job *job;
    struct model_totals totals;
    uint64_t lengths[SIMULATE_PERCENTILES]; /* of histories */
    /* False when the RTP depends on the states of a random policy, and there are too many of them
     * to add up. */
    bool has_exact_rtp;
    mpq_t exact_rtp; /* from the reference */
};

/* After interrupt_catch(), a signal ends the run early. Returns false, with
 * nothing to clear, for a round that the sampler cannot play. */
bool simulate_run(struct simulate_result *result, const struct simulate_job *job,
                  struct problem *problem);
void simulate_result_clear(struct simulate_result *result);

#endif
