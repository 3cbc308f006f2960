/* Claims that must not prove. If one does, the contracts contradict each other. */
// wp: -wp-steps 1000000
#include "ref/ladder/game.h"

/*@ requires at_table(money, mode, wallet, round, stake) && round_ok(money, mode, round, Q(stake));
    assigns FUNDS(wallet), *round;
    ensures false_a_step_ends_the_round: round->fall == 0; */
void take_one_step(const struct money_ref *money, const struct ladder_mode *mode,
                   struct money_wallet *wallet, struct ladder_ref_round *round, mpq_srcptr stake)
{
    ladder_ref_step(money, mode, wallet, round, stake);
}
