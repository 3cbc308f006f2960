/* M1, M7, D10, D21 and D25: the stakes on offer, and the cap at each. */
#ifndef REF_MONEY_STAKES_H
#define REF_MONEY_STAKES_H

#include "ref/money/types.h"

/* Takes any amount. */
/*@ requires terms_ok(money) && stakes_ok(money) && q_in(stake);
    assigns \nothing;
    ensures M1_D21_stakes: \result != 0 <==> offers_stake(money, Q(stake));
    ensures \result != 0 ==> is_stake(money, Q(stake)); */
bool money_ref_offers_stake(const struct money_ref *money, mpq_srcptr stake);

/*@ requires q_out(out) && q_in(stake) && q_in(multiplier);
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == \old(times(Q(multiplier), Q(stake))); */
void money_ref_at_multiplier(mpq_ptr out, mpq_srcptr stake, mpq_srcptr multiplier);

/* The cap at this stake. It is 0 when the rules have none. */
/*@ requires terms_ok(money) && q_out(out) && q_in(stake);
    assigns out->q_handle;
    ensures D10_D25_cap: q_out(out) && Q(out) == \old(cap_for(money, Q(stake))); */
void money_ref_cap(const struct money_ref *money, mpq_ptr out, mpq_srcptr stake);

/* Whether a game may offer a choice that leads to this value. Only a closing cap forbids one. */
/*@ requires terms_ok(money) && q_in(stake) && q_in(value);
    assigns \nothing;
    ensures M7_D10_within_cap: \result != 0 <==> within_cap(money, Q(stake), Q(value)); */
bool money_ref_within_cap(const struct money_ref *money, mpq_srcptr stake, mpq_srcptr value);

#endif
