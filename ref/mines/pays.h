/* D22 and D23: the pay table, and the limits on picks. `picks` counts the safe picks made so far. */
#ifndef REF_MINES_PAYS_H
#define REF_MINES_PAYS_H

#include "ref/mines/types.h"

/* Whether the pay table's length and max_picks leave room for one more pick. */
/*@ requires \valid_read(ref) && hazards <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures D22_D23_pick_left: \result != 0 <==> allows_pick(ref, hazards, picks); */
bool mines_ref_allows_pick(const struct mines_ref *ref, unsigned hazards, unsigned picks);

/* The pay table's multiplier. Past the table's end, where no round gets, it is the last one. */
/*@ requires prices_ok(ref) && pays_ok(ref) && has_pays(ref) && hazards <= MINES_MAX_CELLS;
    requires q_out(out);
    assigns out->q_handle;
    ensures D22_multiplier: q_out(out) && Q(out) == \old(pay(ref, hazards, picks)); */
void mines_ref_pay(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, unsigned picks);

/* The value after one more pick, under a pay table. `out` may be `value`. */
/*@ requires prices_ok(ref) && pays_ok(ref) && has_pays(ref) && hazards <= MINES_MAX_CELLS;
    requires picks <= MINES_MAX_CELLS && q_out(out) && q_in(value);
    assigns out->q_handle;
    ensures D22_next_value: q_out(out) && Q(out) == \old(next_pay(ref, hazards, picks, Q(value))); */
void mines_ref_next_pay(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, unsigned picks,
                        mpq_srcptr value);

#endif
