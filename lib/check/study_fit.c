/* The tests of one row. A printed figure stands for all that would print as it. */
#include "lib/check/study.h"

#include <math.h>

/* Sums of many doubles are no better than this, however many digits are printed. */
#define NOISE 1e-9
/* A count of wins must be pinned this closely for its being whole to mean anything. */
#define TELLING_WINS 0.02
#define FEWEST_WINS 100

struct range {
    double low;
    double high;
};

static struct range range_of(const struct printed *printed)
{
    double value = mpq_get_d(printed->value);
    double step = mpq_get_d(printed->step);
    return (struct range){fmax(0, value - step / 2 - value * NOISE), value + step + value * NOISE};
}

static bool overlap(struct range a, struct range b)
{
    return a.low <= b.high && b.low <= a.high;
}

static double nearest(struct range range, double target)
{
    return fmin(fmax(target, range.low), range.high);
}

/* Two tests a row share the table's false alarms. */
static double least_p(const struct study *study)
{
    return STUDY_FALSE_ALARMS / (2 * (double)study->count);
}

/* With one payout, the mean fixes the sample's variance, be its divisor n or n - 1. */
static struct range errors_given(double mean, double win, double rounds)
{
    double squares = fmax(0, mean * (win - mean));
    return (struct range){sqrt(squares / rounds), sqrt(squares / fmax(1, rounds - 1))};
}

static bool follows_from_mean(const struct study_row *row, double win, double rounds)
{
    struct range means = range_of(&row->measured);
    double least =
        fmin(errors_given(means.low, win, rounds).low, errors_given(means.high, win, rounds).low);
    double most = errors_given(nearest(means, win / 2), win, rounds).high;
    return overlap(range_of(&row->std_error), (struct range){least, most});
}

/* A sample's variance has a relative variance of (kurtosis - 1) / n. Paying in whole coins adds at
 * most a quarter of a coin squared to it, and may shift it as much as the mean moves. */
static bool is_likely_error(const struct study *study, const struct study_row *row,
                            const struct study_guess *guess, double rounds)
{
    struct range errors = range_of(&row->std_error);
    double variance = guess->spread.deviation * guess->spread.deviation;
    struct range seen = {errors.low * errors.low * (rounds - 1) - guess->coin * guess->coin / 4,
                         errors.high * errors.high * rounds};
    double gap = fabs(nearest(seen, variance) - variance);
    double deviation =
        variance * sqrt(fmax(0, guess->spread.kurtosis - 1) / rounds + 2 / (rounds * rounds));
    return gap == 0 || erfc(gap / deviation / sqrt(2)) >= least_p(study);
}

static bool has_whole_wins(struct study_fit *fit, const struct study_row *row, double win,
                           double rounds)
{
    struct range means = range_of(&row->measured);
    struct range wins = {means.low * rounds / win, means.high * rounds / win};
    fit->wins = ceil(wins.low);
    return wins.high - wins.low < TELLING_WINS && fit->wins >= FEWEST_WINS &&
           fit->wins <= wins.high;
}

struct study_fit study_fit(const struct study *study, const struct study_row *row,
                           const struct study_guess *guess, double rounds)
{
    const struct spread *spread = &guess->spread;
    struct study_fit fit = {.std_error = spread->deviation / sqrt(rounds), .error_fits = true};
    bool follows = spread->only_win > 0;
    if (fit.std_error > 0)
        fit.z = (mpq_get_d(row->measured.value) - spread->mean) / fit.std_error;
    if (row->std_error.present) {
        double printed = mpq_get_d(row->std_error.value);
        follows = follows && follows_from_mean(row, spread->only_win, rounds);
        fit.error_fits = follows || is_likely_error(study, row, guess, rounds);
        fit.misfit = printed > 0 && fit.std_error > 0 ? fabs(log(printed / fit.std_error)) : 0;
    }
    struct range means = range_of(&row->measured);
    means.high += guess->coin / rounds;
    fit.mean_fits = spread_p_value(spread, rounds, nearest(means, spread->mean)) >= least_p(study);
    fit.exact = follows && fit.mean_fits && has_whole_wins(&fit, row, spread->only_win, rounds);
    return fit;
}

double study_implied_rounds(const struct study_row *row, const struct study_guess *guess)
{
    double mean = mpq_get_d(row->measured.value);
    double error = row->std_error.present ? mpq_get_d(row->std_error.value) : 0;
    double variance = guess->spread.only_win > mean ? mean * (guess->spread.only_win - mean)
                                                    : pow(guess->spread.deviation, 2);
    double rounds = round(variance / (error * error));
    return rounds >= 1 && rounds <= (double)STUDY_MAX_ROUNDS ? rounds : 0;
}
