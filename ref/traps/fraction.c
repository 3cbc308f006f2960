#define SHOW_EXACT
#define SHOW_SCALE
#define SHOW_DAMAGE
#include "ref/traps/fraction.h"

#include "ref/exact/exact.h"

void traps_ref_ratio(mpq_ptr out, int num, int den)
{
    exact_ratio(out, (uint64_t)num, (uint64_t)den);
}

void traps_ref_scale(mpq_ptr x, int num, int den)
{
    if (num == den)
        return;
    mpq_t factor;
    mpq_init(factor);
    traps_ref_ratio(factor, num, den);
    mpq_mul(x, x, factor);
    mpq_clear(factor);
}

/*@ requires q_in(x) && 0 <= Q(x) <= DAMAGE_BOUND + 1;
    assigns \nothing;
    ensures \result == \floor(Q(x)); */
static int whole_part(mpq_srcptr x)
{
    mpz_t whole;
    mpz_init(whole);
    exact_floor(whole, x);
    int result = (int)mpz_get_ui(whole);
    mpz_clear(whole);
    return result;
}

int traps_ref_round(mpq_srcptr x, int rounding)
{
    mpq_t raised;
    mpq_init(raised);
    traps_ref_ratio(raised, 1, 2);
    mpq_add(raised, raised, x);
    int up = whole_part(raised);
    int past_tie = mpq_cmp_ui(raised, (unsigned long)up, 1);
    mpq_clear(raised);
    return rounding == TRAPS_HALF_EVEN && past_tie == 0 && up % 2 != 0 ? up - 1 : up;
}
