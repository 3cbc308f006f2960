/* M10, M11, D11, D12, D24 and D26: from a banked value to coins. */
#ifndef REF_MONEY_PAYOUT_H
#define REF_MONEY_PAYOUT_H

#include "ref/money/rounding.h"
#include "ref/money/types.h"

/* The return for a value, after multiplier rounding, the minimum and a clamp. `out` may be
 * `value`. */
/*@ requires terms_ok(money) && q_out(out) && \separated(out, money) && \separated(out, stake);
    requires q_in(stake) && Q(stake) > 0 && q_in(value) && Q(value) >= 0;
    assigns out->q_handle;
    ensures D11_D24_round_raise_clamp: Q(out) == \old(gross_for(money, Q(stake), Q(value)));
    ensures q_out(out) && Q(out) >= 0; */
void money_ref_gross(const struct money_ref *money, mpq_ptr out, mpq_srcptr stake,
                     mpq_srcptr value);

/* What banking a stake at an exact multiplier adds to the shown balance of a wallet with no carry.
 * `out` may be `multiplier`. */
/*@ requires terms_ok(money) && q_out(out) && \separated(out, money) && \separated(out, stake);
    requires q_in(stake) && Q(stake) > 0 && q_in(multiplier) && Q(multiplier) >= 0;
    assigns out->q_handle;
    ensures D11_D12_D26_payout: q_out(out) &&
      Q(out) == \old(payout(money, Q(stake), Q(multiplier))); */
void money_ref_payout(const struct money_ref *money, mpq_ptr out, mpq_srcptr stake,
                      mpq_srcptr multiplier);

/* Adds what a return pays to `balance`, and updates `carry`. The three are distinct. */
/*@ requires terms_ok(money) && q_out(balance) && q_out(carry) && q_in(gross);
    requires \separated(money, balance, carry) && carry_ok(money, Q(carry)) && Q(gross) >= 0;
    assigns balance->q_handle, carry->q_handle;
    ensures q_out(balance) && q_out(carry);
    ensures M10_D12_paid: Q(balance) == \old(Q(balance) + paid(money, Q(carry), Q(gross)));
    ensures M10_D12_carry: Q(carry) == \old(carry_after(money, Q(carry), Q(gross)));
    ensures M10_carry_below_one_unit: carry_ok(money, Q(carry));
    ensures M10_money_conserved: money->settlement == MONEY_CARRY ==>
      Q(balance) + Q(carry) == \old(Q(balance) + Q(carry) + Q(gross));
    ensures M11_zero_keeps_carry: \old(Q(gross)) == 0 ==>
      Q(carry) == \old(Q(carry)) && Q(balance) == \old(Q(balance));
    ensures D13_whole_units:
      \old(is_balance(Q(balance), unit_of(money))) ==> is_balance(Q(balance), unit_of(money)); */
void money_ref_settle(const struct money_ref *money, mpq_ptr balance, mpq_ptr carry,
                      mpq_srcptr gross);

#endif
