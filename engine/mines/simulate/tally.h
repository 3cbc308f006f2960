/* Totals of a simulation. They are all integers, so they never drift. Start from zero bytes. */
#ifndef ENGINE_MINES_SIMULATE_TALLY_H
#define ENGINE_MINES_SIMULATE_TALLY_H

#include "engine/wide/wide.h"

/* A return is counted in parts: the rules' RTP times the stake is 2^64 of them. */
#define SIMULATE_PART_BITS 64
#define SIMULATE_PENDING_BITS 11
/* Lengths of histories are kept exactly below 2^(this + 1), and to this many bits above. */
#define SIMULATE_LENGTH_BITS 10
#define SIMULATE_LENGTH_BUCKETS ((64 - SIMULATE_LENGTH_BITS + 1) << SIMULATE_LENGTH_BITS)
#define SIMULATE_GAIN_LIMIT (UINT64_C(1) << 62)

/* Rounds that ended with the same weight left, and so with the same return. A loss leaves 0. */
struct simulate_ending {
    uint64_t left;
    uint64_t rounds;
    uint64_t gain; /* the return in units, in fixed point: rounded down, and held to the limit */
};

struct simulate_tally {
    uint64_t rounds;
    uint64_t hits; /* rounds that returned more than nothing */
    struct wide parts;
    struct wide squared_parts;
    struct simulate_ending pending[1 << SIMULATE_PENDING_BITS]; /* not yet in the totals above */

    uint64_t histories;
    uint64_t ruined;
    uint64_t replayed; /* histories that needed the exact wallet */
    uint64_t history_rounds;
    struct wide final_units; /* the sum of the last balances */
    uint64_t lengths[SIMULATE_LENGTH_BUCKETS];
};

void simulate_tally_length(struct simulate_tally *tally, uint64_t rounds);

/* The length that `percent` of the histories do not exceed, rounded down by under 0.1%. */
uint64_t simulate_length_percentile(const struct simulate_tally *tally, unsigned percent);

#endif
