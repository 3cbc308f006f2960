#include "lib/infer/sources.h"

#include <math.h>

/* A figure with this many digits was rounded to them. One with fewer only lost its zeros. */
#define DIGITS_OF_A_ROUNDED_FIGURE 4
/* A table that is printed this finely shows no rounding of the game's. */
#define FINER_THAN_ANY_GAME 5e-9

bool evidence_take_round(void *context, const struct log_entry *entry, struct problem *problem)
{
    struct evidence *evidence = context;
    if (entry->outcome == OUTCOME_RESTORE)
        return true;
    if (entry->model != evidence->model) {
        evidence->unused[GAP_OTHER_BOARD]++;
        return true;
    }
    evidence_note_labels(evidence, &entry->actions);
    if (entry->has[LOG_DRAW])
        evidence_note_labels(evidence, &entry->draw);
    if (entry->actions.count == 0) {
        evidence->unused[GAP_NO_STEP]++;
        evidence->unplayed_refunds += mpq_equal(entry->paid, entry->stake) != 0;
        return true;
    }
    if (mpq_sgn(entry->paid) == 0) {
        evidence->unused[GAP_NO_WIN]++;
        return true;
    }
    uint32_t cell = evidence->model->steps_alike
                        ? evidence_cell_at(evidence, entry->setting, entry->actions.count)
                        : evidence_cell_after(evidence, entry->setting, &entry->actions);
    struct sighting sighting = {cell, entry->stake, entry->paid, entry->line,
                                .player = entry->text[LOG_PLAYER]};
    return evidence_add(evidence, &sighting, problem);
}

static bool take_figures(struct evidence *evidence, const struct multipliers *figures,
                         struct problem *problem)
{
    double finest = INFINITY;
    for (size_t i = 0; i < figures->count; i++)
        finest = fmin(finest, mpq_get_d(figures->items[i].printed.step));
    mpq_t one;
    mpq_init(one);
    mpq_set_ui(one, 1, 1);
    bool taken = true;
    for (size_t i = 0; taken && i < figures->count; i++) {
        const struct multiplier *figure = &figures->items[i];
        double step = mpq_get_d(figure->printed.step);
        bool was_rounded =
            (step > finest || finest < FINER_THAN_ANY_GAME) &&
            mpq_get_d(figure->printed.value) >= step * pow(10, DIGITS_OF_A_ROUNDED_FIGURE - 1);
        struct sighting sighting = {evidence_cell_at(evidence, figure->setting, figure->steps), one,
                                    figure->printed.value, figure->line,
                                    .slack = was_rounded ? step : 0};
        taken = evidence_add(evidence, &sighting, problem);
    }
    mpq_clear(one);
    return taken;
}

bool evidence_take_table(struct evidence *evidence, struct check *check, struct table *table,
                         struct problem *problem)
{
    mpq_t no_tolerance;
    mpq_init(no_tolerance);
    struct check_request request = {.model = evidence->model,
                                    .stake = evidence->model->money->default_stake,
                                    .tolerance = no_tolerance};
    bool taken = check_table(check, table, &request, problem) &&
                 (check->multipliers.count > 0 ||
                  problem_set(problem, "this is a table of simulation results; give one of "
                                       "multipliers")) &&
                 take_figures(evidence, &check->multipliers, problem);
    mpq_clear(no_tolerance);
    return taken;
}
