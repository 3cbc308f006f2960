#include "lib/audit/totals.h"

#include <math.h>

#define Z_95 1.959963984540054
/* Fractions with ever new denominators would make the totals, and the time, grow without end. */
#define MAX_TOTAL_LIMBS 64
/* A double's error in the expected RTP, which counts when there is no variance at all. */
#define BAND_SLACK 1e-9

void totals_init(struct totals *totals)
{
    mpq_inits(totals->staked, totals->paid, NULL);
    totals->lately_staked = totals->lately_paid = (struct small_sum){0, 1};
}

void totals_clear(struct totals *totals)
{
    mpq_clears(totals->staked, totals->paid, NULL);
}

/* fmin, without a call into the maths library. Neither is ever NaN. */
static double lesser(double a, double b)
{
    return a < b ? a : b;
}

static void weigh_table(double *mean, double *variance, const struct pay_table *table,
                        double ceiling)
{
    double squares = *mean = 0;
    for (const struct pay_row *row = table->rows; row < table->rows + table->count; row++) {
        double prize = lesser(row->worth->rough_multiplier, ceiling);
        *mean += row->worth->chance * prize;
        squares += row->worth->chance * prize * prize;
    }
    *variance = fmax(0, squares - *mean * *mean);
}

/* Each step is a bet of the present worth, whose mean and variance are known before it is made.
 * Their sums therefore hold for any way of playing. What rounding or a forfeit took from the round
 * is taken from its expectation too. */
static void add_expectation(struct totals *totals, const struct audit_context *context,
                            const struct replay *replay, double returned)
{
    double stake = context->stake->amount;
    double ceiling = context->stake->ceiling;
    double worth = replay->path[0]->rough_multiplier;
    double mean = worth;
    double variance = 0;
    if (replay->table) {
        weigh_table(&mean, &variance, replay->table, ceiling);
        worth = lesser(replay->path[1]->rough_multiplier, ceiling);
    }
    for (unsigned step = 1; !replay->table && step <= replay->steps; step++) {
        double chance = replay->path[step]->chance / replay->path[step - 1]->chance;
        double prize = lesser(replay->path[step]->rough_multiplier, ceiling);
        mean += chance * prize - worth;
        variance += chance * (1 - chance) * prize * prize;
        worth = prize;
    }
    totals->mean += (replay->ending == END_LOST ? mean : mean - worth) * stake + returned;
    totals->variance += variance * stake * stake;
}

static inline void add_amount(mpq_ptr total, struct small_sum *lately, struct small small,
                              mpq_srcptr amount)
{
    if (small_sum_add(lately, small, 1))
        return;
    small_sum_move(total, lately);
    mpq_add(total, total, amount);
}

void totals_gather(struct totals *totals)
{
    small_sum_move(totals->staked, &totals->lately_staked);
    small_sum_move(totals->paid, &totals->lately_paid);
}

bool totals_add(struct totals *totals, const struct audit_context *context,
                const struct replay *replay, struct payment payment, struct problem *problem)
{
    totals->rounds++;
    totals->endings[payment.ending]++;
    totals->without_draw += replay->lacks_draw;
    if (payment.ending == END_ILLEGAL)
        return true;
    add_expectation(totals, context, replay, payment.returned);
    add_amount(totals->staked, &totals->lately_staked, context->small_stake, context->entry->stake);
    add_amount(totals->paid, &totals->lately_paid, context->small_paid, context->entry->paid);
    return mpz_size(mpq_denref(totals->paid)) <= MAX_TOTAL_LIMBS ||
           problem_set(problem, "the amounts so far have no common denominator within the limit "
                                "of 4096 bits; write them as decimals");
}

struct band totals_band(const struct totals *totals)
{
    double staked = mpq_get_d(totals->staked);
    if (staked <= 0)
        return (struct band){0};
    double expected = fmax(totals->mean / staked, 0); /* a forfeit may take more than was due */
    double std_error = sqrt(totals->variance) / staked;
    double reach = Z_95 * std_error + BAND_SLACK;
    return (struct band){
        .known = true,
        .observed = mpq_get_d(totals->paid) / staked,
        .expected = expected,
        .std_error = std_error,
        .low = fmax(expected - reach, 0),
        .high = expected + reach,
    };
}

void totals_warn(const struct totals *totals, const struct audit_context *context)
{
    struct band band = totals_band(totals);
    if (band.known && (band.observed < band.low || band.observed > band.high))
        text_format(findings_warn(context->findings, "rtp"),
                    "The RTP is %s its 95%% band. Luck alone puts one log in 20 outside, so this "
                    "is no fault.",
                    band.observed < band.low ? "below" : "above");
}
