/* The kernels in plain C. */
#include "engine/mines/simulate/plan.h"

#define BATCHES_PER_FILL (DRAWS_BUFFERED / BATCH_DRAWS)

static inline struct mines_simulate_counts play_draws(const struct mines_simulate_plan *plan,
                                                      const uint16_t *draws, unsigned count)
{
    struct mines_simulate_counts counts = {.played = count};
    uint32_t total = (uint32_t)plan->total;
    uint32_t rejected_below = draws_rejected_below(total);
    for (unsigned i = 0; i < count; i++) {
        uint32_t product = draws[i] * total;
        bool is_biased = product % DRAW_RANGE < rejected_below;
        bool is_safe = (plan->layouts[product >> DRAW_BITS] & plan->path) == 0;
        counts.played -= is_biased;
        counts.won += is_safe > is_biased;
    }
    return counts;
}

static void trace_draws(const struct mines_simulate_plan *plan, const uint16_t *draws,
                        struct mines_simulate_outcomes *outcomes)
{
    *outcomes = (struct mines_simulate_outcomes){0};
    for (unsigned i = 0; i < BATCH_DRAWS; i++) {
        struct mines_simulate_counts one = play_draws(plan, draws + i, 1);
        outcomes->played |= (uint32_t)one.played << i;
        outcomes->won |= (uint32_t)one.won << i;
    }
}

struct mines_simulate_counts mines_simulate_batches_portable(const struct mines_simulate_plan *plan,
                                                             struct draws_generator *generator,
                                                             uint64_t batches,
                                                             struct mines_simulate_outcomes *trace)
{
    struct mines_simulate_counts counts = {0};
    uint16_t draws[DRAWS_BUFFERED];
    while (batches > 0) {
        unsigned filled = batches < BATCHES_PER_FILL ? (unsigned)batches : BATCHES_PER_FILL;
        plan->fill(generator, draws, filled * BATCH_DRAWS / DRAWS_PER_STEP);
        struct mines_simulate_counts some = play_draws(plan, draws, filled * BATCH_DRAWS);
        counts.played += some.played;
        counts.won += some.won;
        for (unsigned i = 0; trace != NULL && i < filled; i++)
            trace_draws(plan, draws + i * BATCH_DRAWS, trace++);
        batches -= filled;
    }
    return counts;
}

/* A round that has ended has no choices, so it wastes its draw and stays where it is. */
void mines_simulate_step_portable(const mines_simulate_move *moves, struct draws *draws,
                                  mines_simulate_move *last_move, const uint16_t *stage,
                                  const uint64_t *layouts, unsigned count)
{
    for (unsigned i = 0; i < count; i++) {
        mines_simulate_move from = last_move[i];
        mines_simulate_move move =
            moves[move_target(from) + draws_scale(draws, stage[i], move_choices(from))];
        uint32_t is_hazard = (uint32_t)(layouts[i] >> move_cell(move)) & 1;
        last_move[i] = move & (is_hazard - 1);
    }
}
