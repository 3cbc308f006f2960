/* W11 and W12, as programs that call the shipped reference. */
#ifndef PROOFS_DRAW_THEOREMS_H
#define PROOFS_DRAW_THEOREMS_H

#include "ref/draw/game.h"

/* No chance is negative, and they sum to 1. */
/*@ requires valid_bet(mode, bet);
    assigns \nothing;
    ensures W11_chances_sum_to_one: \result != 0; */
bool draw_chances_are_whole(const struct draw_mode *mode, struct draw_bet bet);

/* Plays the bet on every draw, and so on every single roll of a range or a target, from any one
 * wallet. The mean of what the wallet is paid is the one that draw_ref_rtp divides by the stake. */
/*@ requires in_use(money, wallet) && valid_mode(mode) && q_in(stake) && Q(stake) > 0;
    requires may_bet(wallet, money, mode, bet, Q(stake)) && q_out(out);
    assigns out->q_handle;
    ensures W8_W12_rtp_is_the_mean_paid:
      q_out(out) && Q(out) == \old(mean_to(money, mode, bet, Q(stake), mode->outcomes)); */
void draw_played_mean(const struct money_ref *money, const struct draw_mode *mode,
                      const struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                      mpq_ptr out);

#endif
