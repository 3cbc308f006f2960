#include "lib/model/spread.h"

#include <math.h>

#define TAIL_95 0.025
#define Z_95 1.959963984540054
/* Of a run's RTP. One payout passes it with fewer than about 100 wins, or losses, to expect. */
#define MAX_SKEWNESS 0.1
/* Near even odds there is no skew, but a count of few wins still moves in coarse steps. */
#define MIN_WIN_VARIANCE 100
/* Past this many, the chance of a count whose variance is under MIN_WIN_VARIANCE is nil. */
#define MAX_RARE_COUNT 2000

struct spread spread_of(const struct model_distribution *distribution, mpq_srcptr stake)
{
    struct spread spread = {.mean = mpq_get_d(distribution->rtp),
                            .deviation = sqrt(mpq_get_d(distribution->variance)),
                            .hit_rate = mpq_get_d(distribution->hit_rate)};
    double multiple = 0;
    for (size_t i = 0; spread.deviation > 0 && i < distribution->count; i++) {
        const struct model_payout *payout = &distribution->payouts[i];
        multiple = mpq_get_d(payout->paid) / mpq_get_d(stake);
        double score = (multiple - spread.mean) / spread.deviation;
        spread.skewness += mpq_get_d(payout->chance) * pow(score, 3);
        spread.kurtosis += mpq_get_d(payout->chance) * pow(score, 4);
    }
    if (distribution->count == 2 && mpq_sgn(distribution->payouts[0].paid) == 0)
        spread.only_win = multiple;
    return spread;
}

enum spread_method spread_method(const struct spread *spread, double rounds)
{
    if (spread->only_win > 0) {
        double win_variance = rounds * spread->hit_rate * (1 - spread->hit_rate);
        return win_variance < MIN_WIN_VARIANCE ? SPREAD_BINOMIAL : SPREAD_NORMAL;
    }
    return fabs(spread->skewness) > MAX_SKEWNESS * sqrt(rounds) ? SPREAD_ROUGH : SPREAD_NORMAL;
}

/* The binomial chances of 0, 1, 2... of the rarer outcome, a win or a loss. */
struct rare_count {
    double rounds;
    double odds;
    double count;
    double chance; /* of exactly `count` */
    double below;  /* of fewer */
};

static bool wins_are_rarer(const struct spread *spread)
{
    return spread->hit_rate <= 0.5;
}

static struct rare_count rare_count_start(const struct spread *spread, double rounds)
{
    double p = wins_are_rarer(spread) ? spread->hit_rate : 1 - spread->hit_rate;
    return (struct rare_count){rounds, p / (1 - p), 0, exp(rounds * log1p(-p)), 0};
}

static void rare_count_next(struct rare_count *rare)
{
    rare->below += rare->chance;
    rare->chance *= rare->odds * (rare->rounds - rare->count) / (rare->count + 1);
    rare->count++;
}

static double rtp_at_quantile(const struct spread *spread, double rounds, double quantile)
{
    struct rare_count rare = rare_count_start(spread, rounds);
    double wanted = wins_are_rarer(spread) ? quantile : 1 - quantile;
    while (rare.below + rare.chance < wanted && rare.count < MAX_RARE_COUNT)
        rare_count_next(&rare);
    return spread->only_win * (wins_are_rarer(spread) ? rare.count : rounds - rare.count) / rounds;
}

struct spread_band spread_band(const struct spread *spread, double rounds)
{
    enum spread_method method = spread_method(spread, rounds);
    if (method == SPREAD_BINOMIAL)
        return (struct spread_band){rtp_at_quantile(spread, rounds, TAIL_95),
                                    rtp_at_quantile(spread, rounds, 1 - TAIL_95), method};
    double reach = Z_95 * spread->deviation / sqrt(rounds);
    return (struct spread_band){fmax(0, spread->mean - reach), spread->mean + reach, method};
}

static double binomial_p_value(const struct spread *spread, double rounds, double rtp)
{
    double wins = round(rtp * rounds / spread->only_win);
    double count = wins_are_rarer(spread) ? wins : rounds - wins;
    if (!(count >= 0 && count <= MAX_RARE_COUNT))
        return 0;
    struct rare_count rare = rare_count_start(spread, rounds);
    while (rare.count < count)
        rare_count_next(&rare);
    return fmax(0, fmin(1, 2 * fmin(rare.below + rare.chance, 1 - rare.below)));
}

double spread_p_value(const struct spread *spread, double rounds, double rtp)
{
    if (spread_method(spread, rounds) == SPREAD_BINOMIAL)
        return binomial_p_value(spread, rounds, rtp);
    if (spread->deviation == 0)
        return rtp == spread->mean;
    return erfc(fabs(rtp - spread->mean) * sqrt(rounds / 2) / spread->deviation);
}
