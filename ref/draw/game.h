/* W9, W10 and W12: a round with a stake. Money is a loaded `struct money_ref`, and the only state
 * is a wallet. A stake must not be a field of that wallet. */
#ifndef REF_DRAW_GAME_H
#define REF_DRAW_GAME_H

#include "ref/draw/odds.h"
#include "ref/money/wins.h"

#ifdef __FRAMAC__
#include "spec/draw/game.acsl"
#endif

/* Whether the cap lets this bet be placed at this stake. */
/*@ requires terms_ok(money) && valid_bet(mode, bet) && q_in(stake);
    assigns \nothing;
    ensures W10_within_cap: \result != 0 <==> is_open(money, mode, bet, Q(stake)); */
bool draw_ref_is_open(const struct money_ref *money, const struct draw_mode *mode,
                      struct draw_bet bet, mpq_srcptr stake);

/* Takes any bet, stake and draw. */
/*@ requires in_use(money, wallet) && valid_mode(mode) && q_in(stake) && \separated(wallet, stake);
    assigns FUNDS(wallet);
    ensures invariant: wallet_ok(money, wallet);
    behavior accepted:
      assumes may_bet(wallet, money, mode, bet, Q(stake)) && can_draw(mode, bet, draw);
      ensures W9_pays: \result != 0 && wealth_in(wallet) == \old(wealth_in(wallet) - Q(stake) +
        won_at(money, mode, bet, Q(stake), outcome_of(mode, bet, draw)));
    behavior refused:
      assumes !may_bet(wallet, money, mode, bet, Q(stake)) || !can_draw(mode, bet, draw);
      ensures W10_refused: \result == 0 && same_funds{Pre, Post}(wallet, wallet);
    complete behaviors;
    disjoint behaviors; */
bool draw_ref_play(const struct money_ref *money, const struct draw_mode *mode,
                   struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                   uint64_t draw);

/*@ requires terms_ok(money) && valid_bet(mode, bet) && q_in(stake) && Q(stake) > 0 && q_out(out);
    assigns out->q_handle;
    ensures W12_rtp: q_out(out) &&
      Q(out) == \old(over(mean_to(money, mode, bet, Q(stake), mode->outcomes), Q(stake))); */
void draw_ref_rtp(const struct money_ref *money, const struct draw_mode *mode, mpq_ptr out,
                  struct draw_bet bet, mpq_srcptr stake);

#endif
