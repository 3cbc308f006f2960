/* What an open engine holds, and its exact arithmetic.
 *
 * Every doubt is about the sign of a fraction whose denominator is a power of the number of ways
 * that the dice can fall. The roll is counted again modulo enough primes to fix the numerator, and
 * its sign is read from the residues. */
#ifndef ENGINE_DICE_STATE_H
#define ENGINE_DICE_STATE_H

#include "engine/dice/engine.h"
#include "engine/dice/spread.h"

#include <float.h>

/* Twice the relative error of one rounding, which leaves room for their products. */
#define DICE_ROUNDING DBL_EPSILON

/* The roll modulo one prime. */
struct residues {
    arithmetic field;
    double ways;
    double inverse;   /* of the product of the primes before it */
    uint32_t *before; /* before[i]: the chance of a total below the chart's i-th; may be NULL */
};

struct dice_engine {
    const struct dice_roll *roll;
    struct dice_chart chart;
    int64_t *totals;
    double *chances;
    double *before;   /* the chance of the totals before each; one longer than the chart */
    double *onward;   /* the chance of each total and those after it; one longer too */
    uint32_t *hits;   /* how often each was simulated, or NULL */
    double roundings; /* the most behind any counted chance */
    double bits;      /* at least log2 of the ways that the dice can fall */
    double steps;     /* of one count modulo a prime */

    struct residues *primes;
    size_t prime_count;
    int64_t *modes;
    size_t mode_count;
    bool modes_doubtful;
    uint64_t fallbacks;
};

/* A fraction to take the sign of. */
struct doubt {
    double (*residue)(const struct dice_engine *engine, struct residues *prime,
                      const struct doubt *doubt);
    unsigned power; /* its denominator divides ways^power */
    double bits;    /* its size is below 2^bits */
    bool chartless; /* it does not read `before` */
    size_t first;   /* chart indexes, as the residue function takes them */
    size_t end;
    int64_t halves; /* the rounding boundary, in half hundredths */
};

/* What it takes to settle a doubt from nothing, by what the last count took. */
struct doubt_cost {
    double steps;
    double bytes;
};
struct doubt_cost dice_doubt_cost(const struct dice_engine *engine, const struct doubt *doubt);

/* False if that is past the limits. Otherwise dice_doubt_sign may follow, for any `halves`. */
bool dice_doubt_prepare(struct dice_engine *engine, const struct doubt *doubt);
int dice_doubt_sign(struct dice_engine *engine, const struct doubt *doubt);

/* The chance of the chart's totals from `first` up to, but not including, `end`. */
static inline double residues_between(const struct residues *prime, size_t first, size_t end)
{
    return field_subtract(&prime->field, prime->before[end], prime->before[first]);
}

/* The ways that a pool's dice can fall, with every reroll and explosion that they could take, divide
 * the product of these two powers. */
struct pool_ways {
    double faces[2];
    uint64_t draws[2];
};
struct pool_ways dice_pool_ways(const struct dice_node *pool);

#endif
