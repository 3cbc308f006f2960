/* The commands. Each returns true when accepted, and a refused one changes nothing. They take any
 * hazard count, amount, layout and cell. An amount must not be a field of the same game. */
#ifndef REF_MINES_GAME_H
#define REF_MINES_GAME_H

#include "ref/mines/state.h"

/* Idle, with the rules' starting wallet and default controls. */
/*@ requires loaded(ref) && \valid(game) && \separated(ref, game);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    ensures M1_default_controls: idle(game) && banked_of(game) == 0 && default_controls(ref, game);
    ensures M13_starting_wallet:
      balance_of(game) == Q(&ref->money.wallet_start[0]) && carry_of(game) == 0; */
void mines_ref_game_init(const struct mines_ref *ref, struct mines_ref_game *game);

/*@ requires game_ok(ref, game) && q_in(balance) && \separated(game, balance);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    behavior accepted:
      assumes is_balance(Q(balance), unit_of(&ref->money));
      ensures D13_new_wallet:
        \result != 0 && balance_of(game) == \old(Q(balance)) && carry_of(game) == 0;
      ensures D13_round_cleared: idle(game) && banked_of(game) == 0 && default_controls(ref, game);
    behavior refused:
      assumes !is_balance(Q(balance), unit_of(&ref->money));
      ensures D13_D6_refused: \result == 0 && unchanged{Pre, Post}(game);
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_reset(const struct mines_ref *ref, struct mines_ref_game *game, mpq_srcptr balance);

/* Sets the controls without starting a round. */
/*@ requires game_ok(ref, game) && q_in(stake) && \separated(game, stake);
    assigns CONTROLS(game);
    ensures invariant: game_ok(ref, game);
    behavior accepted:
      assumes may_choose(ref, game, hazards, Q(stake));
      ensures M1_controls_set:
        \result != 0 && game->hazards == hazards && stake_of(game) == \old(Q(stake));
    behavior refused:
      assumes !may_choose(ref, game, hazards, Q(stake));
      ensures M12_D6_refused: \result == 0 && unchanged{Pre, Post}(game);
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_choose(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                      mpq_srcptr stake);

/* Under D19 it may replace a live round, which returns nothing. */
/*@ requires game_ok(ref, game) && q_in(stake) && \separated(game, stake);
    assigns game->wallet.balance[0].q_handle, CONTROLS(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    behavior accepted:
      assumes may_start(ref, game, hazards, Q(stake), layout);
      ensures D5_D19_round_begins: \result != 0 && game->active != 0 && game->hazards == hazards &&
        stake_of(game) == \old(Q(stake)) && layout_of(game) == layout && revealed_of(game) == 0;
      ensures M3_stake_deducted: balance_of(game) == \old(balance_of(game) - Q(stake));
      ensures M3_opening_value: value_of(game) == \old(opening_value(ref, Q(stake)));
    behavior refused:
      assumes !may_start(ref, game, hazards, Q(stake), layout);
      ensures M12_D5_D6_refused: \result == 0 && unchanged{Pre, Post}(game);
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_start(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                     mpq_srcptr stake, uint64_t layout);

/* A start, for a caller who knows that such a round opens with a choice. */
/*@ requires game_ok(ref, game) && q_in(stake) && \separated(game, stake);
    requires has_a_choice(ref, hazards, 0, Q(stake), opening_value(ref, Q(stake)));
    assigns game->wallet.balance[0].q_handle, CONTROLS(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    behavior accepted:
      assumes may_start(ref, game, hazards, Q(stake), layout);
      ensures D5_D19_round_begins: \result != 0 && game->active != 0 && game->hazards == hazards &&
        stake_of(game) == \old(Q(stake)) && layout_of(game) == layout && revealed_of(game) == 0;
      ensures M3_stake_deducted: balance_of(game) == \old(balance_of(game) - Q(stake));
      ensures M3_opening_value: value_of(game) == \old(opening_value(ref, Q(stake)));
    behavior refused:
      assumes !may_start(ref, game, hazards, Q(stake), layout);
      ensures M12_D5_D6_refused: \result == 0 && unchanged{Pre, Post}(game);
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_deal(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                    mpq_srcptr stake, uint64_t layout);

/*@ requires game_ok(ref, game);
    assigns WALLET(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    behavior refused:
      assumes !is_open(ref, game, cell);
      ensures D14_D6_refused: \result == 0 && unchanged{Pre, Post}(game);
    behavior hazard:
      assumes is_open(ref, game, cell) && has(layout_of(game), cell);
      ensures M6_returns_nothing: \result != 0 && idle(game) && banked_of(game) == 0;
      ensures M11_keeps_carry: same_wallet{Pre, Post}(game, game);
    behavior safe:
      assumes is_open(ref, game, cell) && !has(layout_of(game), cell);
      assumes plays_on(ref, game, cell);
      ensures M9_D18_plays_on:
        \result != 0 && game->active != 0 && same_wallet{Pre, Post}(game, game);
      ensures M4_filters: revealed_of(game) == with(\old(revealed_of(game)), cell) &&
        layout_of(game) == \old(layout_of(game));
      ensures M5_D22_next_value: value_of(game) == \old(next_value(ref, game, cell));
    behavior auto_bank:
      assumes is_open(ref, game, cell) && !has(layout_of(game), cell);
      assumes !plays_on(ref, game, cell);
      ensures M9_D3_M10_banks:
        \result != 0 && banks{Pre, Post}(ref, game, \old(next_value(ref, game, cell)));
      ensures M7_within_cap: banked_of(game) > 0 &&
        within_cap(&ref->money, stake_of(game), banked_of(game));
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_reveal(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell);

/* A reveal, for a caller who knows that it ends in an auto-bank. */
/*@ requires game_ok(ref, game) && is_open(ref, game, cell) && !has(layout_of(game), cell);
    requires !plays_on(ref, game, cell);
    assigns WALLET(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    ensures M9_D3_M10_banks: banks{Pre, Post}(ref, game, \old(next_value(ref, game, cell))); */
