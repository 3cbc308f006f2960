#include "lib/audit/positions.h"

#include "lib/io/memory.h"
#include "lib/model/model.h"
#include "ref/exact/exact.h"

#include <stdlib.h>

#define SLOT_BITS 18
#define MIX UINT64_C(0x9e3779b97f4a7c15)
#define KEY_BITS 64
/* Added to the hazard count of a slot that says whether its cells are a layout. */
#define LAYOUT_KIND 128

struct slot {
    uint64_t cells;
    uint64_t weight;
    uint32_t stake_era;
    uint8_t kind; /* the hazard count; 0 in an empty slot */
    bool open;
    bool must_bank;
    double multiplier;
};

struct round {
    unsigned hazards;
    mpq_srcptr stake;
    uint64_t total;
};

struct positions {
    const struct mines_ref *ref;
    struct round round;
    /* Where the stake matters, each new one begins an era. */
    uint32_t stake_era;
    mpq_t era_stake;
    mpq_t value;
    struct slot slots[1 << SLOT_BITS];
};

struct positions *positions_new(const struct mines_ref *ref)
{
    struct positions *positions = memory_zeroed(1, sizeof *positions);
    positions->ref = ref;
    mpq_inits(positions->era_stake, positions->value, NULL);
    return positions;
}

void positions_free(struct positions *positions)
{
    mpq_clears(positions->era_stake, positions->value, NULL);
    free(positions);
}

/* Returns whether the slot already holds the answer. */
static bool claim(struct positions *positions, struct slot **found, unsigned kind, uint64_t cells)
{
    struct slot *slot = &positions->slots[((cells * MIX + kind) * MIX) >> (KEY_BITS - SLOT_BITS)];
    *found = slot;
    if (slot->kind == kind && slot->cells == cells && slot->stake_era == positions->stake_era)
        return true;
    *slot = (struct slot){.cells = cells, .kind = (uint8_t)kind, .stake_era = positions->stake_era};
    return false;
}

static struct position position_in(const struct slot *slot)
{
    return (struct position){slot->weight, slot->multiplier, slot->open, slot->must_bank};
}

/* Before the count of eras wraps round, every old answer goes. */
static void begin_era(struct positions *positions, mpq_srcptr stake)
{
    mpq_set(positions->era_stake, stake);
    if (++positions->stake_era == 0)
        for (size_t i = 0; i < COUNT_OF(positions->slots); i++)
            positions->slots[i].kind = 0;
}

struct position positions_start(struct positions *positions, unsigned hazards, mpq_srcptr stake)
{
    const struct mines_ref *ref = positions->ref;
    if (model_stake_matters(&ref->money) && !mpq_equal(stake, positions->era_stake))
        begin_era(positions, stake);
    struct slot *slot;
    if (!claim(positions, &slot, hazards, 0)) {
        mines_ref_opening_value(ref, positions->value, stake);
        slot->weight = mines_ref_weight(ref, hazards, 0);
        slot->must_bank = mines_ref_must_bank_at(ref, hazards, 0, stake, positions->value);
    }
    positions->round = (struct round){hazards, stake, slot->weight};
    return position_in(slot);
}

void positions_value(struct positions *positions, mpq_ptr value, uint64_t weight)
{
    const struct mines_ref *ref = positions->ref;
    uint64_t revealed = 0;
    while (ref->pays && mines_ref_weight(ref, positions->round.hazards, revealed) > weight)
        revealed = revealed << 1 | 1;
    if (ref->pays) {
        mines_ref_multiplier(ref, value, positions->round.hazards, revealed);
    } else {
        exact_ratio(value, positions->round.total, weight);
        mpq_mul(value, value, ref->rtp);
    }
    mpq_mul(value, value, positions->round.stake);
}

/* What a reveal leads to does not depend on the order of the reveals before it. On a uniform
 * support it depends only on their number. */
struct position positions_after(struct positions *positions, uint64_t revealed, unsigned cell)
{
    const struct mines_ref *ref = positions->ref;
    unsigned hazards = positions->round.hazards;
    uint64_t reached = revealed | UINT64_C(1) << cell;
    struct slot *slot;
    if (claim(positions, &slot, hazards,
              ref->uniform ? (uint64_t)__builtin_popcountll(reached) : reached))
        return position_in(slot);
    mpq_ptr value = positions->value;
    positions_value(positions, value, mines_ref_weight(ref, hazards, revealed));
    slot->weight = mines_ref_weight(ref, hazards, reached);
    slot->open = mines_ref_open_at(ref, hazards, revealed, positions->round.stake, value, cell);
    if (slot->open) {
        positions_value(positions, value, slot->weight);
        slot->must_bank =
            mines_ref_must_bank_at(ref, hazards, reached, positions->round.stake, value);
        mpq_div(value, value, positions->round.stake);
        slot->multiplier = mpq_get_d(value);
    }
    return position_in(slot);
}

bool positions_in_support(struct positions *positions, uint64_t layout)
{
    const struct mines_ref *ref = positions->ref;
    if (ref->uniform)
        return mines_ref_in_support(ref, positions->round.hazards, layout);
    struct slot *slot;
    if (!claim(positions, &slot, LAYOUT_KIND + positions->round.hazards, layout))
        slot->open = mines_ref_in_support(ref, positions->round.hazards, layout);
    return slot->open;
}
