#include "ref/mines/payout.h"

#include "ref/exact/exact.h"
#include "ref/mines/odds.h"

static int against_half(mpq_srcptr x, mpz_srcptr below)
{
    mpq_t rest;
    mpq_init(rest);
    mpq_set_z(rest, below);
    mpq_sub(rest, x, rest);
    int side = mpq_cmp_ui(rest, 1, 2);
    mpq_clear(rest);
    return side;
}

static void round_whole(mpq_ptr x, enum mines_rounding mode)
{
    mpz_t whole;
    mpz_init(whole);
    exact_floor(whole, x);
    if (mode == MINES_HALF_UP || mode == MINES_HALF_EVEN) {
        int side = against_half(x, whole);
        if (side > 0 || (side == 0 && (mode == MINES_HALF_UP || mpz_fdiv_ui(whole, 2) == 1)))
            mpz_add_ui(whole, whole, 1);
    }
    mpq_set_z(x, whole);
    mpz_clear(whole);
}

void mines_ref_round(mpq_ptr out, mpq_srcptr x, mpq_srcptr step, enum mines_rounding mode)
{
    mpq_div(out, x, step);
    round_whole(out, mode);
    mpq_mul(out, out, step);
}

static void clamp(const struct mines_ref *ref, mpq_ptr gross, mpq_srcptr stake)
{
    mpq_t cap;
    mpq_init(cap);
    mines_ref_cap(ref, cap, stake);
    if (mpq_cmp(gross, cap) > 0)
        mpq_set(gross, cap);
    mpq_clear(cap);
}

void mines_ref_gross(const struct mines_ref *ref, mpq_ptr out, mpq_srcptr stake, mpq_srcptr value)
{
    if (ref->rounds_multiplier) {
        mpq_div(out, value, stake);
        mines_ref_round(out, out, ref->multiplier_step, ref->multiplier_mode);
        mpq_mul(out, out, stake);
    } else {
        mpq_set(out, value);
    }
    if (ref->cap_mode == MINES_CAP_CLAMP)
        clamp(ref, out, stake);
}

void mines_ref_settle(const struct mines_ref *ref, mpq_ptr balance, mpq_ptr carry, mpq_srcptr gross)
{
    mpq_t paid;
    mpq_init(paid);
    mpq_add(carry, carry, gross);
    mines_ref_round(paid, carry, ref->unit, ref->settlement);
    mpq_add(balance, balance, paid);
    if (ref->settlement == MINES_CARRY)
        mpq_sub(carry, carry, paid);
    else
        mpq_set_ui(carry, 0, 1);
    mpq_clear(paid);
}
