/* Whether a cause holds at other stakes, and at other places of the pay table. */
#include "lib/games/money/causes/causes.h"

#include <string.h>

#define LEAST_EVIDENCE 3
#define LEAST_IN_ONE_CELL 2

struct evidence {
    const struct money_ref *money;
    const struct paid_case *payouts;
    size_t count;
};

/* The one slip that the payouts follow, or those at the first one's place; or NULL. */
static const struct slip *slip_of(const struct evidence *heard, bool in_own_cell)
{
    const struct money_ref *money = heard->money;
    const struct slip *found = NULL;
    for (const struct slip *slip = slips; slip < slips + slip_count; slip++) {
        size_t evidence = 0;
        bool fits = slip_fit(slip, money, &heard->payouts[0]) == FIT_YES;
        for (size_t i = 1; fits && i < heard->count; i++) {
            const struct paid_case *payout = &heard->payouts[i];
            if (in_own_cell && !payouts_are_alike(payout, heard->payouts))
                continue;
            enum fit fit = slip_fit(slip, money, payout);
            fits = fit != FIT_NO;
            evidence += fit == FIT_YES && payout_distance(money, payout, payout->exact) > 1 &&
                        !payout_is_faint(money, payout);
        }
        if (!fits || evidence < (in_own_cell ? LEAST_IN_ONE_CELL : LEAST_EVIDENCE))
            continue;
        if (found)
            return NULL;
        found = slip;
    }
    return found;
}

/* Whether the same cell, at other stakes, is wrong in a way that the named cause does not give. */
static bool is_refuted(const struct evidence *heard, const struct finding *finding)
{
    const struct money_ref *money = heard->money;
    const struct slip *named = NULL;
    for (size_t i = 0; i < slip_count; i++)
        if (strcmp(slips[i].diagnosis.kind, finding->diagnosis.kind) == 0)
            named = &slips[i];
    if (!named && strncmp(finding->diagnosis.kind, "multiplier", strlen("multiplier")) == 0)
        return false;
    bool supported = !named || !finding->payment->faint;
    for (size_t i = 1; i < heard->count; i++) {
        const struct paid_case *payout = &heard->payouts[i];
        if (!payouts_are_alike(payout, heard->payouts) ||
            payout_distance(money, payout, payout->exact) <= 1)
            continue;
        if (!named || slip_fit(named, money, payout) == FIT_NO)
            return true;
        supported |= !payout_is_faint(money, payout);
    }
    return !supported;
}

void payouts_confirm(struct finding *finding, const struct tariff *tariff,
                     const struct paid_case *payouts, size_t count)
{
    const struct evidence heard = {tariff->money, payouts, count};
    const struct slip *slip = slip_of(&heard, false);
    if (!slip &&
        payouts_fit_other_rules(&finding->diagnosis, &finding->figures, tariff, payouts, count))
        return;
    if (!slip)
        slip = slip_of(&heard, true);
    if (slip)
        finding->diagnosis = slip->diagnosis;
    else if (is_refuted(&heard, finding))
        finding->diagnosis = payout_unexplained(tariff);
}

void payouts_explain(struct finding *finding, const struct tariff *tariff,
                     const struct paid_case *payouts, size_t count)
{
    payout_judge(finding, tariff, payouts);
    if (count > 1 && finding->severity != SEVERITY_DRIFT)
        payouts_confirm(finding, tariff, payouts, count);
}
