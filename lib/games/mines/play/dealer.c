#include "lib/games/mines/play/dealer.h"

/* Bytes go in one order, so a seed deals the same on every machine. */
static void put_word(unsigned char *bytes, uint64_t word)
{
    for (size_t i = 0; i < sizeof word; i++)
        bytes[i] = (unsigned char)(word >> 8 * i);
}

void dealer_init(struct dealer *dealer, const uint64_t *seed)
{
    *dealer = (struct dealer){0};
    if (seed)
        put_word(dealer->key, *seed);
    else
        randombytes_buf(dealer->key, sizeof dealer->key);
}

static uint64_t next_word(struct dealer *dealer)
{
    unsigned char nonce[crypto_stream_chacha20_NONCEBYTES];
    unsigned char bytes[sizeof(uint64_t)];
    put_word(nonce, dealer->drawn++);
    crypto_stream_chacha20(bytes, sizeof bytes, nonce, dealer->key);
    uint64_t word = 0;
    for (size_t i = 0; i < sizeof bytes; i++)
        word = word << 8 | bytes[i];
    return word;
}

static uint64_t next_below(struct dealer *dealer, uint64_t bound)
{
    uint64_t uneven = (0 - bound) % bound; /* 2^64 mod bound: these words would favour low picks */
    uint64_t word;
    do
        word = next_word(dealer);
    while (word < uneven);
    return word % bound;
}

static uint64_t draw_uniform(struct dealer *dealer, unsigned cells, unsigned hazards)
{
    uint64_t layout = 0;
    for (unsigned cell = 0; cell < cells; cell++) {
        if (next_below(dealer, cells - cell) < hazards) {
            layout |= UINT64_C(1) << cell;
            hazards--;
        }
    }
    return layout;
}

uint64_t dealer_draw(struct dealer *dealer, const struct mines_ref *ref, unsigned hazards)
{
    if (ref->uniform)
        return draw_uniform(dealer, ref->cells, hazards);
    const struct mines_layout *layout = mines_ref_layouts(ref, hazards);
    uint64_t pick = next_below(dealer, mines_ref_weight(ref, hazards, 0));
    for (; pick >= layout->weight; layout++)
        pick -= layout->weight;
    return layout->cells;
}
