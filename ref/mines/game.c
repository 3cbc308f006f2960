#include "ref/mines/game.h"

#include "ref/mines/cells.h"
#include "ref/mines/odds.h"
#include "ref/mines/support.h"
#include "ref/money/stakes.h"
#include "ref/money/wallet.h"

/*@ requires initialised(game);
    assigns game->active, game->value[0].q_handle;
    assigns game->layout.low, game->layout.high, game->revealed.low, game->revealed.high;
    ensures initialised(game) && idle(game); */
static void end_round(struct mines_ref_game *game)
{
    game->active = false;
    mpq_set_ui(game->value, 0, 1);
    mines_ref_set_mask(&game->layout, 0);
    mines_ref_set_mask(&game->revealed, 0);
}

/*@ requires attached(ref, game) && wallet_ok(&ref->money, &game->wallet);
    assigns CONTROLS(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    ensures M15_no_refund: same_wallet{Pre, Post}(game, game) && idle(game) && banked_of(game) == 0;
    ensures M15_default_controls: default_controls(ref, game); */
static void start_afresh(const struct mines_ref *ref, struct mines_ref_game *game)
{
    end_round(game);
    mpq_set_ui(game->banked, 0, 1);
    game->hazards = ref->default_hazards;
    mpq_set(game->stake, ref->money.default_stake);
}

void mines_ref_game_init(const struct mines_ref *ref, struct mines_ref_game *game)
{
    money_ref_wallet_init(&ref->money, &game->wallet);
    mpq_init(game->stake);
    mpq_init(game->value);
    mpq_init(game->banked);
    start_afresh(ref, game);
}

bool mines_ref_reset(const struct mines_ref *ref, struct mines_ref_game *game, mpq_srcptr balance)
{
    if (!money_ref_reset(&ref->money, &game->wallet, balance))
        return false;
    start_afresh(ref, game);
    return true;
}

bool mines_ref_choose(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                      mpq_srcptr stake)
{
    if (game->active || !mines_ref_offers_hazards(ref, hazards) ||
        !money_ref_offers_stake(&ref->money, stake))
        return false;
    game->hazards = hazards;
    mpq_set(game->stake, stake);
    return true;
}

/*@ requires odds_ok(ref) && hazards <= MINES_MAX_CELLS && q_in(stake) && Q(stake) > 0;
    assigns \nothing;
    ensures D5_opening_choice:
      \result != 0 <==> has_a_choice(ref, hazards, 0, Q(stake), opening_value(ref, Q(stake))); */
static bool opens_with_a_choice(const struct mines_ref *ref, unsigned hazards, mpq_srcptr stake)
{
    mpq_t value;
    mpq_init(value);
    mines_ref_opening_value(ref, value, stake);
    bool stuck = mines_ref_must_bank_at(ref, hazards, 0, stake, value);
    mpq_clear(value);
    return !stuck;
}

/* All that a start needs, but for the money. */
/*@ requires game_ok(ref, game) && q_in(stake);
    requires has_a_choice(ref, hazards, 0, Q(stake), opening_value(ref, Q(stake)));
    assigns \nothing;
    ensures M12_D5_D19_allowed:
      \result != 0 <==> Q(stake) > 0 && may_deal(ref, game, hazards, Q(stake), layout); */
static bool can_deal(const struct mines_ref *ref, const struct mines_ref_game *game,
                     unsigned hazards, mpq_srcptr stake, uint64_t layout)
{
    if (game->active && !ref->second_start_forfeits)
        return false;
    return mines_ref_offers_hazards(ref, hazards) && mines_ref_in_support(ref, hazards, layout) &&
           mpq_sgn(stake) > 0;
}

bool mines_ref_deal(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                    mpq_srcptr stake, uint64_t layout)
{
    if (!can_deal(ref, game, hazards, stake, layout))
        return false;
    if (!money_ref_take_stake(&ref->money, &game->wallet, stake)) {
        //@ assert game_ok(ref, game);
        return false;
    }
    mines_ref_opening_value(ref, game->value, stake);
    mpq_set(game->stake, stake);
    mpq_set_ui(game->banked, 0, 1);
    game->active = true;
    game->hazards = hazards;
    //@ assert none_below(0, ref->cells) && picks_in(ref, 0) == 0;
    mines_ref_set_mask(&game->layout, layout);
    mines_ref_set_mask(&game->revealed, 0);
    //@ assert attached(ref, game) && wallet_ok(&ref->money, &game->wallet);
    //@ assert round_ok(ref, game);
    //@ assert game_ok(ref, game);
    return true;
}

