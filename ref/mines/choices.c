/* Which cells are open, and whether any choice remains: the decisions of odds.h. */
#define SHOW_CHOICES
#include "ref/mines/cells.h"
#include "ref/mines/odds.h"
#include "ref/mines/pays.h"
#include "ref/mines/support.h"
#include "ref/money/stakes.h"

bool mines_ref_uncertain_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            unsigned cell)
{
    if (cell >= ref->cells)
        return false;
    uint64_t safe = mines_ref_weight(ref, hazards, mines_ref_with(revealed, cell));
    return 0 < safe && safe < mines_ref_weight(ref, hazards, revealed);
}

/*@ requires odds_ok(ref) && has_pays(ref) && hazards <= MINES_MAX_CELLS && picks <= MINES_MAX_CELLS;
    requires q_in(stake) && q_in(value);
    assigns \nothing;
    ensures M7_D22_within_cap:
      \result != 0 <==> within_cap(&ref->money, Q(stake), next_pay(ref, hazards, picks, Q(value))); */
static bool next_pay_fits(const struct mines_ref *ref, unsigned hazards, unsigned picks,
                          mpq_srcptr stake, mpq_srcptr value)
{
    mpq_t next;
    mpq_init(next);
    mines_ref_next_pay(ref, next, hazards, picks, value);
    bool fits = money_ref_within_cap(&ref->money, stake, next);
    mpq_clear(next);
    return fits;
}

/* What closes every cell at once. */
/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && q_in(stake) && q_in(value);
    assigns \nothing;
    ensures M7_D22_D23_may_pick:
      \result != 0 <==> may_pick(ref, hazards, revealed, Q(stake), Q(value)); */
static bool can_pick(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                     mpq_srcptr stake, mpq_srcptr value)
{
    unsigned picks = mines_ref_size(revealed, ref->cells);
    if (!mines_ref_allows_pick(ref, hazards, picks))
        return false;
    if (ref->pays == NULL || ref->money.cap_mode != MONEY_CAP_CLOSE)
        return true;
    return next_pay_fits(ref, hazards, picks, stake, value);
}

/*@ logic real threshold{L}(struct mines_ref *ref, integer consistent, real stake, real value) =
      closes_by_odds(ref) ? least_weight(value, consistent, cap_for(&ref->money, stake)) : 0.0;
*/

/* M7 for every cell at once: the safe weight that a cell needs in order to be open. */
/*@ requires prices_ok(ref) && q_out(least) && \separated(least, value);
    requires q_in(stake) && Q(stake) > 0 && q_in(value);
    assigns least->q_handle;
    ensures M7_D10_threshold:
      q_out(least) && Q(least) == \old(threshold(ref, consistent, Q(stake), Q(value))); */
static void set_threshold(const struct mines_ref *ref, mpq_ptr least, uint64_t consistent,
                          mpq_srcptr stake, mpq_srcptr value)
{
    if (ref->money.cap_mode == MONEY_CAP_CLOSE && ref->pays == NULL) {
        money_ref_cap(&ref->money, least, stake);
        mines_ref_least_weight(least, value, consistent, least);
    } else {
        mpq_set_ui(least, 0, 1);
    }
}

/*@ predicate reaches{L}(struct mines_ref *ref, integer k, integer revealed, real least, integer c) =
      0 <= c < ref->cells && !has(revealed, c) && weight(ref, k, with(revealed, c)) > 0 &&
      least <= weight(ref, k, with(revealed, c));
*/

/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS && q_in(least);
    assigns \nothing;
    ensures M7_D1_reaches_threshold:
      \result != 0 <==> reaches(ref, hazards, revealed, Q(least), cell); */
static bool reaches_threshold(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                              mpq_srcptr least, unsigned cell)
{
    if (cell >= ref->cells || mines_ref_has(revealed, cell))
        return false;
    uint64_t safe = mines_ref_weight(ref, hazards, mines_ref_with(revealed, cell));
    return safe > 0 && mpq_cmp_ui(least, safe, 1) <= 0;
}

/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && weight(ref, hazards, revealed) > 0;
    requires q_in(stake) && Q(stake) > 0 && q_in(value);
    assigns \nothing;
    ensures M7_D1_D4_open: \result != 0 <==>
      open_in(SUPPORT_OF(ref, hazards), LIMIT_OF(ref, Q(stake)), revealed, Q(value), cell); */
static bool odds_allow(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                       mpq_srcptr stake, mpq_srcptr value, unsigned cell)
{
    uint64_t consistent = mines_ref_weight(ref, hazards, revealed);
    mpq_t least;
    mpq_init(least);
    set_threshold(ref, least, consistent, stake, value);
    bool open = reaches_threshold(ref, hazards, revealed, least, cell);
    mpq_clear(least);
    return open;
}

bool mines_ref_open_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                       mpq_srcptr stake, mpq_srcptr value, unsigned cell)
{
    return can_pick(ref, hazards, revealed, stake, value) &&
           odds_allow(ref, hazards, revealed, stake, value, cell);
}

/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS && q_in(least);
    assigns \nothing;
    ensures \forall integer c; is_cell(c) ==>
      (has(\result, c) <==> reaches(ref, hazards, revealed, Q(least), c)); */
static uint64_t cells_reaching(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                               mpq_srcptr least)
{
    uint64_t open = 0;
    /*@ loop invariant cell <= ref->cells;
        loop invariant \forall integer c; is_cell(c) ==>
          (has(open, c) <==> c < cell && reaches(ref, hazards, revealed, Q(least), c));
        loop assigns cell, open;
        loop variant ref->cells - cell; */
    for (unsigned cell = 0; cell < ref->cells; cell++)
        if (reaches_threshold(ref, hazards, revealed, least, cell))
            open = mines_ref_with(open, cell);
    return open;
}

uint64_t mines_ref_open_cells_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                                 mpq_srcptr stake, mpq_srcptr value)
{
    if (!can_pick(ref, hazards, revealed, stake, value))
        return 0;
    uint64_t consistent = mines_ref_weight(ref, hazards, revealed);
    mpq_t least;
    mpq_init(least);
    set_threshold(ref, least, consistent, stake, value);
    uint64_t open = cells_reaching(ref, hazards, revealed, least);
    mpq_clear(least);
    return open;
}

bool mines_ref_must_bank_at(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                            mpq_srcptr stake, mpq_srcptr value)
{
    if (!can_pick(ref, hazards, revealed, stake, value))
        return true;
    /*@ loop invariant cell <= ref->cells;
        loop invariant M9_none_so_far: \forall integer c; 0 <= c < cell ==>
          !(open_in(SUPPORT_OF(ref, hazards), LIMIT_OF(ref, Q(stake)), revealed, Q(value), c) &&
            uncertain_in(SUPPORT_OF(ref, hazards), revealed, c));
        loop assigns cell;
        loop variant ref->cells - cell; */
    for (unsigned cell = 0; cell < ref->cells; cell++)
        if (!mines_ref_has(revealed, cell) &&
            mines_ref_uncertain_at(ref, hazards, revealed, cell) &&
            odds_allow(ref, hazards, revealed, stake, value, cell))
            return false;
    return true;
}
