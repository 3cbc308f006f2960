#include "ref/mines/shown.h"

void mines_ref_shown_value(const struct mines_ref *ref, mpq_ptr out,
                           const struct mines_ref_game *game)
{
    bool unplayed = game->active && mines_ref_revealed(game) == 0;
    if (unplayed && ref->opening_value == MINES_OPENING_STAKE)
        mpq_set(out, game->stake);
    else if (unplayed && ref->opening_value == MINES_OPENING_ZERO)
        mpq_set_ui(out, 0, 1);
    else
        mpq_set(out, game->value);
}
