/* L1 to L4, L11 and L12: what each step of a mode is worth. Money is a loaded `struct money_ref`. */
#ifndef REF_LADDER_ODDS_H
#define REF_LADDER_ODDS_H

#include "ref/money/wins.h"
#include "spec/ladder/rules.h"

#ifdef __FRAMAC__
#include "spec/ladder/odds.acsl"
#endif

/* The chance that the first `step` steps are safe, which is 1 for none. */
/*@ requires valid_mode(mode) && step <= mode->steps && q_out(out);
    assigns out->q_handle;
    ensures L1_reach: q_out(out) && Q(out) == reach(mode, step) > 0; */
void ladder_ref_reach(const struct ladder_mode *mode, mpq_ptr out, unsigned step);

/* Takes any fall. One that is off the ladder has chance 0. */
/*@ requires valid_mode(mode) && q_out(out);
    assigns out->q_handle;
    ensures L2_chance: q_out(out) && Q(out) == fall_chance(mode, fall); */
void ladder_ref_fall_chance(const struct ladder_mode *mode, mpq_ptr out, unsigned fall);

/*@ requires valid_mode(mode) && 1 <= step <= mode->steps && q_out(out);
    assigns out->q_handle;
    ensures L3_multiplier: q_out(out) && Q(out) == multiplier(mode, step) > 0; */
void ladder_ref_multiplier(const struct ladder_mode *mode, mpq_ptr out, unsigned step);

/* Takes any step from 1. A round comes to a step only if those before it are open too. */
/*@ requires terms_ok(money) && valid_mode(mode) && q_in(stake) && step >= 1;
    assigns \nothing;
    ensures L4_open: \result != 0 <==> \old(is_open(money, mode, Q(stake), step)); */
bool ladder_ref_is_open(const struct money_ref *money, const struct ladder_mode *mode,
                        mpq_srcptr stake, unsigned step);

/* Of collecting after `step` safe steps. */
/*@ requires terms_ok(money) && valid_mode(mode) && 1 <= step <= mode->steps;
    requires q_in(stake) && Q(stake) > 0 && q_out(out);
    assigns out->q_handle;
    ensures L11_rtp: q_out(out) && Q(out) == \old(rtp_at(money, mode, Q(stake), step)); */
void ladder_ref_rtp(const struct money_ref *money, const struct ladder_mode *mode, mpq_ptr out,
                    mpq_srcptr stake, unsigned step);

/* The best RTP of any strategy, or the worst, for a stake at which step 1 is open. Returns the first
 * step at which collecting gives it. */
/*@ requires terms_ok(money) && valid_mode(mode) && q_in(stake) && Q(stake) > 0 && q_out(out);
    requires is_open(money, mode, Q(stake), 1);
    assigns out->q_handle;
    ensures L12_attained: q_out(out) && comes_to{Pre}(money, mode, \old(Q(stake)), \result) &&
      Q(out) == rtp_at{Pre}(money, mode, \old(Q(stake)), \result);
    ensures L12_bound: \forall integer step; \old(comes_to(money, mode, Q(stake), step)) ==>
      !beats(best, \old(rtp_at(money, mode, Q(stake), step)), Q(out)); */
unsigned ladder_ref_extreme_rtp(const struct money_ref *money, const struct ladder_mode *mode,
                                mpq_ptr out, mpq_srcptr stake, bool best);

#endif
