/* M16, as a program: the mean gross return of a strategy, over every layout. */
#ifndef PROOFS_MINES_FAIRNESS_H
#define PROOFS_MINES_FAIRNESS_H

#include "proofs/mines/round.h"

/* Plays any_strategy once on each layout of the support, through the shipped commands, and takes the
 * mean of what is banked, by weight. */
/*@ requires loaded(ref) && q_in(stake) && playable(ref, hazards, Q(stake));
    requires D16_D22_covered: covered(ref, hazards, Q(stake));
    requires q_out(mean) && Q(mean) == 0 && \separated(mean, ref) && \separated(mean, stake);
    assigns mean->q_handle;
    ensures M16_every_strategy_returns_the_rtp: Q(mean) == \old(times(rtp_of(ref), Q(stake))); */
void expected_return(const struct mines_ref *ref, mpq_ptr mean, unsigned hazards, mpq_srcptr stake);

#endif
