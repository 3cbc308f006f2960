/* Totals of a simulation. They are all integers, so they never drift. Start from zero bytes. */
#ifndef ENGINE_MINES_SIMULATE_TALLY_H
#define ENGINE_MINES_SIMULATE_TALLY_H

#include "engine/wide/wide.h"

/* A return is counted in parts: the rules' RTP times the stake is 2^64 of them. */
#define MINES_SIMULATE_PART_BITS 64
#define MINES_SIMULATE_PENDING_BITS 11
/* Lengths of histories are kept exactly below 2^(this + 1), and to this many bits above. */
#define MINES_SIMULATE_LENGTH_BITS 10
#define MINES_SIMULATE_LENGTH_BUCKETS                                                              \
    ((64 - MINES_SIMULATE_LENGTH_BITS + 1) << MINES_SIMULATE_LENGTH_BITS)
#define MINES_SIMULATE_GAIN_LIMIT (UINT64_C(1) << 62)

/* Rounds that ended with the same weight left, and so with the same return. A loss leaves 0. */
struct mines_simulate_ending {
    uint64_t left;
    uint64_t rounds;
    uint64_t gain; /* the return in units, in fixed point: rounded down, and held to the limit */
};

struct mines_simulate_tally {
    uint64_t rounds;
    uint64_t hits; /* rounds that returned more than nothing */
    struct wide parts;
    struct wide squared_parts;
    struct mines_simulate_ending
        pending[1 << MINES_SIMULATE_PENDING_BITS]; /* not yet in the totals above */

    uint64_t histories;
    uint64_t ruined;
    uint64_t replayed; /* histories that needed the exact wallet */
    uint64_t history_rounds;
    struct wide final_units; /* the sum of the last balances */
    uint64_t lengths[MINES_SIMULATE_LENGTH_BUCKETS];
};

void mines_simulate_tally_length(struct mines_simulate_tally *tally, uint64_t rounds);

/* The length that `percent` of the histories do not exceed, rounded down by under 0.1%. */
uint64_t mines_simulate_length_percentile(const struct mines_simulate_tally *tally,
                                          unsigned percent);

#endif
