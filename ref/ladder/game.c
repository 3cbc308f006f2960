#include "ref/ladder/game.h"

#include "ref/money/wallet.h"

/*@ requires valid_mode(mode);
    assigns \nothing;
    ensures L5_can_happen: \result != 0 <==> fall_chance(mode, fall) != 0; */
static bool can_fall(const struct ladder_mode *mode, unsigned fall)
{
    mpq_t chance;
    mpq_init(chance);
    ladder_ref_fall_chance(mode, chance, fall);
    bool possible = mpq_sgn(chance) != 0;
    mpq_clear(chance);
    return possible;
}

bool ladder_ref_start(const struct money_ref *money, const struct ladder_mode *mode,
                      struct money_wallet *wallet, struct ladder_ref_round *round, mpq_srcptr stake,
                      unsigned fall)
{
    if (round->fall != 0 || !can_fall(mode, fall) || !ladder_ref_is_open(money, mode, stake, 1) ||
        !money_ref_take_stake(money, wallet, stake))
        return false;
    round->fall = fall;
    round->climbed = 0;
    return true;
}

/*@ requires terms_ok(money) && wallet_ok(money, wallet) && \separated(money, wallet);
    requires valid_mode(mode) && q_in(stake) && Q(stake) > 0 && 1 <= step <= mode->steps;
    assigns FUNDS(wallet);
    ensures invariant: wallet_ok(money, wallet);
    ensures L7_L8_banks:
      wealth_in(wallet) == \old(wealth_in(wallet) + won_at(money, mode, Q(stake), step)); */
static void bank(const struct money_ref *money, const struct ladder_mode *mode,
                 struct money_wallet *wallet, mpq_srcptr stake, unsigned step)
{
    mpq_t multiple;
    mpq_init(multiple);
    ladder_ref_multiplier(mode, multiple, step);
    //@ assert same_terms{Pre, Here}(money);
    money_ref_win(money, wallet, stake, multiple);
    mpq_clear(multiple);
}

bool ladder_ref_step(const struct money_ref *money, const struct ladder_mode *mode,
                     struct money_wallet *wallet, struct ladder_ref_round *round, mpq_srcptr stake)
{
    if (round->fall == 0)
        return false;
    unsigned step = round->climbed + 1;
    if (step != round->fall && ladder_ref_is_open(money, mode, stake, step + 1)) {
        round->climbed = step;
        return true;
    }
    if (step != round->fall)
        bank(money, mode, wallet, stake, step);
    round->fall = 0;
    return true;
}

bool ladder_ref_collect(const struct money_ref *money, const struct ladder_mode *mode,
                        struct money_wallet *wallet, struct ladder_ref_round *round,
                        mpq_srcptr stake)
{
    if (round->fall == 0 || round->climbed == 0)
        return false;
    bank(money, mode, wallet, stake, round->climbed);
    round->fall = 0;
    return true;
}
