/* Opens a roll, and finds its most likely totals. */
#include "engine/dice/state.h"

#include <math.h>
#include <stdlib.h>

static void make_room(struct dice_engine *engine, size_t count)
{
    engine->totals = dice_engine_allocate(count, sizeof *engine->totals);
    engine->chances = dice_engine_allocate(count, sizeof *engine->chances);
}

static void count_roll(struct dice_engine *engine)
{
    arithmetic doubles = {0};
    struct spread spread = dice_spread_of_roll(&doubles, engine->roll);
    make_room(engine, spread.length);
    for (size_t i = 0; i < spread.length; i++) {
        if (spread.chances[i] == 0)
            continue;
        engine->totals[engine->chart.count] =
            spread.listed ? spread.listed[i] : spread_total(&spread, i);
        engine->chances[engine->chart.count++] = fmin(spread.chances[i], 1);
    }
    engine->roundings = spread.roundings;
    dice_spread_free(&spread);
    engine->chart.range.low = engine->totals[0];
    engine->chart.range.high = engine->totals[engine->chart.count - 1];
}

static void simulate_roll(struct dice_engine *engine)
{
    make_room(engine, DICE_SIMULATED_ROLLS);
    engine->hits = dice_engine_allocate(DICE_SIMULATED_ROLLS, sizeof *engine->hits);
    dice_simulate(engine->totals, engine->roll, DICE_SIMULATION_SEED);
    size_t count = 0;
    for (size_t i = 0; i < DICE_SIMULATED_ROLLS; i++) {
        if (count == 0 || engine->totals[i] != engine->totals[count - 1])
            engine->totals[count++] = engine->totals[i];
        engine->chances[count - 1] = (double)++engine->hits[count - 1] / DICE_SIMULATED_ROLLS;
    }
    engine->chart.count = count;
    engine->chart.range = engine->roll->nodes[engine->roll->count - 1].range;
}

struct pool_ways dice_pool_ways(const struct dice_node *pool)
{
    arithmetic doubles = {0};
    struct pool_ways ways;
    for (unsigned is_extra = 0; is_extra <= 1; is_extra++) {
        struct one_roll roll = dice_engine_one_roll(&doubles, &pool->die, is_extra);
        ways.faces[is_extra] = (double)roll.faces;
        ways.draws[is_extra] =
            (uint64_t)pool->count * (is_extra ? pool->die.depth : 1) * (roll.leaving > 0 ? 2 : 1);
    }
    return ways;
}

/* Of the number that exact.c takes as the ways. */
static double bits_of_ways(const struct dice_roll *roll)
{
    bool simulated = roll->method == DICE_SIMULATED;
    double bits = simulated ? log2(DICE_SIMULATED_ROLLS) : 0;
    struct dice_cursor cursor = {0};
    for (const struct dice_node *pool; (pool = dice_next_pool(&cursor, roll));) {
        struct pool_ways ways = dice_pool_ways(pool);
        if (!simulated || pool->die.explosion)
            bits += log2(ways.faces[0]) * (double)ways.draws[0] +
                    log2(ways.faces[1]) * (double)ways.draws[1];
    }
    return bits * (1 + FLT_EPSILON);
}

struct dice_engine *dice_engine_open(const struct dice_roll *roll)
{
    struct dice_engine *engine = dice_engine_allocate(1, sizeof *engine);
    engine->roll = roll;
    engine->bits = bits_of_ways(roll);
    if (roll->method == DICE_SIMULATED)
        simulate_roll(engine);
    else
        count_roll(engine);
    size_t count = engine->chart.count;
    engine->chart.totals = engine->totals;
    engine->chart.chances = engine->chances;
    /* A sum has a rounding for each total but one, and a simulated chance has that one. */
    engine->chart.relative_error = (engine->roundings + (double)count) * DICE_ROUNDING;
    engine->before = dice_engine_allocate(count + 1, sizeof *engine->before);
    engine->onward = dice_engine_allocate(count + 1, sizeof *engine->onward);
    for (size_t i = 0, j = count; j-- > 0; i++) {
        engine->before[i + 1] = fmin(engine->before[i] + engine->chances[i], 1);
        engine->onward[j] = fmin(engine->onward[j + 1] + engine->chances[j], 1);
    }
    return engine;
}

