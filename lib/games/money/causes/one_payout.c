/* What a wrong payout's own figures say of its cause. */
#include "lib/games/money/causes/causes.h"

/* A total this close to a boundary, in units, is one that an epsilon or drift can cross. */
#define NEAR_BOUNDARY 1e-5
/* From this many units on, a double's own spacing decides totals that are not on a boundary. */
#define LARGE_AMOUNT 0x1p30

const struct diagnosis payout_imprecise = {
    "large-amount-precision", "D13",
    "Units are lost or gained because the amounts are too large for a double. Keep money as an "
    "integer count of units, or limit the stake and the balance."};

static void blame_precision(struct finding *finding)
{
    finding->diagnosis = payout_imprecise;
    finding->severity = SEVERITY_DRIFT;
}

/* The total's distance, in units, above the last place where the payment steps, and below the next. */
struct margins {
    double past;
    double before;
};

static bool rounds_to_nearest(const struct money_ref *money)
{
    return money->settlement == MONEY_HALF_UP || money->settlement == MONEY_HALF_EVEN;
}

static struct margins margins_of(mpq_ptr total, mpq_srcptr step, bool nearest)
{
    mpq_t half;
    mpq_init(half);
    mpq_set_ui(half, nearest, nearest ? 2 : 1);
    mpq_div(total, total, step);
    mpq_add(total, total, half);
    mpq_clear(half);
    struct margins margins;
    mpz_fdiv_r(mpq_numref(total), mpq_numref(total), mpq_denref(total));
    margins.past = mpq_get_d(total);
    mpz_sub(mpq_numref(total), mpq_denref(total), mpq_numref(total));
    margins.before = mpq_get_d(total);
    return margins;
}

static bool explain_one_unit(struct finding *finding, const struct money_ref *money,
                             const struct paid_case *payout)
{
    const char *rule = money->settlement == MONEY_CARRY ? "M10" : "D12";
    bool high = finding->severity == SEVERITY_OVERPAYS;
    mpq_t total;
    mpq_init(total);
    money_ref_at_multiplier(total, payout->stake, payout->multiplier);
    money_ref_gross(money, total, payout->stake, total);
    mpq_add(total, total, payout->carry);
    struct margins margins = margins_of(total, money->unit, rounds_to_nearest(money));
    mpq_clear(total);
    /* Rounding up, a total on a boundary is the last one that pays the lower amount. */
    bool on_boundary = margins.past == 0 && (!high || money->settlement >= MONEY_HALF_EVEN);
    double crossed = on_boundary ? 0 : high ? margins.before : margins.past;
    double unit = mpq_get_d(money->unit);

    if (on_boundary && rounds_to_nearest(money))
        finding->diagnosis = (struct diagnosis){
            "tie-rounded-wrongly", rule,
            "An exact tie is rounded the other way. Floating point put the value on one side of "
            "it, or ties go the wrong way."};
    else if (!on_boundary && crossed * unit <= payout->wallet * MONEY_DOUBLE_PRECISION &&
             payout->wallet >= LARGE_AMOUNT * unit)
        blame_precision(finding);
    else if (crossed < NEAR_BOUNDARY && !high)
        finding->diagnosis = (struct diagnosis){
            "unit-lost", rule,
            "One unit is lost at an exact boundary: floating-point drift left the total just "
            "under it. An epsilon is no cure; decide this case in exact arithmetic."};
    else if (crossed < NEAR_BOUNDARY)
        finding->diagnosis = (struct diagnosis){
            "unit-gained", rule,
            "One unit too many is paid on a total next to a boundary: an epsilon in the rounding, "
            "or floating-point drift upwards. Decide this case in exact arithmetic."};
    else
        return false;
    return true;
}

/* Whether the multiplier lies on one of its own boundaries, and was paid one step off. */
static bool explain_multiplier_step(struct finding *finding, const struct money_ref *money,
                                    const struct paid_case *payout)
{
    if (!money->rounds_multiplier)
        return false;
    bool nearest =
        money->multiplier_mode == MONEY_HALF_UP || money->multiplier_mode == MONEY_HALF_EVEN;
    bool high = finding->severity == SEVERITY_OVERPAYS;
    mpq_t other;
    mpq_init(other);
    mpq_set(other, payout->multiplier);
    bool on_boundary = margins_of(other, money->multiplier_step, nearest).past == 0;
    money_ref_round(other, payout->multiplier, money->multiplier_step, money->multiplier_mode);
    (high ? mpq_add : mpq_sub)(other, other, money->multiplier_step);
    payout_under(other, money, payout, other);
    bool fits = on_boundary && mpq_equal(other, payout->seen);
    mpq_clear(other);
    if (fits)
        finding->diagnosis = (struct diagnosis){
            nearest ? "multiplier-tie-rounded-wrongly" : "multiplier-step-off", "D11",
            "The multiplier lies exactly on a boundary of its rounding, and floating point put it "
            "on the other side. Round it in exact arithmetic."};
    return fits;
}

static bool explain_carry(struct finding *finding, const struct money_ref *money,
                          const struct paid_case *payout)
{
    mpq_t alone;
    mpq_init(alone);
    money_ref_payout(money, alone, payout->stake, payout->multiplier);
    bool fits =
        mpq_sgn(payout->carry) > 0 && !payout->carry_was_shown && mpq_equal(alone, payout->seen);
    mpq_clear(alone);
    if (fits)
        finding->diagnosis = (struct diagnosis){
            "carry-lost", "M10",
            "The win is paid as if there were no carry. It was dropped earlier, or is not added."};
    return fits;
}

/* A slip is named only when no other fits as well. */
static bool explain_slip(struct finding *finding, const struct money_ref *money,
                         const struct paid_case *payout)
{
    const struct slip *fitting = NULL;
    for (size_t i = 0; i < slip_count; i++) {
        if (slip_fit(&slips[i], money, payout) != FIT_YES)
            continue;
        if (fitting)
            return false;
        fitting = &slips[i];
    }
    if (fitting)
        finding->diagnosis = fitting->diagnosis;
    return fitting;
}

void payout_judge(struct finding *finding, const struct tariff *tariff,
                  const struct paid_case *payout)
{
    const struct money_ref *money = tariff->money;
    double error = payout_distance(money, payout, payout->exact);
    if ((error == 1 && explain_one_unit(finding, money, payout)) ||
        explain_multiplier_step(finding, money, payout) || explain_carry(finding, money, payout))
        return;
    finding->payment->faint = payout_is_faint(money, payout);
    if (error <= 1 || !explain_slip(finding, money, payout))
        finding->diagnosis = payout_unexplained(tariff);
}
