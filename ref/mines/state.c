#include "ref/mines/state.h"

#include "ref/mines/odds.h"
#include "ref/money/wallet.h"

#define HALF_WORD UINT64_C(0x100000000)

void mines_ref_game_clear(struct mines_ref_game *game)
{
    money_ref_wallet_clear(&game->wallet);
    mpq_clear(game->stake);
    mpq_clear(game->value);
    mpq_clear(game->banked);
}

void mines_ref_game_copy(struct mines_ref_game *to, const struct mines_ref_game *from)
{
    money_ref_wallet_copy(&to->wallet, &from->wallet);
    mpq_set(to->stake, from->stake);
    mpq_set(to->value, from->value);
    mpq_set(to->banked, from->banked);
    to->hazards = from->hazards;
    to->active = from->active;
    mines_ref_set_mask(&to->layout, mines_ref_layout(from));
    mines_ref_set_mask(&to->revealed, mines_ref_revealed(from));
}

void mines_ref_set_mask(struct mines_ref_mask *out, uint64_t mask)
{
    out->low = (uint32_t)(mask % HALF_WORD);
    out->high = (uint32_t)(mask / HALF_WORD);
}

uint64_t mines_ref_revealed(const struct mines_ref_game *game)
{
    return game->revealed.high * HALF_WORD + game->revealed.low;
}

uint64_t mines_ref_layout(const struct mines_ref_game *game)
{
    return game->layout.high * HALF_WORD + game->layout.low;
}

uint64_t mines_ref_open_cells(const struct mines_ref *ref, const struct mines_ref_game *game)
{
    if (!game->active)
        return 0;
    return mines_ref_open_cells_at(ref, game->hazards, mines_ref_revealed(game), game->stake,
                                   game->value);
}

bool mines_ref_is_open(const struct mines_ref *ref, const struct mines_ref_game *game,
                       unsigned cell)
{
    return game->active && mines_ref_open_at(ref, game->hazards, mines_ref_revealed(game),
                                             game->stake, game->value, cell);
}

bool mines_ref_is_uncertain(const struct mines_ref *ref, const struct mines_ref_game *game,
                            unsigned cell)
{
    return game->active &&
           mines_ref_uncertain_at(ref, game->hazards, mines_ref_revealed(game), cell);
}
