/* Every round ends: it accepts at most one reveal for each cell. progress.c shows that it always
 * accepts another, or a collect. No other command adds to a round: a start is refused while one is
 * active, or ends it (D19). */
#include "ref/mines/game.h"

/*@ logic integer reveals_left{L}(struct mines_ref *ref, struct mines_ref_game *game) =
      game->active == 0 ? 0 : ref->cells - size(revealed_of(game), ref->cells);
*/

/*@ requires game_ok(ref, game);
    assigns WALLET(game), ROUND(game);
    ensures game_ok(ref, game) && ref->cells == \old(ref->cells);
    ensures \result != 0 ==> reveals_left(ref, game) < \old(reveals_left(ref, game));
    ensures \result == 0 ==> reveals_left(ref, game) == \old(reveals_left(ref, game)); */
static bool try_reveal(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell)
{
    /*@ assert is_open(ref, game, cell) ==>
          size(with(revealed_of(game), cell), ref->cells) == size(revealed_of(game), ref->cells) + 1; */
    return mines_ref_reveal(ref, game, cell);
}

/* Tries any cells, in any order, and counts the reveals that are accepted. */
/*@ requires game_ok(ref, game) && \valid_read(cells + (0 .. count - 1));
    assigns WALLET(game), ROUND(game);
    ensures M9_every_round_ends: \result <= ref->cells; */
size_t accepted_reveals(const struct mines_ref *ref, struct mines_ref_game *game,
                        const unsigned *cells, size_t count)
{
    size_t accepted = 0;
    /*@ loop invariant accepted <= i <= count && game_ok(ref, game);
        loop invariant accepted + reveals_left(ref, game) <= ref->cells;
        loop assigns i, accepted, WALLET(game), ROUND(game);
        loop variant count - i; */
    for (size_t i = 0; i < count; i++)
        if (try_reveal(ref, game, cells[i]))
            accepted++;
    return accepted;
}
