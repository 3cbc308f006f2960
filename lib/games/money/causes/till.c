#include "lib/games/money/causes/till.h"

#include <math.h>

static bool difference(mpq_ptr out, const struct value *exact, const struct value *seen)
{
    bool known = exact->count && seen->count && !seen->not_finite;
    if (known)
        mpq_sub(out, seen->items[0], exact->items[0]);
    return known;
}

static bool difference_after(mpq_ptr out, struct till till)
{
    return difference(out, &till.divergence->exact.values[till.field],
                      &till.divergence->seen.values[till.field]);
}

bool till_error(mpq_ptr out, struct till till)
{
    if (!difference_after(out, till))
        return false;
    mpq_t earlier;
    mpq_init(earlier);
    /* A step that sets the balance leaves the earlier error behind, so the lesser reading holds. */
    if (till.is_balance && difference(earlier, &till.divergence->before.values[till.field],
                                      &till.divergence->seen_before.values[till.field])) {
        mpq_sub(earlier, out, earlier);
        if (fabs(mpq_get_d(earlier)) < fabs(mpq_get_d(out)))
            mpq_set(out, earlier);
    }
    mpq_clear(earlier);
    return true;
}

static double largest_amount(struct till till)
{
    const struct value *before = &till.divergence->before.values[till.field];
    double size = mpq_get_d(till.divergence->exact.values[till.field].items[0]);
    return till.is_balance && before->count ? fmax(size, mpq_get_d(before->items[0])) : size;
}

bool till_drifts(struct till till, const struct amount *unit)
{
    mpq_t error;
    mpq_t coin;
    mpq_inits(error, coin, NULL);
    amount_to_mpq(coin, unit);
    bool known = till_error(error, till);
    double distance = fabs(mpq_get_d(error));
    bool drifts = distance < MODEL_DUST * mpq_get_d(coin) ||
                  distance <= largest_amount(till) * MONEY_DOUBLE_PRECISION;
    mpq_clears(error, coin, NULL);
    return known && drifts;
}

void till_judge_drift(struct finding *finding, struct till till, const struct money_ref *money)
{
    static const struct diagnosis drifted = {
        "balance-drift", "D13",
        "The amount is off by a trace of a unit. Keep money as an integer count of units, not in "
        "floating point."};
    mpq_t error;
    mpq_init(error);
    difference_after(error, till);
    bool whole_units = fabs(mpq_get_d(error) / mpq_get_d(money->unit)) >= 0.5;
    mpq_clear(error);
    finding->diagnosis = whole_units ? payout_imprecise : drifted;
    finding->severity = SEVERITY_DRIFT;
}

void till_read_payout(struct paid_case *payout, struct till till, const struct money_ref *money)
{
    payout->wallet = largest_amount(till);
    till_error(payout->seen, till);
    mpq_add(payout->seen, payout->seen, payout->exact);

    /* A wallet in doubles adds dust to whatever it pays. */
    mpq_t whole;
    mpq_init(whole);
    money_ref_round(whole, payout->seen, money->unit, MONEY_HALF_UP);
    if (payout_distance(money, payout, whole) < MODEL_DUST)
        mpq_set(payout->seen, whole);
    mpq_clear(whole);
}

bool till_showed_right(struct till till, const struct game *game, size_t field)
{
    const struct value *shown = &till.divergence->seen_before.values[field];
    return shown->present &&
           value_agrees(&game->fields[field], &till.divergence->before.values[field], shown);
}

void till_judge_not_a_number(struct finding *finding)
{
    bool in_wallet = finding->script.game->fields[finding->divergence.field].pays;
    finding->diagnosis =
        (struct diagnosis){"not-a-number", "D13",
                           "An amount is NaN, infinite or null: look for a division by "
                           "zero or a missing entry. No test of funds holds against NaN."};
    finding->severity = in_wallet ? SEVERITY_OVERPAYS : SEVERITY_UNDERPAYS;
}
