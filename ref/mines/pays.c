#define SHOW_ODDS
#define SHOW_PAYS
#include "ref/mines/pays.h"

#include "ref/exact/exact.h"

bool mines_ref_allows_pick(const struct mines_ref *ref, unsigned hazards, unsigned picks)
{
    if (ref->pays != NULL && picks >= ref->paid_picks[hazards])
        return false;
    return ref->max_picks[hazards] == 0 || picks < ref->max_picks[hazards];
}

void mines_ref_pay(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, unsigned picks)
{
    unsigned paid = picks < ref->paid_picks[hazards] ? picks : ref->paid_picks[hazards];
    //@ assert paid == 0 || is_pay(ref->pays, slot(hazards, paid));
    if (paid == 0)
        mpq_set(out, ref->rtp);
    else
        exact_from_amount(out, &ref->pays[MINES_PAY_AT(hazards, paid)]);
}

void mines_ref_next_pay(const struct mines_ref *ref, mpq_ptr out, unsigned hazards, unsigned picks,
                        mpq_srcptr value)
{
    mpq_t now;
    mpq_t next;
    mpq_init(now);
    mpq_init(next);
    mines_ref_pay(ref, now, hazards, picks);
    mines_ref_pay(ref, next, hazards, picks + 1);
    mpq_div(out, value, now);
    mpq_mul(out, next, out);
    mpq_clear(now);
    mpq_clear(next);
}
