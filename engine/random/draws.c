#include "engine/random/draws.h"

#include "engine/wide/word.h"

#define SPLITMIX_INCREMENT UINT64_C(0x9e3779b97f4a7c15)
#define DRAWS_PER_WORD (WORD_BITS / DRAW_BITS)

uint64_t draws_splitmix(uint64_t *state)
{
    *state += SPLITMIX_INCREMENT;
    uint64_t value = *state;
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

/* Streams take successive runs of one SplitMix64 sequence, so no two share a word of state. */
void draws_open(struct draws *draws, draws_fill *fill, uint64_t seed, uint64_t stream)
{
    uint64_t position = draws_splitmix(&seed);
    position += stream * GENERATOR_WORDS * GENERATOR_LANES * SPLITMIX_INCREMENT;
    for (unsigned lane = 0; lane < GENERATOR_LANES; lane++)
        for (unsigned word = 0; word < GENERATOR_WORDS; word++)
            draws->generator.state[word][lane] = draws_splitmix(&position);
    draws->fill = fill;
    draws->unread = 0;
}

static uint64_t rotate(uint64_t value, unsigned bits)
{
    return (value << bits) | (value >> (WORD_BITS - bits));
}

static void fill_lane(struct draws_generator *generator, unsigned lane, uint16_t *draws,
                      unsigned steps)
{
    uint64_t a = generator->state[0][lane];
    uint64_t b = generator->state[1][lane];
    uint64_t c = generator->state[2][lane];
    uint64_t d = generator->state[3][lane];
    for (unsigned step = 0; step < steps; step++, draws += DRAWS_PER_STEP) {
        uint64_t output = rotate(a + d, XOSHIRO_OUTPUT_ROTATION) + a;
        draws[0] = (uint16_t)output;
        draws[1] = (uint16_t)(output >> DRAW_BITS);
        draws[2] = (uint16_t)(output >> 2 * DRAW_BITS);
        draws[3] = (uint16_t)(output >> 3 * DRAW_BITS);
        uint64_t shifted = b << XOSHIRO_SHIFT;
        c ^= a;
        d ^= b;
        b ^= c;
        a ^= d;
        c ^= shifted;
        d = rotate(d, XOSHIRO_STATE_ROTATION);
    }
    generator->state[0][lane] = a;
    generator->state[1][lane] = b;
    generator->state[2][lane] = c;
    generator->state[3][lane] = d;
}

void draws_fill_portable(struct draws_generator *generator, uint16_t *draws, unsigned steps)
{
    for (unsigned lane = 0; lane < GENERATOR_LANES; lane++)
        fill_lane(generator, lane, draws + lane * DRAWS_PER_WORD, steps);
}

static uint16_t next_draw(struct draws *draws)
{
    if (draws->unread == 0) {
        draws_take(draws, draws->buffer, DRAWS_BUFFERED);
        draws->unread = DRAWS_BUFFERED;
    }
    return draws->buffer[DRAWS_BUFFERED - draws->unread--];
}

uint32_t draws_small(struct draws *draws, uint32_t bound)
{
    uint32_t product = 0;
    do {
        product = next_draw(draws) * bound;
    } while (product % DRAW_RANGE < draws_rejected_below(bound));
    return product >> DRAW_BITS;
}

uint64_t draws_large(struct draws *draws, uint64_t bound)
{
    for (;;) {
        uint64_t draw = 0;
        for (unsigned i = 0; i < DRAWS_PER_WORD; i++)
            draw |= (uint64_t)next_draw(draws) << (i * DRAW_BITS);
        uint64_t result = 0;
        uint64_t low = word_multiply_add(&result, draw, bound, 0);
        if (low >= bound || low >= (0 - bound) % bound)
            return result;
    }
}
