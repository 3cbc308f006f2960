/* M3, M4, M5, M7, M9, D22 and D23 at any position: a hazard count on offer, revealed cells that
 * leave some layout consistent, a stake above 0 and the value reached. */
#ifndef REF_MINES_ODDS_H
#define REF_MINES_ODDS_H

#include "ref/mines/types.h"

/*@ requires prices_ok(ref) && q_out(out) && q_in(stake);
    assigns out->q_handle;
    ensures M3_opening_value: q_out(out) && Q(out) == \old(opening_value(ref, Q(stake))); */
void mines_ref_opening_value(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake);

/*@ requires q_out(out) && q_in(stake) && q_in(multiplier);
    assigns out->q_handle;
    ensures q_out(out) && Q(out) == \old(times(Q(multiplier), Q(stake))); */
void mines_ref_at_multiplier(mpq_ptr out, mpq_srcptr stake, mpq_srcptr multiplier);

/* The cap at this stake. It is 0 when the rules have none. */
/*@ requires prices_ok(ref) && q_out(out) && q_in(stake);
    assigns out->q_handle;
    ensures D10_D25_cap: q_out(out) && Q(out) == \old(cap_for(ref, Q(stake))); */
void mines_ref_cap(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake);

/* The safe probability p of a cell on the board. */
/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS && cell < ref->cells && q_out(out);
    requires weight(ref, hazards, revealed) > 0;
    assigns out->q_handle;
    ensures M4_safe_share: q_out(out) &&
      Q(out) == \old(over(weight(ref, hazards, with(revealed, cell)),
                          weight(ref, hazards, revealed))); */
void mines_ref_chance(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, uint64_t revealed,
                      unsigned cell);

/* value / p, or the pay table's next value, for a cell with p > 0. `out` may be `value`. */
/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && cell < ref->cells;
    requires weight(ref, hazards, revealed) > 0 && weight(ref, hazards, with(revealed, cell)) > 0;
    requires q_out(out) && q_in(value);
    assigns out->q_handle;
    ensures M5_D22_next_value:
      q_out(out) && Q(out) == \old(value_after(ref, hazards, revealed, Q(value), cell)); */
void mines_ref_value_after(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                           uint64_t revealed, mpq_srcptr value, unsigned cell);

/* value / stake with these cells revealed, before any rounding, minimum or cap. */
/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && weight(ref, hazards, revealed) > 0;
    requires q_out(out);
    assigns out->q_handle;
    ensures M5_D22_multiplier: q_out(out) && Q(out) == \old(multiplier(ref, hazards, revealed)); */
void mines_ref_multiplier(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                          uint64_t revealed);

/* The least safe weight at which value / p stays within a cap. `out` may be `cap`. */
/*@ requires q_out(out) && q_in(value) && q_in(cap) && Q(cap) > 0;
    assigns out->q_handle;
    ensures M7_least_weight:
      q_out(out) && Q(out) == \old(least_weight(Q(value), consistent, Q(cap))); */
void mines_ref_least_weight(mpq_ptr out, mpq_srcptr value, uint64_t consistent, mpq_srcptr cap);

/* Whether 0 < p < 1. Takes any cell. */
/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS;
    assigns \nothing;
    ensures D2_uncertain: \result != 0 <==> uncertain_at(ref, hazards, revealed, cell); */
bool mines_ref_uncertain_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            unsigned cell);

/* Takes any cell. */
/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && weight(ref, hazards, revealed) > 0;
    requires q_in(stake) && Q(stake) > 0 && q_in(value);
    assigns \nothing;
    ensures M7_D1_D4_D22_D23_open:
      \result != 0 <==> open_at(ref, hazards, revealed, Q(stake), Q(value), cell); */
bool mines_ref_open_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                       mpq_srcptr stake, mpq_srcptr value, unsigned cell);

/* Every open cell. Faster than asking about each. */
/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && weight(ref, hazards, revealed) > 0;
    requires q_in(stake) && Q(stake) > 0 && q_in(value);
    assigns \nothing;
    ensures M7_D1_open_cells: \forall integer c; is_cell(c) ==>
      (has(\result, c) <==> open_at(ref, hazards, revealed, Q(stake), Q(value), c)); */
uint64_t mines_ref_open_cells_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                                 mpq_srcptr stake, mpq_srcptr value);

/* Whether no open uncertain cell remains. */
/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS;
    requires q_in(stake) && Q(stake) > 0 && q_in(value);
    assigns \nothing;
    ensures M9_no_choice_left:
      \result != 0 <==> !has_a_choice(ref, hazards, revealed, Q(stake), Q(value)); */
bool mines_ref_must_bank_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            mpq_srcptr stake, mpq_srcptr value);

#endif
