#include "lib/games/mines/model/seeds.h"

#include "spec/mines/rules.h"

#include <string.h>

enum scheme { PICK, SHUFFLE_UP, SHUFFLE_DOWN, SCHEME_COUNT };

const struct seed_schemes mines_seed_schemes = {
    .count = SCHEME_COUNT,
    .names = {"hmac-pick", "hmac-shuffle-up", "hmac-shuffle-down"},
    .has_hex_key = {[SHUFFLE_UP] = true, [SHUFFLE_DOWN] = true},
};

static void swap(unsigned char *order, unsigned one, unsigned other)
{
    unsigned char held = order[one];
    order[one] = order[other];
    order[other] = held;
}

/* Moves each chosen cell to the front, and keeps the rest in ascending order. */
static void pick(const struct seed_stream *stream, unsigned char *order, unsigned cells,
                 unsigned hazards)
{
    uint32_t words[SEED_BLOCK_WORDS];
    for (unsigned i = 0; i < hazards; i++) {
        if (i % SEED_BLOCK_WORDS == 0)
            seed_block(stream, words, i / SEED_BLOCK_WORDS);
        uint64_t index = (uint64_t)words[i % SEED_BLOCK_WORDS] * (cells - i) / SEED_WORD_RANGE;
        unsigned char chosen = order[i + index];
        memmove(order + i + 1, order + i, index);
        order[i] = chosen;
    }
}

uint64_t mines_seeded_layout(const struct seed_stream *stream, unsigned scheme, unsigned cells,
                             unsigned hazards)
{
    unsigned char order[MINES_MAX_CELLS];
    for (unsigned cell = 0; cell < MINES_MAX_CELLS; cell++)
        order[cell] = (unsigned char)cell;
    if (scheme == PICK)
        pick(stream, order, cells, hazards);
    /* Either shuffle stops once its later swaps could not change which cells come first. */
    for (unsigned i = 0; scheme == SHUFFLE_UP && i < hazards; i++)
        swap(order, i, i + seed_below(stream, i, cells - i));
    for (unsigned range = cells; scheme == SHUFFLE_DOWN && range > hazards; range--)
        swap(order, range - 1, seed_below(stream, cells - range, range));
    uint64_t layout = 0;
    for (unsigned i = 0; i < hazards; i++)
        layout |= UINT64_C(1) << order[i];
    return layout;
}
