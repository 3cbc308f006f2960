#include "lib/games/money/causes/causes.h"

#include "lib/io/memory.h"
#include "lib/model/model.h"

#include <math.h>

/* Below both, in units, rounding hides what multiplier was paid. */
#define CLEAR_STAKE 100
#define CLEAR_ERROR 50

void payout_under(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout,
                  mpq_srcptr multiplier)
{
    if (money->settlement != MONEY_CARRY || money->balance_shows_carry) {
        money_ref_payout(money, out, payout->stake, multiplier);
        return;
    }
    mpq_t gross;
    mpq_t carry;
    mpq_inits(gross, carry, NULL);
    money_ref_at_multiplier(gross, payout->stake, multiplier);
    money_ref_gross(money, gross, payout->stake, gross);
    mpq_set(carry, payout->carry);
    mpq_set_ui(out, 0, 1);
    money_ref_settle(money, out, carry, gross);
    mpq_clears(gross, carry, NULL);
}

void payout_uncapped(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout)
{
    struct money_ref uncapped = model_without_cap(money);
    payout_under(out, &uncapped, payout, payout->multiplier);
}

double payout_distance(const struct money_ref *money, const struct paid_case *payout,
                       mpq_srcptr amount)
{
    mpq_t gap;
    mpq_init(gap);
    mpq_sub(gap, payout->seen, amount);
    mpq_div(gap, gap, money->unit);
    double distance = fabs(mpq_get_d(gap));
    mpq_clear(gap);
    return distance;
}

bool payout_is_wrong(const struct money_ref *money, const struct paid_case *payout)
{
    return payout_distance(money, payout, payout->exact) >= MODEL_DUST;
}

bool payout_is_faint(const struct money_ref *money, const struct paid_case *payout)
{
    return mpq_get_d(payout->stake) < CLEAR_STAKE * mpq_get_d(money->unit) &&
           payout_distance(money, payout, payout->exact) < CLEAR_ERROR;
}

bool payouts_are_alike(const struct paid_case *a, const struct paid_case *b)
{
    if (a->cell.hazards == 0)
        return mpq_equal(a->multiplier, b->multiplier);
    return a->cell.hazards == b->cell.hazards && a->cell.picks == b->cell.picks;
}

static bool pays_nothing(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout)
{
    (void)money;
    (void)payout;
    mpq_set_ui(out, 0, 1);
    return true;
}

static bool pays_profit(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout)
{
    (void)money;
    mpq_sub(out, payout->exact, payout->stake);
    return true;
}

static bool adds_stake(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout)
{
    (void)money;
    mpq_add(out, payout->exact, payout->stake);
    return true;
}

static bool pays_twice(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout)
{
    (void)money;
    mpq_add(out, payout->exact, payout->exact);
    return true;
}

static bool pays_next(mpq_ptr out, const struct money_ref *money, const struct paid_case *payout)
{
    payout_under(out, money, payout, payout->next);
    return mpq_sgn(payout->next) > 0;
}

/* Builds differ on what a round is worth before its first pick. */
static bool pays_previous(mpq_ptr out, const struct money_ref *money,
                          const struct paid_case *payout)
{
    payout_under(out, money, payout, payout->previous);
    if (payout->cell.picks == 1 && mpq_equal(payout->seen, payout->stake))
        mpq_set(out, payout->stake);
    return mpq_sgn(payout->previous) > 0;
}

static bool pays_next_twice(mpq_ptr out, const struct money_ref *money,
                            const struct paid_case *payout)
{
    bool known = pays_next(out, money, payout);
    mpq_add(out, out, out);
    return known;
}

static bool ignores_clamp(mpq_ptr out, const struct money_ref *money,
                          const struct paid_case *payout)
{
    if (money->cap_mode != MONEY_CAP_CLAMP)
        return false;
    payout_uncapped(out, money, payout);
    return true;
}

const struct slip slips[] = {
    {{"nothing-paid", "M8, M9", "A won round pays nothing."}, pays_nothing},
    {{"profit-for-return", "M8",
      "The wallet gets the profit, not the return. The stake was taken at the start, so it must "
      "come back with the win."},
     pays_profit},
    {{"stake-paid-again", "M8", "The stake is added to the return, which already includes it."},
     adds_stake},
    {{"paid-twice", "M8", "The win is paid twice."}, pays_twice},
    {{"next-multiplier", "M5", "The win is paid at the next pick's multiplier."}, pays_next},
    {{"previous-multiplier", "M5", "The win is paid at the previous pick's multiplier."},
     pays_previous},
    {{"paid-twice-next-multiplier", "M5, M8",
      "The win is paid twice, each time at the next pick's multiplier."},
     pays_next_twice},
    {{"cap-ignored", "D10", "The win is paid in full, where the cap should cut it."},
     ignores_clamp},
};
const size_t slip_count = COUNT_OF(slips);

enum fit slip_fit(const struct slip *slip, const struct money_ref *money,
                  const struct paid_case *payout)
{
    mpq_t predicted;
    mpq_init(predicted);
    enum fit fit = FIT_UNKNOWN;
    if (slip->predict(predicted, money, payout)) {
        /* The slip may come before the rounding, or after it. */
        double slack = slip->predict == pays_nothing ? 0 : 1;
        fit = payout_distance(money, payout, predicted) <= slack ? FIT_YES : FIT_NO;
    }
    mpq_clear(predicted);
    return fit;
}

struct diagnosis payout_unexplained(const struct tariff *tariff)
{
    const char *rule = !tariff->rtp                               ? "D22"
                       : tariff->money->settlement == MONEY_CARRY ? "M5, M10"
                                                                  : "M5, D12";
    return (struct diagnosis){"payout", rule,
                              "Unknown: the figures fit no slip of rounding, counting, RTP or cap. "
                              "See which cells and stakes it reaches, and the play before it."};
}
