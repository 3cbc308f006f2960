/* Claims that must not prove. If one does, the contracts contradict each other. */
// wp: -wp-steps 1000000
#include "ref/draw/game.h"

/*@ requires in_use(money, wallet) && valid_mode(mode) && q_in(stake) && \separated(wallet, stake);
    assigns FUNDS(wallet);
    ensures false_a_round_never_costs: wealth_in(wallet) >= \old(wealth_in(wallet)); */
void play_one_round(const struct money_ref *money, const struct draw_mode *mode,
                    struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                    uint64_t draw)
{
    draw_ref_play(money, mode, wallet, bet, stake, draw);
}
