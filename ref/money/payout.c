#include "ref/money/payout.h"

#include "ref/mines/odds.h"

/*@ requires prices_ok(ref) && q_out(gross) && q_in(stake);
    assigns gross->q_handle;
    ensures D24_minimum: q_out(gross) && Q(gross) == \old(after_minimum(ref, Q(stake), Q(gross))); */
static void raise_to_minimum(const struct mines_ref *ref, mpq_ptr gross, mpq_srcptr stake)
{
    if (!ref->has_min_multiplier)
        return;
    mpq_t least;
    mpq_init(least);
    mines_ref_at_multiplier(least, stake, ref->min_multiplier);
    if (mpq_cmp(gross, least) < 0)
        mpq_set(gross, least);
    mpq_clear(least);
}

/*@ requires prices_ok(ref) && q_out(gross) && q_in(stake);
    assigns gross->q_handle;
    ensures D10_clamp: q_out(gross) && Q(gross) == \old(after_clamp(ref, Q(stake), Q(gross))); */
static void clamp(const struct mines_ref *ref, mpq_ptr gross, mpq_srcptr stake)
{
    if (ref->cap_mode != MINES_CAP_CLAMP)
        return;
    mpq_t cap;
    mpq_init(cap);
    mines_ref_cap(ref, cap, stake);
    if (mpq_cmp(gross, cap) > 0)
        mpq_set(gross, cap);
    mpq_clear(cap);
}

void mines_ref_gross(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake, mpq_srcptr value)
{
    mpq_set(out, value);
    if (ref->rounds_multiplier)
        mines_ref_round_multiplier(out, stake, ref->multiplier_step, ref->multiplier_mode);
    raise_to_minimum(ref, out, stake);
    clamp(ref, out, stake);
}

void mines_ref_payout(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake,
                      mpq_srcptr multiplier)
{
    mines_ref_at_multiplier(out, stake, multiplier);
    mines_ref_gross(ref, out, stake, out);
    if (!ref->balance_shows_carry)
        mines_ref_round(out, out, ref->unit, ref->settlement);
}

void mines_ref_settle(const struct mines_ref *ref, mpq_ptr balance, mpq_ptr carry, mpq_srcptr gross)
{
    mpq_t coins;
    mpq_init(coins);
    mpq_add(carry, carry, gross);
    mines_ref_round(coins, carry, ref->unit, ref->settlement);
    mpq_add(balance, balance, coins);
    //@ assert adds_up(\at(Q(balance), Pre), Q(&coins[0]), Q(balance));
    if (ref->settlement == MINES_CARRY)
        mpq_sub(carry, carry, coins);
    else
        mpq_set_ui(carry, 0, 1);
    mpq_clear(coins);
}
