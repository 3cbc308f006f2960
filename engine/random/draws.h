/* The stream of random draws: four interleaved xoshiro256++ generators (Blackman and Vigna), seeded
 * by SplitMix64. Each output is cut into four 16-bit draws, lowest first. */
#ifndef ENGINE_RANDOM_DRAWS_H
#define ENGINE_RANDOM_DRAWS_H

#include <stdint.h>

#define GENERATOR_WORDS 4
#define GENERATOR_LANES 4
#define DRAW_BITS 16
#define DRAW_RANGE (UINT32_C(1) << DRAW_BITS)
#define DRAWS_PER_STEP 16
#define DRAWS_BUFFERED 256

/* The constants of xoshiro256++. */
#define XOSHIRO_OUTPUT_ROTATION 23
#define XOSHIRO_SHIFT 17
#define XOSHIRO_STATE_ROTATION 45

struct draws_generator {
    uint64_t state[GENERATOR_WORDS][GENERATOR_LANES];
};

/* Writes the next `steps` times DRAWS_PER_STEP draws. */
typedef void draws_fill(struct draws_generator *generator, uint16_t *draws, unsigned steps);
draws_fill draws_fill_portable;

struct draws {
    struct draws_generator generator;
    draws_fill *fill;
    unsigned unread;
    uint16_t buffer[DRAWS_BUFFERED];
};

uint64_t draws_splitmix(uint64_t *state);
void draws_open(struct draws *draws, draws_fill *fill, uint64_t seed, uint64_t stream);

/* Each is uniform from 0 to bound - 1. The first is for a bound of at most DRAW_RANGE, and the
 * second takes four draws a try. */
uint32_t draws_small(struct draws *draws, uint32_t bound);
uint64_t draws_large(struct draws *draws, uint64_t bound);

/* Fresh draws for draws_scale. `out` needs room for `count` rounded up to a whole step. */
static inline void draws_take(struct draws *draws, uint16_t *out, unsigned count)
{
    draws->fill(&draws->generator, out, (count + DRAWS_PER_STEP - 1) / DRAWS_PER_STEP);
}

/* Lemire's method. The high half of draw * bound is the result. Throwing the draw away when the low
 * half is under this leaves exactly the same number of draws for each result. */
static inline uint32_t draws_rejected_below(uint32_t bound)
{
    return DRAW_RANGE % bound;
}

/* Makes a draw uniform below a bound of up to DRAW_RANGE, replacing it if it is thrown away.
 * A bound of 0 gives 0. */
static inline uint32_t draws_scale(struct draws *draws, uint16_t draw, uint32_t bound)
{
    uint32_t product = draw * bound;
    uint32_t low = product % DRAW_RANGE;
    if (__builtin_expect(low < bound, 0) && low < draws_rejected_below(bound))
        return draws_small(draws, bound);
    return product >> DRAW_BITS;
}

#endif
