/* The arithmetic of odds.h. choices.c decides with it. */
#define SHOW_EXACT
#define SHOW_ODDS
#include "ref/mines/odds.h"

#include "ref/exact/exact.h"
#include "ref/mines/cells.h"
#include "ref/mines/support.h"

void mines_ref_opening_value(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake)
{
    mpq_mul(out, ref->rtp, stake);
}

void mines_ref_cap(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake)
{
    if (ref->cap_basis == MINES_CAP_MULTIPLE)
        mpq_mul(out, ref->cap, stake);
    else
        mpq_set(out, ref->cap);
}

void mines_ref_chance(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, uint64_t revealed,
                      unsigned cell)
{
    uint64_t consistent = mines_ref_weight(ref, hazards, revealed);
    uint64_t safe = mines_ref_weight(ref, hazards, mines_ref_with(revealed, cell));
    exact_ratio(out, safe, consistent);
}

void mines_ref_value_after(const struct mines_ref *ref, mpq_ptr out, unsigned hazards,
                           uint64_t revealed, mpq_srcptr value, unsigned cell)
{
    mpq_t p;
    mpq_init(p);
    mines_ref_chance(ref, p, hazards, revealed, cell);
    mpq_div(out, value, p);
    mpq_clear(p);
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
