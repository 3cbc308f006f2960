#include "proofs/ladder/theorems.h"
#include "proofs/money/gains.h"
#include "ref/exact/factors.h"

/* The chance that the fall is after step n. */
/*@ logic real later{L}(struct ladder_mode *mode, integer n) = n > mode->steps ? 0.0 : reach(mode, n);
*/

bool ladder_chances_are_whole(const struct ladder_mode *mode)
{
    bool none_negative = true;
    mpq_t sum;
    mpq_t share;
    mpq_init(sum);
    mpq_init(share);
    //@ assert climbs(mode, 0);
    /*@ loop invariant 1 <= fall <= mode->steps + 2 && q_out(&sum[0]) && q_out(&share[0]);
        loop invariant later(mode, fall - 1) >= 0;
        loop invariant none_negative != 0 && Q(&sum[0]) == 1 - later(mode, fall - 1);
        loop assigns fall, none_negative, sum[0].q_handle, share[0].q_handle;
        loop variant mode->steps + 2 - fall; */
    for (unsigned fall = 1; fall <= mode->steps + 1; fall++) {
        //@ assert fall <= mode->steps ==> is_chance(&mode->safe[fall - 1]) && climbs(mode, fall);
        ladder_ref_fall_chance(mode, share, fall);
        if (mpq_sgn(share) < 0)
            none_negative = false;
        mpq_add(sum, sum, share);
    }
    bool whole = mpq_cmp_ui(sum, 1, 1) == 0;
    mpq_clear(sum);
    mpq_clear(share);
    return none_negative && whole;
}

/* The rest of a round that has started. */
/*@ requires at_table(money, mode, wallet, round, stake) && Q(stake) > 0;
    requires round->fall != 0 && round->climbed == 0 && comes_to(money, mode, Q(stake), stop);
    assigns FUNDS(wallet), *round;
    ensures L6_L7_L8_paid: is_wallet(wallet) && wealth_in(wallet) ==
      \old(wealth_in(wallet) + (round->fall > stop ? won_at(money, mode, Q(stake), stop) : 0.0)); */
static void climb(const struct money_ref *money, const struct ladder_mode *mode,
                  struct money_wallet *wallet, struct ladder_ref_round *round, mpq_srcptr stake,
                  unsigned stop)
{
    /*@ loop invariant taken <= stop && wallet_ok(money, wallet);
        loop invariant round_ok(money, mode, round, Q(stake));
        loop invariant round->fall != 0 ==> round->fall == \at(round->fall, Pre) &&
          round->climbed == taken && wealth_in(wallet) == wealth_in{Pre}(wallet);
        loop invariant round->fall == 0 ==> wealth_in(wallet) ==
          \at(wealth_in(wallet) + (round->fall > stop ? won_at(money, mode, Q(stake), stop) : 0.0), Pre);
        loop assigns taken, FUNDS(wallet), *round;
        loop variant stop - taken; */
    for (unsigned taken = 0; taken < stop && round->fall != 0; taken++) {
        //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
        //@ assert taken + 1 < stop ==> is_open{Pre}(money, mode, Q(stake), taken + 2);
        //@ assert taken + 1 < stop ==> is_open(money, mode, Q(stake), taken + 2);
        //@ assert won_at(money, mode, Q(stake), stop) == won_at{Pre}(money, mode, Q(stake), stop);
        ladder_ref_step(money, mode, wallet, round, stake);
    }
    //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
    //@ assert won_at(money, mode, Q(stake), stop) == won_at{Pre}(money, mode, Q(stake), stop);
    ladder_ref_collect(money, mode, wallet, round, stake);
}

/*@ requires ready(money, mode, wallet, stake) && comes_to(money, mode, Q(stake), stop);
    requires fall_chance(mode, fall) != 0 && q_out(gain);
    requires \separated(gain, wallet) && \separated(gain, stake);
    assigns gain->q_handle;
    ensures L5_paid: q_out(gain) &&
      Q(gain) == \old(fall > stop ? won_at(money, mode, Q(stake), stop) : 0.0); */
static void play(const struct money_ref *money, const struct ladder_mode *mode,
                 const struct money_wallet *wallet, mpq_srcptr stake, unsigned stop, unsigned fall,
                 mpq_ptr gain)
{
    struct money_wallet copy;
    struct ladder_ref_round round = {0, 0};
    borrow_wallet(&copy, wallet);
    //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
    //@ assert keeps_offer{Pre, Here}(money, Q{Pre}(stake));
    //@ assert offers_stake(money, Q(stake)) && is_open{Pre}(money, mode, Q(stake), 1);
    //@ assert is_open(money, mode, Q(stake), 1);
    //@ assert may_start(money, mode, &copy, &round, Q(stake), fall);
    ladder_ref_start(money, mode, &copy, &round, stake, fall);
    //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
    //@ assert won_at(money, mode, Q(stake), stop) == won_at{Pre}(money, mode, Q(stake), stop);
    //@ assert still_open{Pre, Here}(money, mode, Q(stake));
    //@ assert comes_to(money, mode, Q(stake), stop);
    climb(money, mode, &copy, &round, stake, stop);
    return_wallet(gain, &copy, wallet, stake);
}

void ladder_played_rtp(const struct money_ref *money, const struct ladder_mode *mode,
                       const struct money_wallet *wallet, mpq_srcptr stake, unsigned stop,
                       mpq_ptr out)
{
    mpq_t mean;
    mpq_t share;
    mpq_t gain;
    mpq_init(mean);
    mpq_init(share);
    mpq_init(gain);
    /*@ loop invariant 1 <= fall <= mode->steps + 2;
        loop invariant q_out(&mean[0]) && q_out(&share[0]) && q_out(&gain[0]);
        loop invariant Q(&mean[0]) == times(fall <= stop ? 0.0 : reach(mode, stop) - later(mode, fall - 1),
          won_at{Pre}(money, mode, Q{Pre}(stake), stop));
        loop assigns fall, mean[0].q_handle, share[0].q_handle, gain[0].q_handle;
        loop variant mode->steps + 2 - fall; */
    for (unsigned fall = 1; fall <= mode->steps + 1; fall++) {
        ladder_ref_fall_chance(mode, share, fall);
        //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
        //@ assert won_at(money, mode, Q(stake), stop) == won_at{Pre}(money, mode, Q(stake), stop);
        //@ assert still_open{Pre, Here}(money, mode, Q(stake));
        //@ assert keeps_offer{Pre, Here}(money, Q{Pre}(stake));
        //@ assert offers_stake(money, Q(stake));
        //@ assert ready(money, mode, wallet, stake);
        /*@ assert spreads(reach(mode, stop) - later(mode, fall - 1), fall_chance(mode, fall),
                           won_at{Pre}(money, mode, Q{Pre}(stake), stop)); */
        if (mpq_sgn(share) != 0)
            play(money, mode, wallet, stake, stop, fall, gain);
        exact_times(share, gain);
        /*@ assert Q(&share[0]) == (fall <= stop ? 0.0 :
              times(fall_chance(mode, fall), won_at{Pre}(money, mode, Q{Pre}(stake), stop))); */
        //@ assert fall_chance(mode, fall) == later(mode, fall - 1) - later(mode, fall);
        mpq_add(mean, mean, share);
    }
    exact_over(mean, stake);
    mpq_set(out, mean);
    mpq_clear(mean);
    mpq_clear(share);
    mpq_clear(gain);
}
