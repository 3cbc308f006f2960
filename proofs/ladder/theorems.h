/* L10 to L12, as programs that call the shipped reference. */
#ifndef PROOFS_LADDER_THEOREMS_H
#define PROOFS_LADDER_THEOREMS_H

#include "ref/ladder/game.h"

#ifdef __FRAMAC__
#include "spec/shares.acsl"
#endif

/*@ predicate ready{L}(struct money_ref *money, struct ladder_mode *mode, struct money_wallet *wallet,
                       mpq_srcptr stake) =
      in_use(money, wallet) && valid_mode(mode) && q_in(stake) && Q(stake) > 0 &&
      may_stake(money, wallet, Q(stake));

    predicate still_open{K, L}(A_BET) = \forall integer step;
      is_open{K}(money, mode, stake, step) ==> is_open{L}(money, mode, stake, step);
*/

/* No chance is negative, and they sum to 1. */
/*@ requires valid_mode(mode);
    assigns \nothing;
    ensures L10_chances_sum_to_one: \result != 0; */
bool ladder_chances_are_whole(const struct ladder_mode *mode);

/* Plays a round on every fall, from any one wallet, and collects after `stop` steps. The mean of what
 * the wallet is paid, over the stake, is what ladder_ref_rtp reports. */
/*@ requires ready(money, mode, wallet, stake) && comes_to(money, mode, Q(stake), stop) && q_out(out);
    assigns out->q_handle;
    ensures L11_rtp_is_the_mean_paid: q_out(out) && Q(out) == \old(rtp_at(money, mode, Q(stake), stop)); */
void ladder_played_rtp(const struct money_ref *money, const struct ladder_mode *mode,
                       const struct money_wallet *wallet, mpq_srcptr stake, unsigned stop,
                       mpq_ptr out);

/* All that a player learns in a round is how many steps were safe. So a strategy is, for each k, the
 * chance `onward[k]` that it takes another step after k, up to a `top` where it or the game banks for
 * certain. Its coins know nothing of the fall, and may as well be tossed first: it is then a mixture
 * of the rounds that ladder_played_rtp plays. This is its RTP, if it does not stop before `step`. */
/*@ logic real rtp_from{L}(A_BET, struct amount *onward, integer top, integer step) =
      \let stopping = rtp_at(money, mode, stake, step);
      step >= top ? stopping : stopping +
        times(amount_of(&onward[step]), rtp_from(money, mode, stake, onward, top, step + 1) - stopping);
*/

/* Reports the best RTP or the worst, as ladder_ref_extreme_rtp does. No strategy passes it. */
/*@ requires terms_ok(money) && valid_mode(mode) && q_in(stake) && Q(stake) > 0 && q_out(out);
    requires is_open(money, mode, Q(stake), 1) && comes_to(money, mode, Q(stake), top);
    requires \forall integer k; 0 <= k < mode->steps ==> 0 <= amount_of(&onward[k]) <= 1;
    assigns out->q_handle;
    ensures L12_attained: Q(out) == rtp_at{Pre}(money, mode, \old(Q(stake)), \result);
    ensures L12_no_strategy_passes_it:
      !beats(best, \old(rtp_from(money, mode, Q(stake), onward, top, 1)), Q(out)); */
unsigned ladder_bound_strategy(const struct money_ref *money, const struct ladder_mode *mode,
                               mpq_ptr out, mpq_srcptr stake, bool best,
                               const struct amount *onward, unsigned top);

#endif
