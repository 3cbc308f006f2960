#include "lib/games/mines/board.h"

uint64_t mines_all_cells(unsigned cells)
{
    return cells < MINES_MAX_CELLS ? (UINT64_C(1) << cells) - 1 : UINT64_MAX;
}

unsigned mines_any_cell(struct random *random, uint64_t mask)
{
    uint64_t skipped = random ? random_below(random, (uint64_t)__builtin_popcountll(mask)) : 0;
    while (skipped--)
        mask &= mask - 1;
    return (unsigned)__builtin_ctzll(mask);
}

static uint64_t fill_layout(unsigned cells, struct random *random, unsigned hazards, uint64_t safe,
                            uint64_t mined)
{
    uint64_t free_cells = mines_all_cells(cells) & ~safe & ~mined;
    int missing = (int)hazards - __builtin_popcountll(mined);
    if ((safe & mined) || missing < 0 || missing > __builtin_popcountll(free_cells))
        return 0;
    while (missing--)
        mined |= UINT64_C(1) << mines_any_cell(random, free_cells & ~mined);
    return mined;
}

uint64_t mines_find_layout(const struct mines_ref *ref, struct random *random, unsigned hazards,
                           uint64_t safe, uint64_t mined)
{
    if (ref->uniform)
        return fill_layout(ref->cells, random, hazards, safe, mined);
    const struct mines_layout *layouts = mines_ref_layouts(ref, hazards);
    size_t count = mines_ref_layout_count(ref, hazards);
    size_t at = random ? random_below(random, count) : 0;
    for (size_t tried = 0; tried < count; tried++, at = at + 1 < count ? at + 1 : 0)
        if (!(layouts[at].cells & safe) && (layouts[at].cells & mined) == mined)
            return layouts[at].cells;
    return 0;
}
