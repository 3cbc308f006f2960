/* What simulate_bench.c measures the engine against. */
#ifndef TESTS_BENCH_SIMULATE_BASELINES_H
#define TESTS_BENCH_SIMULATE_BASELINES_H

#include "engine/mines/simulate/plan.h"
#include "lib/harness/random.h"

#include <math.h>

#ifdef MINES_SIMULATE_HAS_AVX2
typedef uint64_t four_words __attribute__((vector_size(32)));

/* Two independent sets of four xoshiro256++ generators, so that latency does not hold them back.
 * A pass yields 512 bits, which at 32 bits a round is 16 rounds. */
__attribute__((target("avx2"))) static uint64_t bare_generator(uint64_t rounds, uint64_t seed)
{
    four_words a[2], b[2], c[2], d[2];
    four_words folded = {0};
    for (uint64_t set = 0; set < 2; set++) {
        a[set] = (four_words){1, 2, 3, 4} + seed + 4 * set;
        b[set] = a[set] << 8;
        c[set] = a[set] << 16;
        d[set] = a[set] << 24;
    }
    for (uint64_t pass = 0; pass < rounds / 16; pass++) {
#pragma GCC unroll 2
        for (unsigned set = 0; set < 2; set++) {
            four_words sum = a[set] + d[set];
            four_words shifted = b[set] << 17;
            folded ^= (sum << 23 | sum >> 41) + a[set];
            c[set] ^= a[set];
            d[set] ^= b[set];
            b[set] ^= c[set];
            a[set] ^= d[set];
            c[set] ^= shifted;
            d[set] = d[set] << 45 | d[set] >> 19;
        }
    }
    return folded[0] ^ folded[1] ^ folded[2] ^ folded[3];
}
#endif

#define PLAIN_CELLS 16
#define PLAIN_MAX_HAZARDS 5

/* The published game as its rules read: layouts are lists of cells, and amounts are doubles. */
struct plain_game {
    unsigned hazards;
    unsigned count;
    struct plain_layout {
        unsigned char cell[PLAIN_MAX_HAZARDS];
    } layouts[REGISTER_BITS];
};

static void plain_load(struct plain_game *game, const struct mines_simulate_plan *plan)
{
    game->hazards = plan->request.hazards;
    game->count = (unsigned)plan->total;
    for (unsigned i = 0; i < game->count; i++) {
        unsigned held = 0;
        for (unsigned char cell = 0; cell < PLAIN_CELLS; cell++) {
            if (plan->layouts[i] >> cell & 1) {
                game->layouts[i].cell[held++] = cell;
            }
        }
    }
}

static bool plain_holds(const struct plain_game *game, const struct plain_layout *layout,
                        unsigned cell)
{
    for (unsigned i = 0; i < game->hazards; i++) {
        if (layout->cell[i] == cell) {
            return true;
        }
    }
    return false;
}

/* The lowest open cell, or PLAIN_CELLS when no open cell is uncertain (M9). */
static unsigned plain_first_open(const struct plain_game *game, const struct plain_layout *left,
                                 unsigned count, const bool *revealed, double multiplier)
{
    unsigned unsafe[PLAIN_CELLS] = {0};
    for (unsigned i = 0; i < count; i++) {
        for (unsigned j = 0; j < game->hazards; j++) {
            unsafe[left[i].cell[j]]++;
        }
    }
    unsigned first = PLAIN_CELLS;
    bool has_uncertain = false;
    for (unsigned cell = PLAIN_CELLS; cell-- > 0;) {
        double chance = (double)(count - unsafe[cell]) / count;
        if (!revealed[cell] && chance > 0 && multiplier / chance <= 1000) {
            first = cell;
            has_uncertain = has_uncertain || chance < 1;
        }
    }
    return has_uncertain ? first : PLAIN_CELLS;
}

/* One round of first-4. Returns its multiplier. */
static double plain_round(const struct plain_game *game, struct random *random)
{
    const struct plain_layout *drawn = &game->layouts[random_below(random, game->count)];
    const struct plain_layout *source = game->layouts;
    struct plain_layout left[REGISTER_BITS];
    bool revealed[PLAIN_CELLS] = {false};
    unsigned count = game->count;
    double multiplier = 0.97;
    for (unsigned picks = 0; picks < 4; picks++) {
        unsigned cell = plain_first_open(game, source, count, revealed, multiplier);
        if (cell == PLAIN_CELLS) {
            break;
        }
        if (plain_holds(game, drawn, cell)) {
            return 0;
        }
        unsigned kept = 0;
        for (unsigned i = 0; i < count; i++) {
            if (!plain_holds(game, &source[i], cell)) {
                left[kept++] = source[i];
            }
        }
        multiplier /= (double)kept / count;
        revealed[cell] = true;
        source = left;
        count = kept;
    }
    return multiplier;
}

/* Returns the coins paid at a stake of 20. */
static uint64_t plain_rounds(const struct plain_game *game, uint64_t rounds, uint64_t seed)
{
    struct random random = {seed};
    double paid = 0;
    double carry = 0;
    for (uint64_t i = 0; i < rounds; i++) {
        double sum = 20 * plain_round(game, &random) + carry;
        paid += floor(sum);
        carry = sum - floor(sum);
    }
    return (uint64_t)paid;
}

#endif
