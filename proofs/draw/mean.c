#include "proofs/draw/theorems.h"
#include "proofs/money/gains.h"
#include "ref/exact/factors.h"

#ifdef __FRAMAC__
#include "spec/draw/curve.acsl"
#endif

#define A_TABLE struct money_ref *money, struct draw_mode *mode, struct money_wallet *wallet

/*@ predicate ready{L}(A_TABLE, struct draw_bet bet, mpq_srcptr stake) =
      in_use(money, wallet) && valid_mode(mode) && q_in(stake) && Q(stake) > 0 &&
      may_bet(wallet, money, mode, bet, Q(stake));

    predicate still_within_cap{K, L}(A_STAKE) = \forall integer outcome;
      passes_cap{L}(money, mode, bet, stake, outcome) ==> passes_cap{K}(money, mode, bet, stake, outcome);

    logic integer winners_to{L}(A_BET, integer n) =
      \let inside = \min(\max(n, bet.lower), bet.upper) - bet.lower;
      mode->kind == DRAW_TARGET ? \min(n, quotient(mode, bet.target)) :
      bet.outside != 0 ? n - inside : inside;
*/

/* Plays one round, and adds what it paid times its share to the mean. */
/*@ requires ready(money, mode, wallet, bet, stake) && can_draw(mode, bet, draw);
    requires q_out(mean) && q_in(share);
    assigns mean->q_handle;
    ensures W9_paid: q_out(mean) && Q(mean) == \old(Q(mean) +
      times(Q(share), won_at(money, mode, bet, Q(stake), outcome_of(mode, bet, draw)))); */
static void add_round(const struct money_ref *money, const struct draw_mode *mode,
                      const struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                      uint64_t draw, mpq_ptr mean, mpq_srcptr share)
{
    struct money_wallet copy;
    mpq_t gain;
    mpq_t term;
    borrow_wallet(&copy, wallet);
    //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
    //@ assert keeps_offer{Pre, Here}(money, Q{Pre}(stake));
    //@ assert offers_stake(money, Q(stake));
    //@ assert still_within_cap{Pre, Here}(money, mode, bet, Q(stake));
    //@ assert is_open(money, mode, bet, Q(stake));
    //@ assert may_bet(&copy, money, mode, bet, Q(stake));
    draw_ref_play(money, mode, &copy, bet, stake, draw);
    mpq_init(gain);
    return_wallet(gain, &copy, wallet, stake);
    //@ assert Q(&gain[0]) == \at(won_at(money, mode, bet, Q(stake), outcome_of(mode, bet, draw)), Pre);
    mpq_init(term);
    mpq_set(term, share);
    exact_times(term, gain);
    mpq_add(mean, mean, term);
    mpq_clear(gain);
    mpq_clear(term);
}

/*@ requires ready(money, mode, wallet, bet, stake) && has_table(mode) && q_out(out);
    assigns out->q_handle;
    ensures W12_mean: q_out(out) && Q(out) == \old(mean_to(money, mode, bet, Q(stake), mode->outcomes)); */
static void mean_of_table(const struct money_ref *money, const struct draw_mode *mode,
                          const struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                          mpq_ptr out)
{
    mpq_t mean;
    mpq_t share;
    mpq_init(mean);
    mpq_init(share);
    /*@ loop invariant draw <= mode->outcomes && q_out(&mean[0]) && q_out(&share[0]);
        loop invariant Q(&mean[0]) == mean_to{Pre}(money, mode, bet, Q{Pre}(stake), draw);
        loop assigns draw, mean[0].q_handle, share[0].q_handle;
        loop variant mode->outcomes - draw; */
    for (unsigned draw = 0; draw < mode->outcomes; draw++) {
        draw_ref_chance(mode, share, bet, draw);
        //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
        //@ assert keeps_offer{Pre, Here}(money, Q{Pre}(stake));
        //@ assert offers_stake(money, Q(stake));
        //@ assert still_within_cap{Pre, Here}(money, mode, bet, Q(stake));
        //@ assert is_open(money, mode, bet, Q(stake));
        if (mpq_sgn(share) != 0)
            add_round(money, mode, wallet, bet, stake, draw, mean, share);
    }
    mpq_set(out, mean);
    mpq_clear(mean);
    mpq_clear(share);
}

