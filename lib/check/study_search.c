/* A table that does not fit as described is most often a true run of something else. */
#include "lib/check/study.h"

#include <math.h>
#include <string.h>

/* Counts with up to two significant digits are tried, from 10 up. */
#define LEAST_DIGITS 10
#define MOST_DIGITS 99
/* Few rounds allow almost any standard error, which explains nothing. */
#define MOST_MISFIT 0.25

/* In order of importance. */
struct score {
    size_t explained;
    size_t exactly;
    size_t reread;
    unsigned oddness; /* of the round count: 0 for the stated one, then its significant digits */
    double misfit;
};

static bool is_better(struct score a, struct score b)
{
    if (a.explained != b.explained)
        return a.explained > b.explained;
    if (a.exactly != b.exactly)
        return a.exactly > b.exactly;
    if (a.reread != b.reread)
        return a.reread < b.reread;
    return a.oddness != b.oddness ? a.oddness < b.oddness : a.misfit < b.misfit;
}

static const struct study_guess *guess_for(const struct study_row *row, struct model_policy policy)
{
    for (size_t i = 0; i < row->guess_count; i++)
        if (row->guesses[i].policy.choice == policy.choice &&
            row->guesses[i].policy.steps == policy.steps)
            return &row->guesses[i];
    return NULL;
}

/* Reads the name of row `first` as `policy`, in every row that has it. */
static struct score read_as(struct study *study, size_t first, struct model_policy policy,
                            double rounds)
{
    struct score score = {0};
    for (struct study_row *row = &study->rows[first]; row < study->rows + study->count; row++) {
        if (strcmp(row->policy.name, study->rows[first].policy.name) != 0)
            continue;
        const struct study_guess *guess = guess_for(row, policy);
        struct study_fit fit = guess ? study_fit(study, row, guess, rounds) : (struct study_fit){0};
        /* A mean alone fits any count that is small enough. */
        bool fits = fit.mean_fits && fit.error_fits && row->std_error.present &&
                    (fit.exact || fit.misfit < MOST_MISFIT);
        row->reading = fits ? guess : NULL;
        row->reading_fit = fit;
        score.explained += fits;
        score.exactly += fits && fit.exact;
        score.reread += fits && guess != row->guesses;
        score.misfit += fits ? fit.misfit : 0;
    }
    return score;
}

static struct score read_best(struct study *study, size_t first, double rounds)
{
    const struct study_row *row = &study->rows[first];
    struct model_policy best = row->policy;
    struct score best_score = read_as(study, first, best, rounds);
    for (size_t i = 1; i < row->guess_count; i++) {
        struct score score = read_as(study, first, row->guesses[i].policy, rounds);
        score.oddness = row->guesses[i].policy.steps != row->policy.steps;
        if (is_better(score, best_score)) {
            best = row->guesses[i].policy;
            best_score = score;
        }
    }
    return read_as(study, first, best, rounds);
}

static bool opens_a_name(const struct study *study, size_t index)
{
    for (size_t i = index; i-- > 0;)
        if (study->rows[i].playable &&
            strcmp(study->rows[i].policy.name, study->rows[index].policy.name) == 0)
            return false;
    return study->rows[index].playable;
}

static struct score read_all(struct study *study, double rounds)
{
    struct score total = {0};
    for (size_t i = 0; i < study->count; i++) {
        struct score score =
            opens_a_name(study, i) ? read_best(study, i, rounds) : (struct score){0};
        total.explained += score.explained;
        total.exactly += score.exactly;
        total.reread += score.reread;
        total.misfit += score.misfit;
    }
    for (uint64_t digits = (uint64_t)rounds; digits > 0; digits /= 10)
        total.oddness += digits % 10 != 0;
    total.oddness = (uint64_t)rounds == study->rows[0].rounds ? 0 : total.oddness;
    return total;
}

static void try_rounds(struct study *study, struct score *best, double rounds)
{
    struct score score = rounds >= 2 ? read_all(study, rounds) : (struct score){0};
    if (score.explained > 0 && is_better(score, *best)) {
        *best = score;
        study->fitting_rounds = rounds;
    }
}

void study_search(struct study *study)
{
    struct score best = {0};
    const struct study_row *first = &study->rows[0];
    try_rounds(study, &best, (double)first->rounds);
    for (int64_t scale = 1; scale * LEAST_DIGITS <= STUDY_MAX_ROUNDS; scale *= 10)
        for (int64_t digits = LEAST_DIGITS; digits <= MOST_DIGITS; digits++)
            try_rounds(study, &best, (double)(digits * scale));
    for (size_t i = 0; i < first->guess_count; i++) {
        try_rounds(study, &best, study_implied_rounds(first, &first->guesses[i]));
        try_rounds(study, &best, study_implied_rounds(first, &first->guesses[i]) + 1);
    }
    if (study->fitting_rounds > 0)
        read_all(study, study->fitting_rounds);
    study->searched = true;
    study->explained = best.explained;
    study->explained_exactly = best.exactly;
    study->reread = best.reread;
}
