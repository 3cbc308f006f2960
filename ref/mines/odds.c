/* The arithmetic of odds.h. choices.c decides with it. */
#define SHOW_EXACT
#define SHOW_ODDS
#include "ref/mines/odds.h"

#include "ref/exact/exact.h"
#include "ref/mines/cells.h"
#include "ref/mines/pays.h"
#include "ref/mines/support.h"

void mines_ref_opening_value(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake)
{
    mpq_mul(out, ref->rtp, stake);
}

void mines_ref_chance(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, uint64_t revealed,
                      unsigned cell)
{
    uint64_t consistent = mines_ref_weight(ref, hazards, revealed);
    uint64_t safe = mines_ref_weight(ref, hazards, mines_ref_with(revealed, cell));
    exact_ratio(out, safe, consistent);
}

/*@ requires support_ok(ref) && hazards <= MINES_MAX_CELLS && cell < ref->cells;
    requires weight(ref, hazards, revealed) > 0 && weight(ref, hazards, with(revealed, cell)) > 0;
    requires q_out(out) && q_in(value);
    assigns out->q_handle;
    ensures M5_value_over_p:
      q_out(out) && Q(out) == \old(after_in(SUPPORT_OF(ref, hazards), revealed, Q(value), cell)); */
static void divide_by_chance(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                             uint64_t revealed, mpq_srcptr value, unsigned cell)
{
    mpq_t p;
    mpq_init(p);
    mines_ref_chance(ref, p, hazards, revealed, cell);
    mpq_div(out, value, p);
    mpq_clear(p);
}

void mines_ref_value_after(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                           uint64_t revealed, mpq_srcptr value, unsigned cell)
{
    if (ref->pays != NULL)
        mines_ref_next_pay(ref, out, hazards, mines_ref_size(revealed, ref->cells), value);
    else
        divide_by_chance(ref, out, hazards, revealed, value, cell);
}

/*@ requires q_out(out) && q_in(rtp) && left > 0;
    assigns out->q_handle;
    ensures M16_rtp_over_odds: q_out(out) && Q(out) == \old(fair_value(Q(rtp), all, left)); */
static void fair_multiplier(mpq_ptr out, mpq_srcptr rtp, uint64_t all, uint64_t left)
{
    mpq_t odds;
    mpq_init(odds);
    exact_ratio(odds, all, left);
    mpq_mul(out, rtp, odds);
    mpq_clear(odds);
}

void mines_ref_multiplier(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                          uint64_t revealed)
{
    if (ref->pays != NULL) {
        mines_ref_pay(ref, out, hazards, mines_ref_size(revealed, ref->cells));
        return;
    }
    uint64_t all = mines_ref_weight(ref, hazards, 0);
    fair_multiplier(out, ref->rtp, all, mines_ref_weight(ref, hazards, revealed));
}

void mines_ref_least_weight(mpq_ptr out, mpq_srcptr value, uint64_t consistent, mpq_srcptr cap)
{
    mpq_t product;
    mpq_init(product);
    mpq_set_ui(product, consistent, 1);
    mpq_mul(product, product, value);
    mpq_div(out, product, cap);
    mpq_clear(product);
}
