#include "lib/audit/luck/evidence.h"

#include <math.h>

/* The rivals to the rules multiply the odds of each hit by e^tilt, for tilts from 2^-11 to 2^4. */
#define TILTS 31
#define LEAST_TILT 0x1p-11

void tallies_add(struct tallies *sum, const struct tallies *part)
{
    for (size_t band = 0; band < TALLY_BANDS; band++)
        tally_add(&sum->bands[band], &part->bands[band]);
}

struct tally tally_total(const struct tally *bands, size_t count)
{
    struct tally total = {0};
    for (size_t band = 0; band < count; band++)
        tally_add(&total, &bands[band]);
    return total;
}

static double trials_in(const struct tally *tally)
{
    return tally->hits + tally->misses;
}

double evidence_sum(double a, double b)
{
    return fmax(a, b) + log1p(exp(-fabs(a - b)));
}

double evidence_share(double rank)
{
    return log(log1p(1 / (rank + 1)) / M_LN2 / log2(rank + 1) / log2(rank + 2));
}

/* The logarithm is concave, so taking each band at its mean chance can only lower the ratio. */
static double likelihood_ratio(const struct tally *bands, size_t count, double tilt)
{
    double odds = exp(tilt);
    double ratio = 0;
    for (const struct tally *band = bands; band < bands + count; band++)
        if (trials_in(band) > 0)
            ratio += tilt * band->hits -
                     trials_in(band) * log((band->expected_misses + odds * band->expected_hits) /
                                           (band->expected_misses + band->expected_hits));
    return ratio;
}

double evidence_of_lean(const struct tally *bands, size_t count, enum lean lean)
{
    double tilt = lean == TOO_MANY ? LEAST_TILT : -LEAST_TILT;
    double sum = -INFINITY;
    for (unsigned i = 0; i < TILTS; i++, tilt *= M_SQRT2)
        sum = evidence_sum(sum, likelihood_ratio(bands, count, tilt));
    return sum - log(TILTS);
}

/* No likelihood ratio is above the bands' chi-square. */
static double most_evidence(const struct tally *bands, size_t count)
{
    double most = 0;
    for (const struct tally *band = bands; band < bands + count; band++) {
        double excess = band->hits - band->expected_hits;
        if (trials_in(band) > 0)
            most += excess * excess * (1 / band->expected_hits + 1 / band->expected_misses);
    }
    return most;
}

double evidence_of(const struct tally *bands, size_t count, double least)
{
    if (most_evidence(bands, count) < least)
        return 0;
    return evidence_sum(evidence_of_lean(bands, count, TOO_FEW),
                        evidence_of_lean(bands, count, TOO_MANY)) -
           M_LN2;
}

struct text *luck_offer(struct luck_result *result, double share, double evidence,
                        struct tally tally)
{
    result->has_run = true;
    evidence += result->share + share;
    if (!(evidence > result->evidence))
        return NULL;
    result->evidence = evidence;
    result->tally = tally;
    text_clear(&result->where);
    return &result->where;
}

struct text *luck_weigh(struct luck_result *result, double share, const struct tally *bands,
                        size_t count)
{
    struct tally total = tally_total(bands, count);
    if (trials_in(&total) == 0)
        return NULL;
    double least = result->evidence - result->share - share;
    return luck_offer(result, share, evidence_of(bands, count, least), total);
}

struct text *luck_weigh_two_ways(struct luck_result *result, double share,
                                 const struct two_ways *ways, bool is_in_order)
{
    struct tally total = tally_total(ways->forwards.bands, TALLY_BANDS);
    if (trials_in(&total) == 0)
        return NULL;
    double evidence = evidence_of(ways->forwards.bands, TALLY_BANDS, -result->share);
    if (!is_in_order)
        evidence = fmin(evidence, evidence_of(ways->backwards.bands, TALLY_BANDS, -result->share));
    return luck_offer(result, share, evidence, total);
}
