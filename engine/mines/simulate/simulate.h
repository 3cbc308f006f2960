/* Simulating a Mines policy. No threads, clock or I/O here: see lib/simulate/.
 *
 * Work comes in numbered blocks of rounds, or numbered wallet histories. Each has its own stream of
 * draws, and tallies hold only integers, so it does not matter who plays which, or in what order. */
#ifndef ENGINE_MINES_SIMULATE_SIMULATE_H
#define ENGINE_MINES_SIMULATE_SIMULATE_H

#include "engine/mines/engine.h"
#include "engine/mines/simulate/tally.h"

#include <stdatomic.h>

enum mines_simulate_choice {
    MINES_SIMULATE_SAFEST,
    MINES_SIMULATE_RISKIEST,
    MINES_SIMULATE_FIRST,
    MINES_SIMULATE_RANDOM
};

/* D7, D8: choose this way among the open cells, and collect after `picks` safe reveals. */
struct mines_simulate_policy {
    enum mines_simulate_choice choice;
    unsigned picks; /* at least 1 */
};

enum mines_simulate_kernel { MINES_SIMULATE_PORTABLE, MINES_SIMULATE_AVX2 };

struct mines_simulate_request {
    unsigned hazards;
    struct amount stake;
    struct mines_simulate_policy policy;
    uint64_t seed;
    enum mines_simulate_kernel kernel; /* AVX2 only where mines_simulate_best_kernel() gives it */
};

struct mines_simulate_plan;

enum mines_simulate_kernel mines_simulate_best_kernel(void);

/* The rules must outlive the plan, which threads may share. Returns NULL, and a constant sentence
 * in `reason`, when no round can start. */
struct mines_simulate_plan *mines_simulate_plan_new(const struct mines_engine_rules *rules,
                                                    const struct mines_simulate_request *request,
                                                    const char **reason);
void mines_simulate_plan_free(struct mines_simulate_plan *plan);

/* How many rounds make a block: some milliseconds of work at most, on ordinary rules. */
uint64_t mines_simulate_block_rounds(const struct mines_simulate_plan *plan);

/* A tally serves one plan. This plays `rounds` rounds of a block, or fewer once `stop` is set. */
void mines_simulate_block(const struct mines_simulate_plan *plan,
                          struct mines_simulate_tally *tally, uint64_t block, uint64_t rounds,
                          const atomic_bool *stop);

/* Plays one wallet, carry and all, until it cannot cover the stake or has played `horizon` rounds.
 * `start` is an idle game on the plan's rules. A history that `stop` cuts short counts for its
 * rounds, but not as a history. */
void mines_simulate_history(const struct mines_simulate_plan *plan,
                            struct mines_simulate_tally *tally, uint64_t number,
                            const struct mines_engine *start, uint64_t horizon,
                            const atomic_bool *stop);

/* Adds `part`, once, to `total`. Only a merged total is complete. */
void mines_simulate_tally_merge(const struct mines_simulate_plan *plan,
                                struct mines_simulate_tally *total,
                                struct mines_simulate_tally *part);

#endif
