/* Money for a game that deals in multipliers. A multiplier of 0 is a loss, and pays nothing. */
#ifndef REF_MONEY_WINS_H
#define REF_MONEY_WINS_H

#include "ref/money/types.h"

#ifdef __FRAMAC__
#include "spec/money/wins.acsl"
#endif

/* Whether a game may offer a win at this multiplier. Only a closing cap forbids one. */
/*@ requires terms_ok(money) && q_in(stake) && q_in(multiplier);
    assigns \nothing;
    ensures M7_D10_allows: \result != 0 <==> allows(money, Q(stake), Q(multiplier)); */
bool money_ref_allows(const struct money_ref *money, mpq_srcptr stake, mpq_srcptr multiplier);

/* Turns a multiplier into what it pays, with what goes to the carry. */
/*@ requires terms_ok(money) && q_out(amount) && Q(amount) >= 0 && q_in(stake) && Q(stake) > 0;
    requires \separated(amount, money) && \separated(amount, stake);
    assigns amount->q_handle;
    ensures D11_D12_winnings: q_out(amount) &&
      Q(amount) == \old(winnings(money, Q(stake), Q(amount))); */
void money_ref_winnings(const struct money_ref *money, mpq_ptr amount, mpq_srcptr stake);

/*@ requires terms_ok(money) && wallet_ok(money, wallet) && \separated(money, wallet);
    requires q_in(stake) && Q(stake) > 0 && q_in(multiplier) && Q(multiplier) >= 0;
    assigns FUNDS(wallet);
    ensures invariant: wallet_ok(money, wallet);
    ensures M10_D11_wins:
      wealth_in(wallet) == \old(wealth_in(wallet) + winnings(money, Q(stake), Q(multiplier))); */
void money_ref_win(const struct money_ref *money, struct money_wallet *wallet, mpq_srcptr stake,
                   mpq_srcptr multiplier);

#endif
