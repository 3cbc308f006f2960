#include "ref/mines/game.h"

#include "ref/exact/exact.h"
#include "ref/mines/cells.h"
#include "ref/mines/odds.h"
#include "ref/mines/payout.h"
#include "ref/mines/support.h"

#define HALF_WORD UINT64_C(0x100000000)

static void set_mask(struct mines_ref_mask *out, uint64_t mask)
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

static void end_round(struct mines_ref_game *game)
{
    game->active = false;
    mpq_set_ui(game->value, 0, 1);
    set_mask(&game->layout, 0);
    set_mask(&game->revealed, 0);
}

void mines_ref_game_init(const struct mines_ref *ref, struct mines_ref_game *game)
{
    mpq_init(game->balance);
    mpq_init(game->carry);
    mpq_init(game->stake);
    mpq_init(game->value);
    mpq_init(game->banked);
    mpq_set(game->balance, ref->wallet_start);
    mines_ref_reload(ref, game);
}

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
    to->layout = from->layout;
    to->revealed = from->revealed;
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
        return mpq_cmp(ref->stakes[0], stake) <= 0 && mpq_cmp(stake, ref->stakes[1]) <= 0 &&
               exact_is_multiple(stake, ref->unit);
    for (size_t i = 0; i < ref->stake_count; i++)
        if (mpq_cmp(ref->stakes[i], stake) == 0)
            return true;
    return false;
}

bool mines_ref_reset(const struct mines_ref *ref, struct mines_ref_game *game, mpq_srcptr balance)
{
    if (mpq_sgn(balance) < 0 || !exact_is_multiple(balance, ref->unit))
        return false;
    mpq_set(game->balance, balance);
    mpq_set_ui(game->carry, 0, 1);
    return mines_ref_reload(ref, game);
}

bool mines_ref_choose(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                      mpq_srcptr stake)
{
    if (game->active || !mines_ref_offers_hazards(ref, hazards) ||
        !mines_ref_offers_stake(ref, stake))
        return false;
    game->hazards = hazards;
    mpq_set(game->stake, stake);
    return true;
}

static bool opens_with_a_choice(const struct mines_ref *ref, unsigned hazards, mpq_srcptr stake)
{
    mpq_t value;
    mpq_init(value);
    mpq_mul(value, ref->rtp, stake);
    bool stuck = mines_ref_must_bank_at(ref, hazards, 0, stake, value);
    mpq_clear(value);
    return !stuck;
}

bool mines_ref_start(const struct mines_ref *ref, struct mines_ref_game *game, unsigned hazards,
                     mpq_srcptr stake, uint64_t layout)
{
    if (game->active || !mines_ref_offers_hazards(ref, hazards) ||
        !mines_ref_offers_stake(ref, stake) || mpq_cmp(stake, game->balance) > 0 ||
        !mines_ref_in_support(ref, hazards, layout) || !opens_with_a_choice(ref, hazards, stake))
        return false;
    game->active = true;
    game->hazards = hazards;
    set_mask(&game->layout, layout);
    mpq_set(game->stake, stake);
    mpq_sub(game->balance, game->balance, game->stake);
    mpq_mul(game->value, ref->rtp, game->stake);
    mpq_set_ui(game->banked, 0, 1);
    return true;
}

static void bank(const struct mines_ref *ref, struct mines_ref_game *game)
{
    mpq_set(game->banked, game->value);
    mines_ref_gross(ref, game->value, game->stake, game->value);
    mines_ref_settle(ref, game->balance, game->carry, game->value);
    end_round(game);
}

bool mines_ref_reveal(const struct mines_ref *ref, struct mines_ref_game *game, unsigned cell)
{
    if (!mines_ref_is_open(ref, game, cell))
        return false;
    if (mines_ref_has(mines_ref_layout(game), cell)) {
        end_round(game);
        return true;
    }
    uint64_t before = mines_ref_revealed(game);
    uint64_t after = mines_ref_with(before, cell);
    mines_ref_value_after(ref, game->value, game->hazards, before, game->value, cell);
    set_mask(&game->revealed, after);
    if (mines_ref_must_bank_at(ref, game->hazards, after, game->stake, game->value))
        bank(ref, game);
    return true;
}

bool mines_ref_collect(const struct mines_ref *ref, struct mines_ref_game *game)
{
    if (!game->active || mines_ref_revealed(game) == 0)
        return false;
    bank(ref, game);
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
    end_round(game);
    mpq_set_ui(game->banked, 0, 1);
    game->hazards = ref->default_hazards;
    mpq_set(game->stake, ref->default_stake);
    return true;
}
