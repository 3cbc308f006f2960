#include "ref/ladder/odds.h"

#include "ref/exact/factors.h"

void ladder_ref_reach(const struct ladder_mode *mode, mpq_ptr out, unsigned step)
{
    mpq_set_ui(out, 1, 1);
    //@ assert climbs(mode, 0);
    /*@ loop invariant i <= step && q_out(out) && Q(out) == reach(mode, i) > 0;
        loop assigns i, out->q_handle;
        loop variant step - i; */
    for (unsigned i = 0; i < step; i++) {
        //@ assert climbs(mode, i + 1);
        exact_times_amount(out, &mode->safe[i]);
    }
}

void ladder_ref_fall_chance(const struct ladder_mode *mode, mpq_ptr out, unsigned fall)
{
    if (fall == 0 || fall > mode->steps + 1) {
        mpq_set_ui(out, 0, 1);
        return;
    }
    mpq_t past;
    mpq_init(past);
    if (fall <= mode->steps)
        ladder_ref_reach(mode, past, fall);
    ladder_ref_reach(mode, out, fall - 1);
    mpq_sub(out, out, past);
    mpq_clear(past);
}

void ladder_ref_multiplier(const struct ladder_mode *mode, mpq_ptr out, unsigned step)
{
    if (mode->has_pays) {
        exact_from_amount(out, &mode->pays[step - 1]);
        return;
    }
    mpq_t factor;
    mpq_init(factor);
    exact_from_amount(out, &mode->rtp);
    exact_from_amount(factor, &mode->step_rtp);
    exact_times_power(out, factor, step);
    ladder_ref_reach(mode, factor, step);
    exact_over(out, factor);
    mpq_clear(factor);
}

bool ladder_ref_is_open(const struct money_ref *money, const struct ladder_mode *mode,
                        mpq_srcptr stake, unsigned step)
{
    if (step > mode->steps)
        return false;
    mpq_t multiple;
    mpq_init(multiple);
    ladder_ref_multiplier(mode, multiple, step);
    //@ assert same_terms{Pre, Here}(money);
    bool open = money_ref_allows(money, stake, multiple);
    mpq_clear(multiple);
    return open;
}

void ladder_ref_rtp(const struct money_ref *money, const struct ladder_mode *mode, mpq_ptr out,
                    mpq_srcptr stake, unsigned step)
{
    mpq_t won;
    mpq_t mean;
    mpq_init(won);
    mpq_init(mean);
    ladder_ref_multiplier(mode, won, step);
    //@ assert same_terms{Pre, Here}(money);
    money_ref_winnings(money, won, stake);
    ladder_ref_reach(mode, mean, step);
    exact_times(mean, won);
    exact_over(mean, stake);
    mpq_set(out, mean);
    mpq_clear(won);
    mpq_clear(mean);
}

unsigned ladder_ref_extreme_rtp(const struct money_ref *money, const struct ladder_mode *mode,
                                mpq_ptr out, mpq_srcptr stake, bool best)
{
    unsigned found = 1;
    unsigned step = 2;
    mpq_t record;
    mpq_t rtp;
    mpq_init(record);
    mpq_init(rtp);
    //@ assert same_terms{Pre, Here}(money);
    ladder_ref_rtp(money, mode, record, stake, 1);
    /*@ loop invariant 1 <= found < step && comes_to{Pre}(money, mode, Q{Pre}(stake), step - 1);
        loop invariant q_out(&rtp[0]) && q_out(&record[0]);
        loop invariant same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
        loop invariant Q(&record[0]) == rtp_at{Pre}(money, mode, Q{Pre}(stake), found);
        loop invariant \forall integer k; 1 <= k < step ==>
          !beats(best, rtp_at{Pre}(money, mode, Q{Pre}(stake), k), Q(&record[0]));
        loop assigns step, found, rtp[0].q_handle, record[0].q_handle;
        loop variant mode->steps + 1 - step; */
    for (; ladder_ref_is_open(money, mode, stake, step); step++) {
        //@ assert is_open{Pre}(money, mode, Q{Pre}(stake), step);
        //@ assert rtp_at(money, mode, Q(stake), step) == rtp_at{Pre}(money, mode, Q(stake), step);
        ladder_ref_rtp(money, mode, rtp, stake, step);
        if (best ? mpq_cmp(rtp, record) > 0 : mpq_cmp(rtp, record) < 0) {
            mpq_set(record, rtp);
            found = step;
        }
    }
    //@ assert !is_open{Pre}(money, mode, Q{Pre}(stake), step);
    mpq_set(out, record);
    mpq_clear(record);
    mpq_clear(rtp);
    return found;
}
