/* What a cap and a minimum promise of each payout. The ledger shows that the wallet meets these
 * premises after any play. */
#include "ref/money/wallet.h"

/*@ check lemma M7_D4_the_carry_adds_less_than_a_unit{L}:
      \forall struct money_ref *money, real stake, value, carry;
        terms_ok(money) && pays_in_full(money) && carry_ok(money, carry) &&
        value <= cap_for(money, stake) ==>
        paid(money, carry, gross_for(money, stake, value)) < cap_for(money, stake) + unit_of(money);

    check lemma D10_D24_nothing_passes_a_clamp{L}: \forall struct money_ref *money, real stake, value;
      money->cap_mode == MONEY_CAP_CLAMP ==> gross_for(money, stake, value) <= cap_for(money, stake);

    check lemma D24_only_a_clamp_pays_under_the_minimum{L}:
      \forall struct money_ref *money, real stake, value; money->has_min_multiplier != 0 ==>
        gross_for(money, stake, value) >= times(Q(&money->min_multiplier[0]), stake) ||
        (money->cap_mode == MONEY_CAP_CLAMP &&
          gross_for(money, stake, value) == cap_for(money, stake));
*/

/* A closing cap looks at the unrounded value, so it does not bound a multiplier that is then
 * rounded or raised. */
/*@ requires in_use(money, wallet) && q_in(stake) && Q(stake) > 0 && q_in(value) && Q(value) >= 0;
    requires within_cap(money, Q(stake), Q(value));
    requires money->cap_mode != MONEY_CAP_CLAMP ==> money->cap_mode == MONEY_CAP_CLOSE &&
      money->rounds_multiplier == 0 && money->has_min_multiplier == 0;
    assigns FUNDS(wallet);
    ensures D10_D12_the_cap_holds_to_a_unit:
      balance_in(wallet) < \old(balance_in(wallet) + cap_for(money, Q(stake)) + unit_of(money)); */
void bank_under_a_cap(const struct money_ref *money, struct money_wallet *wallet, mpq_srcptr stake,
                      mpq_srcptr value)
{
    money_ref_bank(money, wallet, stake, value);
}
