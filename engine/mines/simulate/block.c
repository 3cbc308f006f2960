#include "engine/mines/simulate/plan.h"

void mines_simulate_block(const struct mines_simulate_plan *plan,
                          struct mines_simulate_tally *tally, uint64_t block, uint64_t rounds,
                          const atomic_bool *stop)
{
    struct draws draws;
    draws_open(&draws, plan->fill, plan->request.seed, block);
    /* A draw that is thrown away is no round, so a pass may leave a few for the next. */
    while (plan->batches != NULL && rounds >= BATCH_DRAWS) {
        struct mines_simulate_counts counts =
            plan->batches(plan, &draws.generator, rounds / BATCH_DRAWS, NULL);
        tally_ending(plan, tally, plan->path_left)->rounds += counts.won;
        tally_ending(plan, tally, 0)->rounds += counts.played - counts.won;
        rounds -= counts.played;
    }
    while (rounds > 0 && !atomic_load(stop)) {
        uint64_t lefts[MINES_SIMULATE_SET_ROUNDS];
        unsigned played = mines_simulate_play_set(plan, &draws, lefts);
        unsigned wanted = rounds < played ? (unsigned)rounds : played;
        for (unsigned i = 0; i < wanted; i++)
            tally_ending(plan, tally, lefts[i])->rounds++;
        rounds -= wanted;
    }
}
