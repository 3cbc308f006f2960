/* A round can always go on, and ending.c shows that it cannot go on for ever. is_open implies the
 * open_in beside it, which is there to lead the prover to the cell. */
#define SHOW_CHOICES
#include "ref/mines/game.h"

/*@ check lemma M9_an_open_uncertain_cell_remains{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game;
        game_ok(ref, game) && game->active != 0 &&
        (ref->waits_for_collect == 0 || revealed_of(game) == 0) ==> \exists integer cell;
          open_in(SUPPORT_OF(ref, game->hazards), LIMIT_OF(ref, stake_of(game)), revealed_of(game),
                  value_of(game), cell) &&
          is_open(ref, game, cell) && uncertain_at(ref, game->hazards, revealed_of(game), cell);

    check lemma D18_a_round_that_waits_can_be_collected{L}:
      \forall struct mines_ref *ref, struct mines_ref_game *game;
        game_ok(ref, game) && game->active != 0 && !can_go_on(ref, game) ==> may_collect(game);
*/
