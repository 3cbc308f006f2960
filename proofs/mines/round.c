#include "proofs/mines/round.h"

#include "proofs/mines/sums.h"
#include "ref/mines/cells.h"
#include "ref/mines/odds.h"

uint64_t stopping_point(const struct mines_ref *ref, unsigned hazards, uint64_t revealed,
                        mpq_srcptr stake, mpq_srcptr value)
{
    unsigned cell = any_strategy(revealed);
    if ((!ref->waits_for_collect && mines_ref_must_bank_at(ref, hazards, revealed, stake, value)) ||
        !mines_ref_open_at(ref, hazards, revealed, stake, value, cell)) {
        //@ assert unfolds(COURSE_OF(ref, hazards, Q(stake)), revealed, revealed);
        return revealed;
    }
    mpq_t next;
    mpq_init(next);
    mines_ref_value_after(ref, next, hazards, revealed, value, cell);
    uint64_t last = stopping_point(ref, hazards, mines_ref_with(revealed, cell), stake, next);
    mpq_clear(next);
    //@ assert \at(strategy_stops(ref, hazards, Q(stake), with(revealed, \at(cell, Here)), \at(last, Here)), Pre);
    //@ assert \at(unfolds(COURSE_OF(ref, hazards, Q(stake)), revealed, \at(last, Here)), Pre);
    return last;
}

/*@ logic real due{L}(struct mines_ref *ref, struct mines_ref_game *game, integer layout, integer last) =
      misses(layout, last) ? worth_at(ref, game->hazards, stake_of(game), last) : 0.0;

    predicate under_way{L}(struct mines_ref *ref, struct mines_ref_game *game, integer layout,
                           integer last) =
      layout_of(game) == layout && covered_to(ref, last) &&
      strategy_stops(ref, game->hazards, stake_of(game), revealed_of(game), last);

    // An upper bound on the accepted reveals that are left in the round.
    logic integer turns_left{L}(struct mines_ref *ref, struct mines_ref_game *game) =
      game->active == 0 ? 0 : ref->cells - size(revealed_of(game), ref->cells) + 1;
*/

/*@ requires game_ok(ref, game) && game->active != 0 && under_way(ref, game, layout, last);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game);
    ensures game->active != 0 ==> under_way(ref, game, layout, last);
    ensures game->active == 0 ==> banked_of(game) == \old(due(ref, game, layout, last));
    ensures progress: \result != 0 ==> turns_left(ref, game) < \old(turns_left(ref, game));
    ensures \result == 0 ==> game->active != 0 && revealed_of(game) == last &&
      value_of(game) == \old(due(ref, game, layout, last)); */
static bool take_turn(const struct mines_ref *ref, struct mines_ref_game *game)
/*@ ghost (uint64_t layout, uint64_t last) */
{
    uint64_t revealed = mines_ref_revealed(game);
    unsigned cell = any_strategy(revealed);
    //@ assert unfolds(COURSE_OF(ref, game->hazards, stake_of(game)), revealed, last);
    //@ assert unfolds(COURSE_OF(ref, game->hazards, stake_of(game)), with(revealed, cell), last);
    //@ assert value_of(game) == worth_at(ref, game->hazards, stake_of(game), revealed);
    /*@ assert is_open(ref, game, cell) ==>
          next_value(ref, game, cell) == worth_at(ref, game->hazards, stake_of(game), with(revealed, cell)); */
    //@ assert is_open(ref, game, cell) && has(layout, cell) ==> !misses(layout, last);
    /*@ assert is_open(ref, game, cell) && !has(layout, cell) && !plays_on(ref, game, cell) ==>
          next_value(ref, game, cell) == due(ref, game, layout, last); */
    //@ assert !is_open(ref, game, cell) ==> last == revealed;
    return mines_ref_reveal(ref, game, cell);
}

/* A strategy that will not reveal a first cell cannot collect (M8). Every other round ends. */
/*@ requires game_ok(ref, game) && game->active != 0 && under_way(ref, game, layout, last);
    assigns WALLET(game), ROUND(game);
    ensures initialised(game);
    ensures every_round_ends: last != 0 ==> game->active == 0;
    ensures banked_of(game) + value_of(game) == \old(due(ref, game, layout, last)); */
static void play_out(const struct mines_ref *ref, struct mines_ref_game *game)
/*@ ghost (uint64_t layout, uint64_t last) */
{
    //@ ghost unsigned turns = MINES_MAX_CELLS + 1;
    /*@ loop invariant game_ok(ref, game) && turns_left(ref, game) <= turns;
        loop invariant due(ref, game, layout, last) == due{Pre}(ref, game, layout, last);
        loop invariant game->active != 0 ==> under_way(ref, game, layout, last);
        loop invariant game->active == 0 ==> banked_of(game) == due{Pre}(ref, game, layout, last);
        loop assigns turns, WALLET(game), ROUND(game);
        loop variant turns; */
    while (game->active) {
        //@ ghost turns--;
        if (!take_turn(ref, game) /*@ ghost (layout, last) */) {
            mines_ref_collect(ref, game);
            return;
        }
    }
}

/*@ predicate ready{L}(struct mines_ref *ref, integer k, real stake, integer layout, integer last) =
      playable(ref, k, stake) && in_support(ref, k, layout) &&
      strategy_stops(ref, k, stake, 0, last) && covered_to(ref, last);
*/

/*@ requires loaded(ref) && \valid(game) && \separated(ref, game);
    requires q_in(stake) && \separated(game, stake) && ready(ref, hazards, Q(stake), layout, last);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game) && game->active == 0 && balance_of(game) == Q(stake);
    ensures ready(ref, hazards, Q(stake), layout, last); */
static void fund(const struct mines_ref *ref, struct mines_ref_game *game, mpq_srcptr stake)
/*@ ghost (unsigned hazards, uint64_t layout, uint64_t last) */
{
    mines_ref_game_init(ref, game);
    mines_ref_reset(ref, game, stake);
    //@ assert same_stakes{Pre, Here}(ref);
    //@ assert offers_stake(ref, Q(stake));
}

/*@ requires loaded(ref) && \valid(game) && \separated(ref, game);
    requires q_in(stake) && \separated(game, stake) && ready(ref, hazards, Q(stake), layout, last);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures game_ok(ref, game) && game->active != 0;
    ensures under_way(ref, game, layout, last);
    ensures due(ref, game, layout, last) ==
      (misses(layout, last) ? \old(worth_at(ref, hazards, Q(stake), last)) : 0.0); */
static void begin(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                  mpq_srcptr stake, uint64_t layout) /*@ ghost (uint64_t last) */
{
    fund(ref, game, stake) /*@ ghost (hazards, layout, last) */;
    //@ assert may_start(ref, game, hazards, Q(stake), layout);
    mines_ref_start(ref, game, hazards, stake, layout);
}

void add_round(const struct mines_ref *ref, mpq_ptr total, unsigned hazards, mpq_srcptr stake,
               uint64_t layout, uint64_t weight) /*@ ghost (uint64_t last) */
{
    struct mines_ref_game game;
    begin(ref, &game, hazards, stake, layout) /*@ ghost (last) */;
    play_out(ref, &game) /*@ ghost (layout, last) */;
    /* The value is 0 once the round has ended. */
    mpq_add(game.banked, game.banked, game.value);
    add_times(total, weight, game.banked);
    mines_ref_game_clear(&game);
}
