/* A draw as the tests of evenness see it: balls as a set, and the rest as a span of a scale. */
#include "lib/games/draw/model.h"
#include "lib/io/memory.h"

/* The chance of each outcome's coming before it, and then 1. */
static const double *list_bounds(const struct model_round *round)
{
    const struct draw_mode *mode = draw_mode_of(round);
    double **bounds = &((struct draw_model *)round->model->game)->bounds[round->setting];
    if (*bounds)
        return *bounds;
    *bounds = memory_zeroed(mode->outcomes + 1, sizeof **bounds);
    mpq_t chance;
    mpq_init(chance);
    for (unsigned i = 0; i < mode->outcomes; i++) {
        draw_ref_chance(mode, chance, draw_bet_of(round), i);
        (*bounds)[i + 1] = (*bounds)[i] + mpq_get_d(chance);
    }
    mpq_clear(chance);
    return *bounds;
}

/* How many rolls have a higher result, in a target mode. */
static uint64_t rolls_above(const struct draw_mode *mode, model_draw draw)
{
    mpq_t result;
    mpq_t step;
    mpq_inits(result, step, NULL);
    draw_ref_result(mode, result, draw - 1);
    amount_to_mpq(step, &mode->step);
    mpq_div(result, result, step);
    mpz_fdiv_q(mpq_numref(result), mpq_numref(result), mpq_denref(result));
    mpz_add_ui(mpq_numref(result), mpq_numref(result), 1);
    mpz_set_ui(mpq_denref(result), 1);
    mpq_mul(result, result, step);
    uint64_t rolls = draw_rolls_reaching(mode, result);
    mpq_clears(result, step, NULL);
    return rolls;
}

struct model_pattern draw_model_pattern(const struct model_round *round, model_draw draw,
                                        unsigned steps)
{
    (void)steps;
    const struct draw_mode *mode = draw_mode_of(round);
    double rolls = (double)mode->rolls;
    if (mode->kind == DRAW_HYPERGEOMETRIC)
        return draw_model_balls(round, draw);
    if (mode->kind == DRAW_RANGE)
        return (struct model_pattern){.below = (double)(draw - 1) / rolls, .chance = 1 / rolls};
    if (mode->kind == DRAW_TARGET)
        return (struct model_pattern){.below = (double)(mode->rolls - draw) / rolls,
                                      .chance = (double)(draw - rolls_above(mode, draw)) / rolls};
    const double *bounds = list_bounds(round);
    return (struct model_pattern){.below = bounds[draw - 1],
                                  .chance = bounds[draw] - bounds[draw - 1]};
}
