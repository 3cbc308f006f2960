/* Which stakes may be placed (D5, D21), and the cap on each (D10, D25). */
#include "engine/money/money.h"

/*@ requires has_stakes(money) && money->rules.stakes_are_range != 0 && units_ok(stake);
    assigns \nothing;
    exits \false;
    ensures \result != 0 ==> units_of(stake) > 0; */
static bool is_in_range(const struct money_engine *money, const struct money_units *stake)
{
    if (money->rules.has_stake_step && !money_units_are_multiple(stake, &money->stake_step))
        return false;
    return money_units_compare(stake, &money->stakes[0]) >= 0 &&
           (money->rules.stakes_have_no_max || money_units_compare(stake, &money->stakes[1]) <= 0);
}

/*@ requires has_stakes(money) && units_ok(stake);
    assigns \nothing;
    exits \false;
    ensures \result != 0 ==> units_of(stake) > 0; */
static bool is_offered(const struct money_engine *money, const struct money_units *stake)
{
    if (money->rules.stakes_are_range)
        return is_in_range(money, stake);
    /*@ loop invariant i <= money->rules.stake_count;
        loop assigns i;
        loop variant money->rules.stake_count - i; */
    for (size_t i = 0; i < money->rules.stake_count; i++)
        if (money_units_compare(stake, &money->stakes[i]) == 0)
            return true;
    return false;
}

/*@ requires terms_are_estimated(money) && money->rules.cap_mode != MONEY_CAP_NONE;
    requires \exists real x; is_stake(stake, x);
    assigns \nothing;
    exits \false;
    ensures D10_D25_cap: \forall real x; is_stake(stake, x) ==>
      is_threshold(\result, cap_on(money, x)); */
static double estimate_cap(const struct money_engine *money, double stake)
{
    double cap = money->cap.estimate;
    /*@ assert \let exact = fraction_of(&money->cap.exact); \forall real x; is_stake(stake, x) ==>
          (money->rules.cap_basis == MONEY_CAP_MULTIPLE
            ? is_threshold(\mul_double(cap, stake), times(exact, x))
            : is_threshold(\add_double(cap, stake), exact + x)); */
    if (money->rules.cap_basis == MONEY_CAP_MULTIPLE)
        return cap * stake;
    return money->rules.cap_basis == MONEY_CAP_PROFIT ? cap + stake : cap;
}

/* A stake is a quotient of two amounts, and so has twice their words at most. */
/*@ requires terms_are_estimated(money) && \valid(stake) && \separated(stake, money);
    requires is_some(&stake->units);
    assigns stake->estimate, stake->cap;
    exits \old(stake->units.size) > 2 * AMOUNT_WORDS;
    ensures stake_is_estimated(money, stake); */
static void estimate_stake(const struct money_engine *money, struct money_stake *stake)
{
    WIDE_REQUIRE(stake->units.size <= 2 * AMOUNT_WORDS);
    //@ assert units_spelled(&stake->units) && is_low_place(stake->units.size);
    double estimate = words_estimate(stake->units.word, stake->units.size);
    //@ assert is_stake(estimate, units_of(&stake->units));
    stake->cap = money->rules.cap_mode == MONEY_CAP_NONE ? 0 : estimate_cap(money, estimate);
    stake->estimate = estimate;
}

bool money_engine_read_stake(const struct money_engine *money, struct money_stake *stake,
                             const struct money_engine_wallet *wallet, const struct amount *amount)
{
    if (!money_units_count(&stake->units, amount, &money->rules.unit) ||
        !is_offered(money, &stake->units))
        return false;
    estimate_stake(money, stake);
    return money_units_compare(&stake->units, &wallet->balance) <= 0;
}

void money_engine_cap_multiplier(const struct money_engine *money, struct wide_fraction *out)
{
    wide_copy(&out->num, &money->cap.exact.num);
    wide_copy(&out->den, &money->cap.exact.den);
    if (money->rules.cap_basis == MONEY_CAP_MULTIPLE)
        return;
    const struct money_units *smallest = &money->stakes[0];
    for (size_t i = 1; i < money->rules.stake_count; i++)
        if (money_units_compare(&money->stakes[i], smallest) < 0)
            smallest = &money->stakes[i];
    struct wide stake;
    money_units_widen(&stake, smallest);
    wide_multiply(&out->den, &out->den, &stake);
    if (money->rules.cap_basis == MONEY_CAP_PROFIT)
        wide_add(&out->num, &out->num, &out->den);
}
