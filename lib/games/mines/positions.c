#include "lib/games/mines/positions.h"

#include "lib/io/memory.h"
#include "lib/io/small_fraction.h"

#include <stdlib.h>

#define FIRST_SLOT_BITS 6
#define MOST_SLOT_BITS 18
#define GROWTH_BITS 3
#define NEAR_SLOTS 4
/* Many positions share a multiplier, so there are fewer values than positions. */
#define FEWER_VALUE_BITS 5
#define SCATTER UINT64_C(0x9e3779b97f4a7c15)

struct position {
    uint64_t revealed;
    struct small stake; /* 1 when every stake gives the same choices */
    unsigned hazards;   /* 0 in an empty slot */
    bool must_bank;
    uint64_t open;
    struct small multiplier;
};

struct worth {
    struct small multiplier;
    struct small stake;
    struct small value;
};

/* When there is no room, the new takes the place of the old. */
struct mines_positions {
    size_t holders;
    unsigned slot_bits;
    size_t added;
    struct position *slots;
    struct position *latest; /* the slot that was found last */
    struct worth *values;
    struct position passing; /* one whose stake is too long for a slot */
    mpq_t scratch;
};

static void renew(struct mines_positions *positions, unsigned slot_bits)
{
    size_t count = (size_t)1 << slot_bits;
    free(positions->slots);
    free(positions->values);
    positions->slots = memory_table(count + NEAR_SLOTS, sizeof *positions->slots);
    positions->values = memory_zeroed(count >> FEWER_VALUE_BITS, sizeof *positions->values);
    positions->latest = positions->slots;
    positions->slot_bits = slot_bits;
    positions->added = 0;
}

struct mines_positions *mines_positions_hold(struct mines_positions *positions)
{
    if (!positions) {
        positions = memory_zeroed(1, sizeof *positions);
        mpq_init(positions->scratch);
        renew(positions, FIRST_SLOT_BITS);
    }
    positions->holders++;
    return positions;
}

void mines_positions_release(struct mines_positions *positions)
{
    if (!positions || --positions->holders > 0)
        return;
    mpq_clear(positions->scratch);
    free(positions->slots);
    free(positions->values);
    free(positions);
}

static size_t slot_of(uint64_t seed, struct small stake, uint64_t last, unsigned bits)
{
    uint64_t hash = ((seed * SCATTER + stake.num) * SCATTER + stake.den) * SCATTER;
    return (hash ^ last) * SCATTER >> (64 - bits);
}

static bool holds(const struct position *slot, unsigned hazards, uint64_t revealed,
                  struct small stake)
{
    return slot->revealed == revealed && slot->hazards == hazards && small_is(slot->stake, stake);
}

/* The slot that holds this position, or else the one to give it. */
static struct position *find(struct mines_positions *positions, unsigned hazards, uint64_t revealed,
                             struct small stake)
{
    if (positions->added >> (positions->slot_bits - 1) && positions->slot_bits < MOST_SLOT_BITS)
        renew(positions, positions->slot_bits + GROWTH_BITS);
    struct position *first =
        &positions->slots[slot_of(hazards, stake, revealed, positions->slot_bits)];
    for (struct position *slot = first; slot < first + NEAR_SLOTS; slot++)
        if (slot->hazards == 0 || holds(slot, hazards, revealed, stake))
            return slot;
    return first;
}

static void ask_reference(struct position *out, const struct mines_ref *ref, mpq_srcptr stake,
                          mpq_ptr value)
{
    mines_ref_multiplier(ref, value, out->hazards, out->revealed);
    out->multiplier = small_of(value);
    money_ref_at_multiplier(value, stake, value);
    out->open = mines_ref_open_cells_at(ref, out->hazards, out->revealed, stake, value);
    out->must_bank = mines_ref_must_bank_at(ref, out->hazards, out->revealed, stake, value);
}

/* It lasts until the next call. */
static const struct position *locate(struct mines_positions *positions, const struct mines_ref *ref,
                                     unsigned hazards, uint64_t revealed, mpq_srcptr stake)
{
    struct small key = mines_ref_stakes_choose_alike(ref) ? (struct small){1, 1} : small_of(stake);
    struct position *slot = &positions->passing;
    if (key.den) {
        if (holds(positions->latest, hazards, revealed, key))
            return positions->latest;
        slot = positions->latest = find(positions, hazards, revealed, key);
        if (holds(slot, hazards, revealed, key))
            return slot;
        positions->added++;
    }
    *slot = (struct position){.revealed = revealed, .stake = key, .hazards = hazards};
    ask_reference(slot, ref, stake, positions->scratch);
    return slot;
}

/* For a multiplier that is not too long. */
static void set_value(struct mines_positions *positions, mpq_ptr out, mpq_srcptr stake,
                      struct small multiplier)
{
    struct small key = small_of(stake);
    struct worth *kept = &positions->values[slot_of(multiplier.num, key, multiplier.den,
                                                    positions->slot_bits - FEWER_VALUE_BITS)];
    if (kept->value.den && small_is(kept->stake, key) && small_is(kept->multiplier, multiplier)) {
        mpq_set_ui(out, kept->value.num, kept->value.den);
        return;
    }
    mpq_set_ui(out, multiplier.num, multiplier.den);
    money_ref_at_multiplier(out, stake, out);
    *kept = (struct worth){multiplier, key, small_of(out)};
}

struct mines_choices mines_positions_choices(struct mines_positions *positions,
                                             const struct mines_ref *ref, unsigned hazards,
                                             uint64_t revealed, mpq_srcptr stake)
{
    const struct position *position = locate(positions, ref, hazards, revealed, stake);
    return (struct mines_choices){position->open, position->must_bank};
}

bool mines_positions_start(struct mines_positions *positions, const struct mines_ref *ref,
                           struct mines_ref_game *game, unsigned hazards, mpq_srcptr stake,
                           uint64_t layout)
{
    if (positions && mines_ref_offers_hazards(ref, hazards) && mpq_sgn(stake) > 0 &&
        !locate(positions, ref, hazards, 0, stake)->must_bank)
        return mines_ref_deal(ref, game, hazards, stake, layout);
    return mines_ref_start(ref, game, hazards, stake, layout);
}

uint64_t mines_positions_open(struct mines_positions *positions, const struct mines_ref *ref,
                              const struct mines_ref_game *game)
{
    if (!positions || !game->active)
        return mines_ref_open_cells(ref, game);
    return locate(positions, ref, game->hazards, mines_ref_revealed(game), game->stake)->open;
}

bool mines_positions_reveal(struct mines_positions *positions, const struct mines_ref *ref,
                            struct mines_ref_game *game, unsigned cell)
{
    if (!positions || cell >= ref->cells || mines_ref_layout(game) >> cell & 1)
        return mines_ref_reveal(ref, game, cell);
    if (!(mines_positions_open(positions, ref, game) >> cell & 1))
        return false;
    uint64_t revealed = mines_ref_revealed(game) | UINT64_C(1) << cell;
    const struct position *next = locate(positions, ref, game->hazards, revealed, game->stake);
    if (next->must_bank && !ref->waits_for_collect) {
        mines_ref_reveal_last(ref, game, cell);
        return true;
    }
    if (!next->multiplier.den)
        return mines_ref_reveal(ref, game, cell);
    set_value(positions, game->value, game->stake, next->multiplier);
    mines_ref_set_mask(&game->revealed, revealed);
    return true;
}
