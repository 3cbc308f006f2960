/* Making, copying and reading a game. game.h has the commands. */
#ifndef REF_MINES_STATE_H
#define REF_MINES_STATE_H

#include "ref/mines/types.h"

#ifdef __FRAMAC__
#include "spec/mines/game.acsl"
#endif

/*@ requires initialised(game);
    assigns WALLET(game), CONTROLS(game), ROUND(game);
    ensures !live(&game->wallet.balance[0]) && !live(&game->wallet.carry[0]) &&
      !live(&game->stake[0]) && !live(&game->value[0]) && !live(&game->banked[0]); */
void mines_ref_game_clear(struct mines_ref_game *game);

/* Both are initialised. */
/*@ requires initialised(to) && initialised(from) && \separated(to, from);
    assigns WALLET(to), CONTROLS(to), ROUND(to);
    ensures initialised(to) && same_game{Pre, Post}(from, to); */
void mines_ref_game_copy(struct mines_ref_game *to, const struct mines_ref_game *from);

/*@ requires \valid(out);
    assigns out->low, out->high;
    ensures mask_of(out) == mask; */
void mines_ref_set_mask(struct mines_ref_mask *out, uint64_t mask);

/* 0 when idle. */
/*@ requires \valid_read(game);
    assigns \nothing;
    ensures \result == revealed_of(game); */
uint64_t mines_ref_revealed(const struct mines_ref_game *game);

/* 0 when idle. */
/*@ requires \valid_read(game);
    assigns \nothing;
    ensures \result == layout_of(game); */
uint64_t mines_ref_layout(const struct mines_ref_game *game);

/* No cell is open or uncertain when idle. */
/*@ requires game_ok(ref, game);
    assigns \nothing;
    ensures D1_open_cells:
      \forall integer c; is_cell(c) ==> (has(\result, c) <==> is_open(ref, game, c)); */
uint64_t mines_ref_open_cells(const struct mines_ref *ref, const struct mines_ref_game *game);

/*@ requires game_ok(ref, game);
    assigns \nothing;
    ensures D1_open: \result != 0 <==> is_open(ref, game, cell); */
bool mines_ref_is_open(const struct mines_ref *ref, const struct mines_ref_game *game,
                       unsigned cell);

/*@ requires game_ok(ref, game);
    assigns \nothing;
    ensures D2_uncertain: \result != 0 <==>
      game->active != 0 && uncertain_at(ref, game->hazards, revealed_of(game), cell); */
bool mines_ref_is_uncertain(const struct mines_ref *ref, const struct mines_ref_game *game,
                            unsigned cell);

#endif
