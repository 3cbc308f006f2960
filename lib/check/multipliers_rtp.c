/* The RTP that a table was made for, and the one that each wrong figure gives. */
#include "lib/check/multipliers.h"

#include "lib/io/hashmap.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define FEWEST_RTP_PLACES 2
#define MOST_RTP_PLACES 6
#define HIGHEST_RTP 1000
/* With enough digits, some RTP fits any one figure. */
#define LEAST_GAIN 2

/* Each figure votes for the RTP that it implies, in whole parts. Large ones pin it best.
 * The table's rounding is taken to have added `bias` steps. */
static uint64_t elect_rtp(const struct multipliers *multipliers, uint64_t parts, double bias)
{
    struct hashmap votes = {.key_size = sizeof(uint64_t), .value_size = sizeof(double)};
    double rtp = mpq_get_d(multipliers->model->rtp);
    uint64_t winner = 0;
    double most = 0;
    for (size_t i = 0; i < multipliers->count; i++) {
        const struct multiplier *figure = &multipliers->items[i];
        if (!figure->stated || figure->steps == 0)
            continue;
        double share = rtp / mpq_get_d(figure->stated);
        double step = mpq_get_d(figure->printed.step);
        double implied = (mpq_get_d(figure->printed.value) - bias * step) * share;
        if (!(implied > 0 && implied < HIGHEST_RTP))
            continue;
        uint64_t choice = (uint64_t)llround(implied * (double)parts);
        double *count = hashmap_find(&votes, &choice);
        count = count ? count : hashmap_add(&votes, &choice);
        *count += 1 / (1 + step * share * (double)parts);
        winner = *count > most ? choice : winner;
        most = fmax(most, *count);
    }
    hashmap_free(&votes);
    return winner;
}

/* Returns how many figures the best so far explains. */
static size_t try_rtp(struct multipliers *multipliers, mpq_srcptr rtp, size_t explained,
                      mpq_srcptr tolerance)
{
    if (explained + LEAST_GAIN > multipliers->count || mpq_sgn(rtp) == 0 ||
        mpq_equal(rtp, multipliers->best_rtp))
        return explained;
    mpq_t scale;
    mpq_init(scale);
    mpq_div(scale, rtp, multipliers->model->rtp);
    size_t fits = multipliers_weigh(multipliers, scale, tolerance);
    mpq_clear(scale);
    if (fits < explained + LEAST_GAIN)
        return explained;
    mpq_set(multipliers->best_rtp, rtp);
    return multipliers->best_rtp_fits = fits;
}

void multipliers_find_rtp(struct multipliers *multipliers, size_t explained, mpq_srcptr tolerance)
{
    static const double biases[] = {0, -0.5, 0.5};
    mpq_t rtp;
    mpq_init(rtp);
    mpq_set(multipliers->best_rtp, multipliers->model->rtp);
    multipliers->best_rtp_fits = multipliers->count - multipliers->failed;
    uint64_t parts = 10;
    for (int places = FEWEST_RTP_PLACES; places <= MOST_RTP_PLACES; places++) {
        uint64_t last = 0;
        parts *= 10;
        for (size_t i = 0; i < COUNT_OF(biases); i++) {
            uint64_t elected = elect_rtp(multipliers, parts, biases[i]);
            mpq_set_ui(rtp, elected, parts);
            mpq_canonicalize(rtp);
            explained =
                elected == last ? explained : try_rtp(multipliers, rtp, explained, tolerance);
            last = elected;
        }
    }
    mpq_clear(rtp);
}

static double return_of_mode(const struct model_round *round)
{
    const struct model *model = round->model;
    double rtp = 0;
    mpq_t number;
    mpq_init(number);
    model_state state;
    for (size_t i = 0; (state = model->outcome(round, MODEL_START, 0, i)) != MODEL_LOST; i++) {
        model->reach(round, number, state);
        double chance = mpq_get_d(number);
        model->multiplier(round, number, state);
        rtp += chance * mpq_get_d(number);
    }
    mpq_clear(number);
    return rtp;
}

/* One who stops at a step gets only its figure. A draw also pays its other outcomes. */
static void find_harm(const struct model *model, struct multiplier *figure, double *mode_returns)
{
    double printed = mpq_get_d(figure->printed.value);
    figure->rtp = figure->chance > 0 ? figure->chance * printed : NAN;
    figure->harm =
        figure->chance > 0 ? figure->chance * (printed - mpq_get_d(figure->exact)) : INFINITY;
    if (!(figure->chance > 0) || model->form != MODEL_ONE_DRAW || figure->target)
        return;
    struct model_round round = multiplier_round(model, figure);
    double *whole = &mode_returns[figure->setting];
    *whole = *whole > 0 ? *whole : return_of_mode(&round);
    figure->rtp += *whole - figure->chance * mpq_get_d(figure->stated);
}

/* What no rounding explains comes before what one does. */
static int by_harm(const void *a, const void *b)
{
    const struct multiplier *left = *(const struct multiplier *const *)a;
    const struct multiplier *right = *(const struct multiplier *const *)b;
    int order[2];
    for (int i = 0; i < 2; i++) {
        enum multiplier_verdict verdict = (i ? right : left)->verdict;
        order[i] = verdict == MULTIPLIER_WRONG ? 0 : verdict == MULTIPLIER_IMPOSSIBLE ? 1 : 2;
    }
    if (order[0] != order[1])
        return order[0] - order[1];
    if (fabs(left->harm) != fabs(right->harm))
        return fabs(left->harm) > fabs(right->harm) ? -1 : 1;
    return (left > right) - (left < right);
}

void multipliers_rank_faults(struct multipliers *multipliers)
{
    const struct model *model = multipliers->model;
    double *mode_returns = memory_zeroed(model->setting_count, sizeof *mode_returns);
    size_t count = 0;
    multipliers->faults = memory_zeroed(multipliers->failed + 1, sizeof(struct multiplier *));
    for (size_t i = 0; i < multipliers->count; i++) {
        struct multiplier *figure = &multipliers->items[i];
        find_harm(model, figure, mode_returns);
        if (figure->verdict != MULTIPLIER_RIGHT)
            multipliers->faults[count++] = figure;
    }
    qsort(multipliers->faults, count, sizeof(struct multiplier *), by_harm);
    free(mode_returns);
}
