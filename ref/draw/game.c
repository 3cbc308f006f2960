#include "ref/draw/game.h"

#include "ref/exact/factors.h"
#include "ref/money/wallet.h"

/*@ requires terms_ok(money) && valid_bet(mode, bet) && q_in(stake) && outcome < mode->outcomes;
    assigns \nothing;
    ensures W10_passes_cap: \result != 0 <==> \old(passes_cap(money, mode, bet, Q(stake), outcome)); */
static bool passes_cap(const struct money_ref *money, const struct draw_mode *mode,
                       struct draw_bet bet, mpq_srcptr stake, unsigned outcome)
{
    mpq_t figure;
    mpq_init(figure);
    draw_ref_multiplier(mode, figure, bet, outcome);
    //@ assert same_terms{Pre, Here}(money);
    bool passes = !money_ref_allows(money, stake, figure);
    if (passes) {
        draw_ref_chance(mode, figure, bet, outcome);
        passes = mpq_sgn(figure) != 0;
    }
    mpq_clear(figure);
    return passes;
}

bool draw_ref_is_open(const struct money_ref *money, const struct draw_mode *mode,
                      struct draw_bet bet, mpq_srcptr stake)
{
    if (money->cap_mode != MONEY_CAP_CLOSE)
        return true;
    /*@ loop invariant outcome <= mode->outcomes;
        loop invariant \forall integer k; 0 <= k < outcome ==> !passes_cap(money, mode, bet, Q(stake), k);
        loop assigns outcome;
        loop variant mode->outcomes - outcome; */
    for (unsigned outcome = 0; outcome < mode->outcomes; outcome++)
        if (passes_cap(money, mode, bet, stake, outcome))
            return false;
    return true;
}

/*@ requires terms_ok(money) && wallet_ok(money, wallet) && \separated(money, wallet);
    requires valid_bet(mode, bet) && q_in(stake) && Q(stake) > 0 && outcome < mode->outcomes;
    assigns FUNDS(wallet);
    ensures invariant: wallet_ok(money, wallet);
    ensures W9_pays:
      wealth_in(wallet) == \old(wealth_in(wallet) + won_at(money, mode, bet, Q(stake), outcome)); */
static void pay(const struct money_ref *money, const struct draw_mode *mode,
                struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                unsigned outcome)
{
    mpq_t multiple;
    mpq_init(multiple);
    draw_ref_multiplier(mode, multiple, bet, outcome);
    //@ assert same_terms{Pre, Here}(money);
    money_ref_win(money, wallet, stake, multiple);
    mpq_clear(multiple);
}

bool draw_ref_play(const struct money_ref *money, const struct draw_mode *mode,
                   struct money_wallet *wallet, struct draw_bet bet, mpq_srcptr stake,
                   uint64_t draw)
{
    if (!draw_ref_offers_bet(mode, bet) || !draw_ref_can_draw(mode, bet, draw) ||
        !draw_ref_is_open(money, mode, bet, stake) || !money_ref_take_stake(money, wallet, stake))
        return false;
    //@ assert same_terms{Pre, Here}(money);
    pay(money, mode, wallet, bet, stake, draw_ref_outcome(mode, bet, draw));
    return true;
}

/*@ requires terms_ok(money) && valid_bet(mode, bet) && q_in(stake) && Q(stake) > 0;
    requires outcome < mode->outcomes && q_out(mean);
    assigns mean->q_handle;
    ensures W12_term: q_out(mean) && Q(mean) ==
      \old(Q(mean) + times(chance(mode, bet, outcome), won_at(money, mode, bet, Q(stake), outcome))); */
static void add_outcome(const struct money_ref *money, const struct draw_mode *mode, mpq_ptr mean,
                        struct draw_bet bet, mpq_srcptr stake, unsigned outcome)
{
    mpq_t won;
    mpq_t share;
    mpq_init(won);
    mpq_init(share);
    draw_ref_multiplier(mode, won, bet, outcome);
    //@ assert same_terms{Pre, Here}(money);
    money_ref_winnings(money, won, stake);
    draw_ref_chance(mode, share, bet, outcome);
    exact_times(share, won);
    mpq_add(mean, mean, share);
    mpq_clear(won);
    mpq_clear(share);
}

void draw_ref_rtp(const struct money_ref *money, const struct draw_mode *mode, mpq_ptr out,
                  struct draw_bet bet, mpq_srcptr stake)
{
    mpq_t mean;
    mpq_init(mean);
    /*@ loop invariant outcome <= mode->outcomes && q_out(&mean[0]);
        loop invariant Q(&mean[0]) == mean_to{Pre}(money, mode, bet, Q{Pre}(stake), outcome);
        loop assigns outcome, mean[0].q_handle;
        loop variant mode->outcomes - outcome; */
    for (unsigned outcome = 0; outcome < mode->outcomes; outcome++) {
        //@ assert same_terms{Pre, Here}(money);
        add_outcome(money, mode, mean, bet, stake, outcome);
    }
    exact_over(mean, stake);
    mpq_set(out, mean);
    mpq_clear(mean);
}
