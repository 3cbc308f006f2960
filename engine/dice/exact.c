#include "engine/dice/state.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In the steps of DICE_MAX_STEPS: a step modulo a prime, and the search for a prime. */
#define RESIDUE_COST 2
#define PRIME_STEPS 50000
#define MEGABYTE 1e6

/* Enough for the numerator, and a bit for its sign. */
static double primes_needed(const struct dice_engine *engine, const struct doubt *doubt)
{
    return ceil((engine->bits * doubt->power + doubt->bits + 1) / FIELD_PRIME_BITS);
}

/* A simulated roll has two denominators: the rolls made for its chart, and its ways for the rest. */
static double ways_modulo(arithmetic *field, const struct dice_roll *roll)
{
    double ways = roll->method == DICE_SIMULATED ? DICE_SIMULATED_ROLLS : 1;
    struct dice_cursor cursor = {0};
    for (const struct dice_node *pool; (pool = dice_next_pool(&cursor, roll));) {
        if (roll->method == DICE_SIMULATED && !pool->die.explosion)
            continue;
        struct pool_ways own = dice_pool_ways(pool);
        for (size_t i = 0; i < 2; i++)
            ways = field_times(field, ways, dice_field_power(field, own.faces[i], own.draws[i]));
    }
    return ways;
}

/* Totals are asked for in order, and `next` keeps the place in a list. */
static double chance_of(const struct spread *spread, int64_t total, size_t *next)
{
    if (!spread->listed)
        return spread->chances[(total - spread->low) / spread->step];
    return *next < spread->length && spread->listed[*next] == total ? spread->chances[(*next)++]
                                                                    : 0;
}

/* False if this prime cannot be used. */
static bool count_modulo(struct dice_engine *engine, struct residues *prime)
{
    arithmetic *field = &prime->field;
    struct spread spread = {0};
    double share = dice_field_divide(field, 1, DICE_SIMULATED_ROLLS);
    if (!engine->hits)
        spread = dice_spread_of_roll(field, engine->roll);
    prime->before = dice_engine_allocate(engine->chart.count + 1, sizeof *prime->before);
    for (size_t i = 0, next = 0; i < engine->chart.count; i++) {
        double chance = engine->hits ? field_times(field, engine->hits[i], share)
                                     : chance_of(&spread, engine->totals[i], &next);
        prime->before[i + 1] = (uint32_t)field_add(field, prime->before[i], chance);
    }
    dice_spread_free(&spread);
    engine->steps = (double)field->steps;
    return !field->failed;
}

/* Fills in primes[index], with the next prime below `limit`. */
static void choose_prime(struct dice_engine *engine, size_t index, double limit)
{
    struct residues *prime = &engine->primes[index];
    *prime = (struct residues){.field = dice_field_below(limit)};
    prime->ways = ways_modulo(&prime->field, engine->roll);
    double product = 1;
    for (size_t i = 0; i < index; i++)
        product = field_times(&prime->field, product, engine->primes[i].field.prime);
    prime->inverse = dice_field_divide(&prime->field, 1, product);
}

static void forget_primes_from(struct dice_engine *engine, size_t index)
{
    while (engine->prime_count > index)
        free(engine->primes[--engine->prime_count].before);
}

struct doubt_cost dice_doubt_cost(const struct dice_engine *engine, const struct doubt *doubt)
{
    double primes = primes_needed(engine, doubt);
    double counts = doubt->chartless ? 0 : primes;
    /* To join a prime to the others takes two steps for each. */
    double steps = counts * engine->steps + 2 * primes * primes;
    return (struct doubt_cost){primes * PRIME_STEPS + steps * RESIDUE_COST,
                               counts * (double)(engine->chart.count * sizeof(uint32_t))};
}

static bool is_affordable(const struct dice_engine *engine, const struct doubt *doubt)
{
    struct doubt_cost cost = dice_doubt_cost(engine, doubt);
    return cost.steps <= DICE_MAX_STEPS && cost.bytes / MEGABYTE <= DICE_MAX_MEGABYTES;
}

bool dice_doubt_prepare(struct dice_engine *engine, const struct doubt *doubt)
{
    if (!is_affordable(engine, doubt))
        return false;
    size_t needed = (size_t)primes_needed(engine, doubt);
    if (needed > engine->prime_count) {
        struct residues *primes = dice_engine_allocate(needed, sizeof *primes);
        if (engine->prime_count)
            memcpy(primes, engine->primes, engine->prime_count * sizeof *primes);
        free(engine->primes);
        engine->primes = primes;
    }
    for (size_t i = 0; i < needed; i++) {
        struct residues *prime = &engine->primes[i];
        if (i == engine->prime_count) {
            choose_prime(engine, i, i ? prime[-1].field.prime : FIELD_LIMIT);
            engine->prime_count++;
        }
        while (!doubt->chartless && !prime->before && !count_modulo(engine, prime)) {
            double unusable = prime->field.prime;
            forget_primes_from(engine, i);
            choose_prime(engine, engine->prime_count++, unusable);
        }
        /* The first count shows what the others will cost. */
        if (!is_affordable(engine, doubt))
            return false;
    }
    return true;
}

/* Garner's method gives the numerator's digits in the mixed base of the primes. A negative one
 * wraps round to the upper half. */
int dice_doubt_sign(struct dice_engine *engine, const struct doubt *doubt)
{
    size_t count = (size_t)primes_needed(engine, doubt);
    double *digits = dice_engine_allocate(count, sizeof *digits);
    bool zero = true;
    for (size_t i = 0; i < count; i++) {
        struct residues *prime = &engine->primes[i];
        arithmetic *field = &prime->field;
        double numerator = field_times(field, doubt->residue(engine, prime, doubt),
                                       dice_field_power(field, prime->ways, doubt->power));
        double known = 0;
        for (size_t j = zero ? 0 : i; j-- > 0;)
            known = field_reduce(field, known * engine->primes[j].field.prime + digits[j]);
        digits[i] = field_times(field, field_subtract(field, numerator, known), prime->inverse);
        zero = zero && digits[i] == 0;
    }
    bool negative = 2 * digits[count - 1] > engine->primes[count - 1].field.prime;
    free(digits);
    return zero ? 0 : negative ? -1 : 1;
}
