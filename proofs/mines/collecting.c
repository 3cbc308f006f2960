/* The example of docs/proving.md. */
#include "ref/mines/game.h"

/*@ requires game_ok(ref, game);
    assigns WALLET(game), ROUND(game);
    ensures M10_never_costs: balance_of(game) >= \old(balance_of(game)); */
void collect_once(const struct mines_ref *ref, struct mines_ref_game *game)
{
    mines_ref_collect(ref, game);
}
