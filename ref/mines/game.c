#include "ref/mines/game.h"

#include "ref/exact/exact.h"
#include "ref/mines/cells.h"
#include "ref/mines/odds.h"
#include "ref/mines/payout.h"
#include "ref/mines/support.h"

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

/*@ requires attached(ref, game) && wallet_ok(ref, game);
    assigns CONTROLS(game), ROUND(game);
    ensures invariant: game_ok(ref, game);
    ensures M15_no_refund: same_wallet{Pre, Post}(game, game) && idle(game) && banked_of(game) == 0;
    ensures M15_default_controls: default_controls(ref, game); */
static void start_afresh(const struct mines_ref *ref, struct mines_ref_game *game)
{
    end_round(game);
    mpq_set_ui(game->banked, 0, 1);
    game->hazards = ref->default_hazards;
    mpq_set(game->stake, ref->default_stake);
}

void mines_ref_game_init(const struct mines_ref *ref, struct mines_ref_game *game)
{
    mpq_init(game->balance);
    mpq_init(game->carry);
    mpq_init(game->stake);
    mpq_init(game->value);
    mpq_init(game->banked);
    mpq_set(game->balance, ref->wallet_start);
    start_afresh(ref, game);
}

bool mines_ref_reset(const struct mines_ref *ref, struct mines_ref_game *game, mpq_srcptr balance)
{
    if (mpq_sgn(balance) < 0 || !exact_is_multiple(balance, ref->unit))
        return false;
    mpq_set(game->balance, balance);
    mpq_set_ui(game->carry, 0, 1);
    start_afresh(ref, game);
    return true;
}

/*@ requires loaded(ref) && q_in(stake);
    assigns \nothing;
    ensures M1_offered: \result != 0 <==> offers(ref, hazards, Q(stake));
    ensures \result != 0 ==> Q(stake) > 0 && is_multiple(Q(stake), unit_of(ref)); */
static bool is_offered(const struct mines_ref *ref, unsigned hazards, mpq_srcptr stake)
{
    return mines_ref_offers_hazards(ref, hazards) && mines_ref_offers_stake(ref, stake);
}

bool mines_ref_choose(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                      mpq_srcptr stake)
{
    if (game->active || !is_offered(ref, hazards, stake))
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

/*@ requires game_ok(ref, game) && q_in(stake);
    assigns \nothing;
    ensures M12_D5_D19_allowed: \result != 0 <==> may_start(ref, game, hazards, Q(stake), layout);
    ensures \result != 0 ==> Q(stake) > 0 && is_multiple(Q(stake), unit_of(ref)); */
static bool can_start(const struct mines_ref *ref, const struct mines_ref_game *game,
                      unsigned hazards, mpq_srcptr stake, uint64_t layout)
{
    if (game->active && !ref->second_start_forfeits)
        return false;
    return is_offered(ref, hazards, stake) && mpq_cmp(stake, game->balance) <= 0 &&
           mines_ref_in_support(ref, hazards, layout) && opens_with_a_choice(ref, hazards, stake);
}

bool mines_ref_start(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                     mpq_srcptr stake, uint64_t layout)
{
    if (!can_start(ref, game, hazards, stake, layout))
        return false;
    mines_ref_opening_value(ref, game->value, stake);
    mpq_sub(game->balance, game->balance, stake);
    //@ assert adds_up(balance_of(game), \at(Q(stake), Pre), balance_of{Pre}(game));
    mpq_set(game->stake, stake);
    mpq_set_ui(game->banked, 0, 1);
    game->active = true;
    game->hazards = hazards;
    //@ assert none_below(0, ref->cells) && picks_in(ref, 0) == 0;
    mines_ref_set_mask(&game->layout, layout);
    mines_ref_set_mask(&game->revealed, 0);
    return true;
}

/*@ requires prices_ok(ref) && initialised(game) && \separated(ref, game) && wallet_ok(ref, game);
    requires stake_of(game) > 0 && value_of(game) > 0;
    assigns WALLET(game), ROUND(game);
    ensures initialised(game) && wallet_ok(ref, game);
    ensures M10_D11_banks: banks{Pre, Post}(ref, game, \old(value_of(game))); */
static void bank(const struct mines_ref *ref, struct mines_ref_game *game)
{
    mpq_set(game->banked, game->value);
    mines_ref_gross(ref, game->value, game->stake, game->value);
    mines_ref_settle(ref, game->balance, game->carry, game->value);
    end_round(game);
}

/*@ requires game_ok(ref, game) && is_open(ref, game, cell) && !has(layout_of(game), cell);
    assigns game->value[0].q_handle, game->revealed.low, game->revealed.high;
    ensures attached(ref, game);
    ensures M4_filters: revealed_of(game) == with(\old(revealed_of(game)), cell) &&
      misses(layout_of(game), revealed_of(game));
    ensures M5_D22_next_value: value_of(game) == \old(next_value(ref, game, cell));
    ensures M16_D22_still_priced: is_priced(ref, game);
    ensures M7_within_cap: within_cap(ref, stake_of(game), value_of(game));
    ensures can_go_on(ref, game) <==> \old(leaves_a_choice(ref, game, cell)); */
static void reveal_safe(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell)
{
    uint64_t revealed = mines_ref_revealed(game);
    mines_ref_value_after(ref, game->value, game->hazards, revealed, game->value, cell);
    mines_ref_set_mask(&game->revealed, mines_ref_with(revealed, cell));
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
    assigns game->balance[0].q_handle, ROUND(game);
    ensures invariant: game_ok(ref, game);
    ensures D16_nothing_banked: idle(game) && banked_of(game) == 0;
    ensures D16_refund: balance_of(game) == \old(balance_of(game) + refund(ref, game)); */
static void end_unplayed(const struct mines_ref *ref, struct mines_ref_game *game)
{
    if (ref->collect_unplayed == MINES_UNPLAYED_REFUND) {
        mpq_add(game->balance, game->balance, game->stake);
        //@ assert adds_up(balance_of{Pre}(game), stake_of{Pre}(game), balance_of(game));
    }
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
    if (game->active || mpq_cmp(game->balance, ref->restore_below) >= 0)
        return false;
    mpq_set(game->balance, ref->restore_to);
    return true;
}

bool mines_ref_reload(const struct mines_ref *ref, struct mines_ref_game *game)
{
    if (!game->active || !ref->reload_resumes)
        start_afresh(ref, game);
    return true;
}
