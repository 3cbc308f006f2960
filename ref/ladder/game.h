/* L5 to L9: the commands. Each returns true when accepted. The caller keeps the mode and the stake
 * of the round in play, and passes them to each. A stake must not be a field of the wallet. */
#ifndef REF_LADDER_GAME_H
#define REF_LADDER_GAME_H

#include "ref/ladder/odds.h"

/* {0} is idle. */
struct ladder_ref_round {
    unsigned fall; /* 0 when idle */
    unsigned climbed;
};

#ifdef __FRAMAC__
#include "spec/ladder/game.acsl"
#endif

/* Takes any stake and fall. */
/*@ requires at_table(money, mode, wallet, round, stake);
    assigns wallet->balance[0].q_handle, *round;
    ensures invariant: wallet_ok(money, wallet);
    behavior accepted:
      assumes may_start(money, mode, wallet, round, Q(stake), fall);
      ensures L5_begins: \result != 0 && round->fall == fall && round->climbed == 0;
      ensures L5_stake_deducted: balance_in(wallet) == \old(balance_in(wallet) - Q(stake));
      ensures invariant: round_ok(money, mode, round, Q(stake));
    behavior refused:
      assumes !may_start(money, mode, wallet, round, Q(stake), fall);
      ensures L5_L9_refused: \result == 0 && unchanged{Pre, Post}(wallet, round);
    complete behaviors;
    disjoint behaviors; */
bool ladder_ref_start(const struct money_ref *money, const struct ladder_mode *mode,
                      struct money_wallet *wallet, struct ladder_ref_round *round, mpq_srcptr stake,
                      unsigned fall);

/*@ requires at_table(money, mode, wallet, round, stake) && round_ok(money, mode, round, Q(stake));
    assigns FUNDS(wallet), *round;
    ensures invariant: wallet_ok(money, wallet) && round_ok(money, mode, round, Q(stake));
    behavior refused:
      assumes round->fall == 0;
      ensures L9_refused: \result == 0 && unchanged{Pre, Post}(wallet, round);
    behavior falls:
      assumes round->fall == round->climbed + 1;
      ensures L6_returns_nothing:
        \result != 0 && round->fall == 0 && same_funds{Pre, Post}(wallet, wallet);
    behavior safe:
      assumes round->fall > round->climbed + 1 && is_open(money, mode, Q(stake), round->climbed + 2);
      ensures L7_plays_on: \result != 0 && round->fall == \old(round->fall) &&
        round->climbed == \old(round->climbed) + 1 && same_funds{Pre, Post}(wallet, wallet);
    behavior auto_bank:
      assumes round->fall > round->climbed + 1 && !is_open(money, mode, Q(stake), round->climbed + 2);
      ensures L7_banks: \result != 0 && round->fall == 0 && wealth_in(wallet) ==
        \old(wealth_in(wallet) + won_at(money, mode, Q(stake), round->climbed + 1));
    complete behaviors;
    disjoint behaviors; */
bool ladder_ref_step(const struct money_ref *money, const struct ladder_mode *mode,
                     struct money_wallet *wallet, struct ladder_ref_round *round, mpq_srcptr stake);

/*@ requires at_table(money, mode, wallet, round, stake) && round_ok(money, mode, round, Q(stake));
    assigns FUNDS(wallet), *round;
    ensures invariant: wallet_ok(money, wallet) && round_ok(money, mode, round, Q(stake));
    behavior accepted:
      assumes round->fall != 0 && round->climbed > 0;
      ensures L8_banks: \result != 0 && round->fall == 0 && wealth_in(wallet) ==
        \old(wealth_in(wallet) + won_at(money, mode, Q(stake), round->climbed));
    behavior refused:
      assumes round->fall == 0 || round->climbed == 0;
      ensures L8_L9_refused: \result == 0 && unchanged{Pre, Post}(wallet, round);
    complete behaviors;
    disjoint behaviors; */
bool ladder_ref_collect(const struct money_ref *money, const struct ladder_mode *mode,
                        struct money_wallet *wallet, struct ladder_ref_round *round,
                        mpq_srcptr stake);

#endif
