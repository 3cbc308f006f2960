#define SHOW_ROUNDING
#include "ref/money/rounding.h"

#include "ref/exact/exact.h"

/*@ requires q_in(x) && z_in(below);
    assigns \nothing;
    ensures \result < 0 <==> Q(x) - Z(below) < 0.5;
    ensures \result > 0 <==> Q(x) - Z(below) > 0.5; */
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

/*@ requires q_in(x) && z_in(below) && Z(below) == \floor(Q(x));
    assigns \nothing;
    ensures D12_D26_ties: to_whole(mode, Q(x)) == Z(below) + (\result != 0 ? 1 : 0); */
static bool rounds_up(mpq_srcptr x, mpz_srcptr below, enum money_rounding mode)
{
    if (mode == MONEY_CEILING)
        return mpq_cmp_z(x, below) > 0;
    if (mode != MONEY_HALF_UP && mode != MONEY_HALF_EVEN)
        return false;
    int side = against_half(x, below);
    if (side != 0)
        return side > 0;
    return mode == MONEY_HALF_UP || mpz_odd_p(below);
}

/*@ requires q_out(x);
    assigns x->q_handle;
    ensures D12_to_whole: q_out(x) && Q(x) == to_whole(mode, \old(Q(x))); */
static void round_to_whole(mpq_ptr x, enum money_rounding mode)
{
    mpz_t whole;
    mpz_init(whole);
    exact_floor(whole, x);
    if (rounds_up(x, whole, mode))
        mpz_add_ui(whole, whole, 1);
    mpq_set_z(x, whole);
    mpz_clear(whole);
}

void money_ref_round(mpq_ptr out, mpq_srcptr x, mpq_srcptr step, enum money_rounding mode)
{
    mpq_div(out, x, step);
    round_to_whole(out, mode);
    mpq_mul(out, out, step);
}

void money_ref_round_multiplier(mpq_ptr value, mpq_srcptr stake, mpq_srcptr step,
                                enum money_rounding mode)
{
    mpq_div(value, value, stake);
    money_ref_round(value, value, step, mode);
    mpq_mul(value, value, stake);
}
