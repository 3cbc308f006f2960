#include "ref/mines/state.h"

#include "ref/exact/exact.h"
#include "ref/mines/odds.h"

#define HALF_WORD UINT64_C(0x100000000)

void mines_ref_game_clear(struct mines_ref_game *game)
{
    mpq_clear(game->balance);
    mpq_clear(game->carry);
    mpq_clear(game->stake);
    mpq_clear(game->value);
    mpq_clear(game->banked);
}

void mines_ref_game_copy(struct mines_ref_game *to, const struct mines_ref_game *from)
{
    mpq_set(to->balance, from->balance);
    mpq_set(to->carry, from->carry);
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

bool mines_ref_offers_stake(const struct mines_ref *ref, mpq_srcptr stake)
{
    if (ref->stakes_are_range)
        return mpq_cmp(ref->stakes[0], stake) <= 0 &&
               (ref->stakes_have_no_max || mpq_cmp(stake, ref->stakes[1]) <= 0) &&
               exact_is_multiple(stake, ref->unit) && exact_is_multiple(stake, ref->stake_step);
    /*@ loop invariant i <= ref->stake_count;
        loop invariant \forall integer j; 0 <= j < i ==> Q(&ref->stakes[j][0]) != Q(stake);
        loop assigns i;
        loop variant ref->stake_count - i; */
    for (size_t i = 0; i < ref->stake_count; i++)
        if (mpq_cmp(ref->stakes[i], stake) == 0)
            return true;
    return false;
}