/*@ requires valid_bet(mode, bet) && !has_table(mode) && roll < mode->rolls;
    assigns \nothing;
    ensures W8_one_more: winners_to(mode, bet, roll + 1) ==
      winners_to(mode, bet, roll) + (wins(mode, bet, roll) ? 1 : 0);
    ensures W8_class: winners_to(mode, bet, 0) == 0 &&
      winners_to(mode, bet, mode->rolls) == winners(mode, bet); */
static void know_the_roll(const struct draw_mode *mode, struct draw_bet bet, uint64_t roll)
{
    (void)mode;
    (void)bet;
    (void)roll;
    //@ assert grows(mode->least, bet.target, amount_of(&mode->step));
    /*@ assert mirrors(times(mode->rolls, amount_of(&mode->rtp)), amount_of(&mode->step), bet.target,
                       roll + 1); */
}

/*@ requires ready(money, mode, wallet, bet, stake) && !has_table(mode) && q_out(out);
    assigns out->q_handle;
    ensures W8_W12_mean: q_out(out) &&
      Q(out) == \old(times(chance(mode, bet, DRAW_WINS), won_at(money, mode, bet, Q(stake), DRAW_WINS))); */
static void mean_of_rolls(const struct money_ref *money, const struct draw_mode *mode,
                          const struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                          mpq_ptr out)
{
    mpq_t mean;
    mpq_t share;
    mpq_init(mean);
    mpq_init(share);
    exact_ratio(share, 1, mode->rolls);
    know_the_roll(mode, bet, 0);
    /*@ loop invariant roll <= mode->rolls && q_out(&mean[0]);
        loop invariant Q(&mean[0]) == times(over(winners_to(mode, bet, roll), mode->rolls),
          won_at{Pre}(money, mode, bet, Q{Pre}(stake), DRAW_WINS));
        loop assigns roll, mean[0].q_handle;
        loop variant mode->rolls - roll; */
    for (uint64_t roll = 0; roll < mode->rolls; roll++) {
        know_the_roll(mode, bet, roll);
        //@ assert same_terms{Pre, Here}(money) && Q(stake) == Q{Pre}(stake);
        //@ assert keeps_offer{Pre, Here}(money, Q{Pre}(stake));
        //@ assert offers_stake(money, Q(stake));
        //@ assert still_within_cap{Pre, Here}(money, mode, bet, Q(stake));
        //@ assert is_open(money, mode, bet, Q(stake));
        //@ assert divides(winners_to(mode, bet, roll), 1.0, mode->rolls);
        /*@ assert spreads(over(winners_to(mode, bet, roll), mode->rolls), over(1.0, mode->rolls),
                           won_at{Pre}(money, mode, bet, Q{Pre}(stake), DRAW_WINS)); */
        add_round(money, mode, wallet, bet, stake, roll, mean, share);
    }
    mpq_set(out, mean);
    mpq_clear(mean);
    mpq_clear(share);
}

void draw_played_mean(const struct money_ref *money, const struct draw_mode *mode,
                      const struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                      mpq_ptr out)
{
    //@ assert mean_to(money, mode, bet, Q(stake), 0) == 0;
    //@ assert !has_table(mode) ==> mean_to(money, mode, bet, Q(stake), 1) == 0;
    if (mode->kind == DRAW_RANGE || mode->kind == DRAW_TARGET)
        mean_of_rolls(money, mode, wallet, bet, stake, out);
    else
        mean_of_table(money, mode, wallet, bet, stake, out);
}
