/* M2: the label sets whose product has a given number of distinct prime factors. */
#include "engine/mines/loaded.h"

#include "engine/wide/word.h"

#include <stdlib.h>

#define FIRST_CAPACITY 256

struct search {
    uint64_t primes_of[MINES_MAX_CELLS]; /* bit p - 1 is set when the prime p divides the label */
    unsigned wanted;
    struct mines_engine_support *support;
    size_t capacity;
    size_t room;
    const char *refusal;
};

static void sieve(uint64_t primes_of[MINES_MAX_CELLS], unsigned cells)
{
    for (unsigned prime = 2; prime <= cells; prime++) {
        if (primes_of[prime - 1] != 0)
            continue;
        for (unsigned label = prime; label <= cells; label += prime)
            primes_of[label - 1] |= word_bit(prime - 1);
    }
}

static void keep(struct search *search, uint64_t cells)
{
    struct mines_engine_support *support = search->support;
    if (support->count == search->room) {
        search->refusal = "the support holds more than 200,000 layouts";
        return;
    }
    if (support->count == search->capacity) {
        search->capacity = search->capacity == 0 ? FIRST_CAPACITY : 2 * search->capacity;
        struct mines_layout *grown = realloc(support->layouts, search->capacity * sizeof *grown);
        if (grown == NULL) {
            search->refusal = MINES_ENGINE_OUT_OF_MEMORY;
            return;
        }
        support->layouts = grown;
    }
    support->layouts[support->count++] = (struct mines_layout){.cells = cells, .weight = 1};
}

/* Adds `missing` more cells below `limit`, highest first, so that the masks come out ascending. */
/* NOLINTNEXTLINE(misc-no-recursion): one level a hazard */
static void extend(struct search *search, uint64_t cells, uint64_t primes, unsigned limit,
                   unsigned missing)
{
    for (unsigned cell = missing - 1; cell < limit && search->refusal == NULL; cell++) {
        uint64_t joined = primes | search->primes_of[cell];
        unsigned distinct = word_count_bits(joined);
        if (missing == 1 && distinct == search->wanted)
            keep(search, cells | word_bit(cell));
        else if (missing > 1 && distinct <= search->wanted)
            extend(search, cells | word_bit(cell), joined, cell, missing - 1);
    }
}

const char *mines_engine_enumerate_primes(struct mines_engine_support *support,
                                          const struct mines_rules *spec, unsigned hazards,
                                          size_t room)
{
    struct search search = {.wanted = spec->prime_count, .support = support, .room = room};
    sieve(search.primes_of, spec->cells);
    extend(&search, 0, 0, spec->cells, hazards);
    return search.refusal;
}