void dice_engine_close(struct dice_engine *engine)
{
    if (!engine)
        return;
    for (size_t i = 0; i < engine->prime_count; i++)
        free(engine->primes[i].before);
    free(engine->primes);
    free(engine->totals);
    free(engine->chances);
    free(engine->before);
    free(engine->onward);
    free(engine->hits);
    free(engine->modes);
    free(engine);
}

const struct dice_chart *dice_engine_chart(const struct dice_engine *engine)
{
    return &engine->chart;
}

uint64_t dice_engine_fallbacks(const struct dice_engine *engine)
{
    return engine->fallbacks;
}

/* Sums and differences of plain dice, with as many dropped at each end, mirror themselves. */
static bool is_symmetric(const struct dice_roll *roll)
{
    for (unsigned i = 0; i < roll->count; i++) {
        const struct dice_node *node = &roll->nodes[i];
        bool even_pool = node->kind == DICE_POOL && dice_is_plain(&node->die) &&
                         node->drop_low == node->drop_high;
        if (!even_pool && node->kind != DICE_CONSTANT && node->kind != DICE_NEGATE &&
            node->kind != DICE_ADD && node->kind != DICE_SUBTRACT)
            return false;
    }
    return roll->method == DICE_EXACT;
}

static double chance_difference(const struct dice_engine *engine, struct residues *prime,
                                const struct doubt *doubt)
{
    (void)engine;
    return field_subtract(&prime->field, residues_between(prime, doubt->first, doubt->first + 1),
                          residues_between(prime, doubt->end, doubt->end + 1));
}

/* Leaves only the likeliest of the candidates, which are chart indexes. */
static void settle_modes(struct dice_engine *engine)
{
    int64_t *indexes = engine->modes;
    struct doubt doubt = {.residue = chance_difference, .power = 1};
    engine->fallbacks++;
    engine->modes_doubtful = !dice_doubt_prepare(engine, &doubt);
    if (engine->modes_doubtful)
        return;
    size_t count = 1;
    for (size_t i = 1; i < engine->mode_count; i++) {
        doubt.first = (size_t)indexes[i];
        doubt.end = (size_t)indexes[0];
        int sign = dice_doubt_sign(engine, &doubt);
        if (sign > 0)
            count = 0;
        if (sign >= 0)
            indexes[count++] = indexes[i];
    }
    engine->mode_count = count;
}

static void find_modes(struct dice_engine *engine)
{
    size_t count = engine->chart.count;
    double best = 0;
    for (size_t i = 0; i < count; i++)
        best = fmax(best, engine->chances[i]);
    engine->modes = dice_engine_allocate(count, sizeof *engine->modes);
    for (size_t i = 0; i < count; i++)
        if (engine->chances[i] >= best * (1 - 2 * engine->chart.relative_error))
            engine->modes[engine->mode_count++] = (int64_t)i;
    bool mirrored = engine->mode_count == 2 && is_symmetric(engine->roll) &&
                    engine->modes[0] + engine->modes[1] == (int64_t)count - 1;
    if (engine->mode_count > 1 && !mirrored)
        settle_modes(engine);
    for (size_t i = 0; i < engine->mode_count; i++)
        engine->modes[i] = engine->totals[engine->modes[i]];
}

struct dice_modes dice_engine_modes(struct dice_engine *engine)
{
    if (!engine->modes)
        find_modes(engine);
    return (struct dice_modes){engine->mode_count, engine->modes, engine->modes_doubtful};
}
