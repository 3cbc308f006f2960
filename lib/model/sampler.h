/* A game's fast way to play a policy many times. A game's own runs on its engine.
 *
 * Work comes in numbered pieces: blocks of rounds, or wallet histories. It does not matter which
 * thread plays which, or in what order. */
#ifndef LIB_MODEL_SAMPLER_H
#define LIB_MODEL_SAMPLER_H

#include "lib/model/policy.h"

#include <stdatomic.h>

struct model_sampling {
    struct model_round round;
    struct model_policy policy;
    uint64_t seed;
    unsigned kernel;    /* the sampler's own number for a way to get the same result */
    mpq_srcptr balance; /* what each history starts with; NULL for plain rounds */
};

/* The caller initialises the numbers. */
struct model_totals {
    uint64_t rounds;
    uint64_t hits;
    mpq_t returns; /* in stakes, summed */
    mpq_t squared_returns;
    uint64_t histories;
    uint64_t ruined;
    uint64_t history_rounds;
    mpq_t final_balances;
};

struct model_sampler {
    /* Returns a plan that threads may share, or NULL. */
    void *(*open)(const struct model_sampling *sampling, struct problem *problem);
    void (*close)(void *plan);
    uint64_t (*block_rounds)(const void *plan);

    size_t tally_size; /* a tally starts as zero bytes, and serves one plan */
    /* Plays at most `rounds` of a piece, and fewer once `stop` is set. */
    void (*play)(const void *plan, void *tally, uint64_t piece, uint64_t rounds,
                 const atomic_bool *stop);
    /* Adds `part`, once, to `total`. Only a merged total can be read. */
    void (*merge)(const void *plan, void *total, void *part);
    void (*release)(void *tally); /* of one that was merged, or merged into; may be NULL */
    void (*read)(const void *plan, struct model_totals *out, const void *total);
    /* The length that `percent` of the histories do not exceed. */
    uint64_t (*length_percentile)(const void *total, unsigned percent);
};

#endif
