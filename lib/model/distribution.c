#include "lib/model/distribution.h"

#include "lib/io/memory.h"

#include <stdlib.h>

static int by_amount(const void *first, const void *second)
{
    return mpq_cmp(((const struct model_payout *)first)->paid,
                   ((const struct model_payout *)second)->paid);
}

/* One for each stop, and a last one for the loss. */
static void list_payouts(struct model_payout *payouts, const struct model_round *round,
                         const struct model_walk *walk)
{
    struct model_payout *loss = &payouts[walk->count];
    mpq_inits(loss->paid, loss->chance, NULL);
    mpq_set_ui(loss->chance, 1, 1);
    for (size_t i = 0; i < walk->count; i++) {
        mpq_inits(payouts[i].paid, payouts[i].chance, NULL);
        model_paid(round, payouts[i].paid, walk->stops[i].multiplier);
        mpq_set(payouts[i].chance, walk->stops[i].chance);
        mpq_sub(loss->chance, loss->chance, payouts[i].chance);
    }
}

/* Sorts, joins those that pay the same, and drops any that cannot happen. Returns the count. */
static size_t merge_payouts(struct model_payout *payouts, size_t count)
{
    size_t kept = 0;
    qsort(payouts, count, sizeof *payouts, by_amount);
    for (struct model_payout *payout = payouts; payout < payouts + count; payout++) {
        bool repeats = kept > 0 && mpq_equal(payouts[kept - 1].paid, payout->paid);
        if (repeats)
            mpq_add(payouts[kept - 1].chance, payouts[kept - 1].chance, payout->chance);
        if (repeats || mpq_sgn(payout->chance) == 0)
            mpq_clears(payout->paid, payout->chance, NULL);
        else
            payouts[kept++] = *payout;
    }
    return kept;
}

static void add_moments(struct model_distribution *distribution, mpq_srcptr stake)
{
    mpq_t multiple;
    mpq_t term;
    mpq_inits(multiple, term, NULL);
    for (size_t i = 0; i < distribution->count; i++) {
        const struct model_payout *payout = &distribution->payouts[i];
        mpq_div(multiple, payout->paid, stake);
        mpq_mul(term, multiple, payout->chance);
        mpq_add(distribution->rtp, distribution->rtp, term);
        mpq_mul(term, term, multiple);
        mpq_add(distribution->variance, distribution->variance, term);
        if (mpq_sgn(multiple) > 0)
            mpq_add(distribution->hit_rate, distribution->hit_rate, payout->chance);
    }
    mpq_mul(term, distribution->rtp, distribution->rtp);
    mpq_sub(distribution->variance, distribution->variance, term);
    mpq_clears(multiple, term, NULL);
}

void model_distribution_init(struct model_distribution *distribution,
                             const struct model_round *round, const struct model_walk *walk)
{
    distribution->payouts = memory_zeroed(walk->count + 1, sizeof *distribution->payouts);
    list_payouts(distribution->payouts, round, walk);
    distribution->count = merge_payouts(distribution->payouts, walk->count + 1);
    mpq_inits(distribution->rtp, distribution->variance, distribution->hit_rate, NULL);
    add_moments(distribution, round->stake);
}

void model_distribution_clear(struct model_distribution *distribution)
{
    for (size_t i = 0; i < distribution->count; i++)
        mpq_clears(distribution->payouts[i].paid, distribution->payouts[i].chance, NULL);
    free(distribution->payouts);
    mpq_clears(distribution->rtp, distribution->variance, distribution->hit_rate, NULL);
}

bool model_follow(struct model_distribution *distribution, const struct model_round *round,
                  const struct model_policy *policy, uint64_t *work)
{
    struct model_walk walk;
    bool is_known = model_walk(&walk, round, policy, work);
    if (is_known)
        model_distribution_init(distribution, round, &walk);
    model_walk_free(&walk);
    return is_known;
}
