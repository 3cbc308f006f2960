#include "ref/money/payout.h"

#include "ref/money/stakes.h"

/*@ requires terms_ok(money) && q_out(gross) && q_in(stake);
    assigns gross->q_handle;
    ensures D24_minimum: q_out(gross) &&
      Q(gross) == \old(after_minimum(money, Q(stake), Q(gross))); */
static void raise_to_minimum(const struct money_ref *money, mpq_ptr gross, mpq_srcptr stake)
{
    if (!money->has_min_multiplier)
        return;
    mpq_t least;
    mpq_init(least);
    money_ref_at_multiplier(least, stake, money->min_multiplier);
    if (mpq_cmp(gross, least) < 0)
        mpq_set(gross, least);
    mpq_clear(least);
}

/*@ requires terms_ok(money) && q_out(gross) && q_in(stake);
    assigns gross->q_handle;
    ensures D10_clamp: q_out(gross) && Q(gross) == \old(after_clamp(money, Q(stake), Q(gross))); */
static void clamp(const struct money_ref *money, mpq_ptr gross, mpq_srcptr stake)
{
    if (money->cap_mode != MONEY_CAP_CLAMP)
        return;
    mpq_t cap;
    mpq_init(cap);
    money_ref_cap(money, cap, stake);
    if (mpq_cmp(gross, cap) > 0)
        mpq_set(gross, cap);
    mpq_clear(cap);
}

void money_ref_gross(const struct money_ref *money, mpq_ptr out, mpq_srcptr stake, mpq_srcptr value)
{
    mpq_set(out, value);
    if (money->rounds_multiplier)
        money_ref_round_multiplier(out, stake, money->multiplier_step, money->multiplier_mode);
    raise_to_minimum(money, out, stake);
    clamp(money, out, stake);
}

void money_ref_payout(const struct money_ref *money, mpq_ptr out, mpq_srcptr stake,
                      mpq_srcptr multiplier)
{
    money_ref_at_multiplier(out, stake, multiplier);
    money_ref_gross(money, out, stake, out);
    if (!money->balance_shows_carry)
        money_ref_round(out, out, money->unit, money->settlement);
}

void money_ref_settle(const struct money_ref *money, mpq_ptr balance, mpq_ptr carry,
                      mpq_srcptr gross)
{
    mpq_t coins;
    mpq_init(coins);
    mpq_add(carry, carry, gross);
    money_ref_round(coins, carry, money->unit, money->settlement);
    mpq_add(balance, balance, coins);
    //@ assert adds_up(\at(Q(balance), Pre), Q(&coins[0]), Q(balance));
    if (money->settlement == MONEY_CARRY)
        mpq_sub(carry, carry, coins);
    else
        mpq_set_ui(carry, 0, 1);
    mpq_clear(coins);
}