bool mines_ref_start(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                     mpq_srcptr stake, uint64_t layout)
{
    if (!mines_ref_offers_hazards(ref, hazards) || mpq_sgn(stake) <= 0 ||
        !opens_with_a_choice(ref, hazards, stake))
        return false;
    return mines_ref_deal(ref, game, hazards, stake, layout);
}

/*@ requires prices_ok(ref) && initialised(game) && \separated(ref, game) &&
      wallet_ok(&ref->money, &game->wallet);
    requires stake_of(game) > 0 && value_of(game) > 0;
    assigns WALLET(game), ROUND(game);
    ensures initialised(game) && wallet_ok(&ref->money, &game->wallet);
    ensures M10_D11_banks: banks{Pre, Post}(ref, game, \old(value_of(game))); */
static void bank(const struct mines_ref *ref, struct mines_ref_game *game)
{
    mpq_set(game->banked, game->value);
    money_ref_bank(&ref->money, &game->wallet, game->stake, game->value);
    end_round(game);
}

/*@ requires game_ok(ref, game) && is_open(ref, game, cell) && !has(layout_of(game), cell);
    assigns game->value[0].q_handle, game->revealed.low, game->revealed.high;
    ensures attached(ref, game);
    ensures M4_filters: revealed_of(game) == with(\old(revealed_of(game)), cell) &&
      misses(layout_of(game), revealed_of(game));
    ensures M5_D22_next_value: value_of(game) == \old(next_value(ref, game, cell));
    ensures M16_D22_still_priced: is_priced(ref, game);
    ensures M7_within_cap: within_cap(&ref->money, stake_of(game), value_of(game));
    ensures can_go_on(ref, game) <==> \old(leaves_a_choice(ref, game, cell)); */
static void reveal_safe(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell)
{
    uint64_t revealed = mines_ref_revealed(game);
    mines_ref_value_after(ref, game->value, game->hazards, revealed, game->value, cell);
    mines_ref_set_mask(&game->revealed, mines_ref_with(revealed, cell));
}

void mines_ref_reveal_last(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell)
{
    reveal_safe(ref, game, cell);
    bank(ref, game);
    //@ assert game_ok(ref, game);
}

bool mines_ref_reveal(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell)
{
    if (!mines_ref_is_open(ref, game, cell))
        return false;
    if (mines_ref_has(mines_ref_layout(game), cell)) {
        end_round(game);
        //@ assert game_ok(ref, game);
        return true;
    }
    reveal_safe(ref, game, cell);
    if (!ref->waits_for_collect &&
        mines_ref_must_bank_at(ref, game->hazards, mines_ref_revealed(game), game->stake,
                               game->value)) {
        bank(ref, game);
        //@ assert game_ok(ref, game);
        return true;
    }
    //@ assert game_ok(ref, game);
    return true;
}

/*@ requires game_ok(ref, game) && game->active != 0;
    assigns game->wallet.balance[0].q_handle, ROUND(game);
    ensures invariant: game_ok(ref, game);
    ensures D16_nothing_banked: idle(game) && banked_of(game) == 0;
    ensures D16_refund: balance_of(game) == \old(balance_of(game) + refund(ref, game)); */
static void end_unplayed(const struct mines_ref *ref, struct mines_ref_game *game)
{
    if (ref->collect_unplayed == MINES_UNPLAYED_REFUND)
        money_ref_refund(&game->wallet, game->stake);
    end_round(game);
}

bool mines_ref_collect(const struct mines_ref *ref, struct mines_ref_game *game)
{
    if (!game->active)
        return false;
    if (mines_ref_revealed(game) != 0) {
        bank(ref, game);
        return true;
    }
    if (ref->collect_unplayed == MINES_UNPLAYED_REFUSE)
        return false;
    end_unplayed(ref, game);
    return true;
}

bool mines_ref_restore(const struct mines_ref *ref, struct mines_ref_game *game)
{
    return !game->active && money_ref_restore(&ref->money, &game->wallet);
}

bool mines_ref_reload(const struct mines_ref *ref, struct mines_ref_game *game)
{
    if (!game->active || !ref->reload_resumes)
        start_afresh(ref, game);
    return true;
}
