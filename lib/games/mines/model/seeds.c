#include "lib/games/mines/model/seeds.h"

#include "spec/mines/rules.h"

uint64_t mines_seeded_layout(struct seed_stream *stream, unsigned cells, unsigned hazards)
{
    uint8_t order[MINES_MAX_CELLS];
    seed_sample(stream, order, cells, hazards);
    uint64_t layout = 0;
    for (unsigned i = 0; i < hazards; i++)
        layout |= UINT64_C(1) << order[i];
    return layout;
}