void mines_ref_reveal_last(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell);

/*@ requires game_ok(ref, game);
    assigns WALLET(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    behavior accepted:
      assumes may_collect(game);
      ensures M8_M10_banks: \result != 0 && banks{Pre, Post}(ref, game, \old(value_of(game)));
      ensures M7_within_cap: within_cap(&ref->money, stake_of(game), banked_of(game));
    behavior withdrawn:
      assumes may_withdraw(ref, game);
      ensures D16_nothing_banked: \result != 0 && idle(game) && banked_of(game) == 0;
      ensures D16_refund: balance_of(game) == \old(balance_of(game) + refund(ref, game)) &&
        carry_of(game) == \old(carry_of(game));
    behavior refused:
      assumes !may_collect(game) && !may_withdraw(ref, game);
      ensures M8_D14_D6_refused: \result == 0 && unchanged{Pre, Post}(game);
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_collect(const struct mines_ref *ref, struct mines_ref_game *game);

/* It assigns only the balance, so the carry is kept. */
/*@ requires game_ok(ref, game);
    assigns game->wallet.balance[0].q_handle;
    ensures invariant: game_ok(ref, game);
    behavior accepted:
      assumes may_restore(ref, game);
      ensures M13_restored: \result != 0 && balance_of(game) == Q(&ref->money.restore_to[0]);
    behavior refused:
      assumes !may_restore(ref, game);
      ensures M12_M13_D6_refused: \result == 0 && unchanged{Pre, Post}(game);
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_restore(const struct mines_ref *ref, struct mines_ref_game *game);

/*@ requires attached(ref, game) && wallet_ok(&ref->money, &game->wallet) &&
      (resumes(ref, game) ==> game_ok(ref, game));
    assigns CONTROLS(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    ensures D6_never_refused: \result != 0;
    behavior afresh:
      assumes !resumes(ref, game);
      ensures M15_no_refund: same_wallet{Pre, Post}(game, game) && idle(game) && banked_of(game) == 0;
      ensures M15_default_controls: default_controls(ref, game);
    behavior resumed:
      assumes resumes(ref, game);
      ensures D17_changes_nothing: unchanged{Pre, Post}(game);
    complete behaviors;
    disjoint behaviors; */
bool mines_ref_reload(const struct mines_ref *ref, struct mines_ref_game *game);

#endif
