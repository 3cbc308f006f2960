/* For theorems that play one round many times over, each time from the same wallet. */
#ifndef PROOFS_MONEY_GAINS_H
#define PROOFS_MONEY_GAINS_H

#include "ref/money/wallet.h"
#include "ref/money/wins.h"

#ifdef __FRAMAC__
#include "spec/shares.acsl"
#endif

/* Asserting this shows the prover that a stake which was on offer still is. */
/*@ predicate keeps_offer{K, L}(struct money_ref *money, real stake) =
      offers_stake{K}(money, stake) && SAME(stakes_are_range) && SAME(stakes_have_no_max) &&
      SAME(stake_count) && SAME(unit[0].q_handle) && SAME(stake_step[0].q_handle) &&
      (\at(money->stakes_are_range, K) != 0 ==> SAME(stakes[0][0].q_handle) && SAME(stakes[1][0].q_handle)) &&
      \forall integer i; 0 <= i < \at(money->stake_count, K) ==> SAME(stakes[i][0].q_handle);

    lemma offers_are_kept{K, L}: \forall struct money_ref *money, real stake;
      keeps_offer{K, L}(money, stake) ==> offers_stake{L}(money, stake);
*/

/*@ requires \valid(copy) && is_wallet(wallet) && \separated(copy, wallet);
    assigns FUNDS(copy);
    ensures is_wallet(copy) && same_funds{Pre, Post}(wallet, copy); */
void borrow_wallet(struct money_wallet *copy, const struct money_wallet *wallet);

/* What the copy was paid, beyond the stake that it lost. It is cleared. */
/*@ requires q_out(out) && is_wallet(copy) && is_wallet(wallet) && q_in(stake);
    requires \separated(out, copy, wallet) && \separated(out, stake);
    assigns out->q_handle, FUNDS(copy);
    ensures q_out(out) && Q(out) == \old(wealth_in(copy) - wealth_in(wallet) + Q(stake)); */
void return_wallet(mpq_ptr out, struct money_wallet *copy, const struct money_wallet *wallet,
                   mpq_srcptr stake);

#endif
