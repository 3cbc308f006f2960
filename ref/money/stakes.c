#define SHOW_EXACT
#include "ref/money/stakes.h"

#include "ref/exact/exact.h"

bool money_ref_offers_stake(const struct money_ref *money, mpq_srcptr stake)
{
    if (money->stakes_are_range)
        return mpq_cmp(money->stakes[0], stake) <= 0 &&
               (money->stakes_have_no_max || mpq_cmp(stake, money->stakes[1]) <= 0) &&
               exact_is_multiple(stake, money->unit) && exact_is_multiple(stake, money->stake_step);
    /*@ loop invariant i <= money->stake_count;
        loop invariant \forall integer j; 0 <= j < i ==> Q(&money->stakes[j][0]) != Q(stake);
        loop assigns i;
        loop variant money->stake_count - i; */
    for (size_t i = 0; i < money->stake_count; i++)
        if (mpq_cmp(money->stakes[i], stake) == 0)
            return true;
    return false;
}

void money_ref_at_multiplier(mpq_ptr out, mpq_srcptr stake, mpq_srcptr multiplier)
{
    mpq_mul(out, multiplier, stake);
}

void money_ref_cap(const struct money_ref *money, mpq_ptr out, mpq_srcptr stake)
{
    if (money->cap_basis == MONEY_CAP_MULTIPLE)
        money_ref_at_multiplier(out, stake, money->cap);
    else if (money->cap_basis == MONEY_CAP_PROFIT)
        mpq_add(out, money->cap, stake);
    else
        mpq_set(out, money->cap);
}

bool money_ref_within_cap(const struct money_ref *money, mpq_srcptr stake, mpq_srcptr value)
{
    if (money->cap_mode != MONEY_CAP_CLOSE)
        return true;
    mpq_t cap;
    mpq_init(cap);
    money_ref_cap(money, cap, stake);
    bool within = mpq_cmp(value, cap) <= 0;
    mpq_clear(cap);
    return within;
}
