/* Greedy: for each pair that is still missing, the best of some random rows that hold it. */
#include "lib/games/mines/compare/aim/covering.h"

#include <stdlib.h>
#include <string.h>

#define CANDIDATES 24
#define MOST_TRIES 600

struct search {
    const struct covering *covering;
    struct random *random;
    /* By a factor, its level and an earlier factor: a mask of that one's levels. */
    uint64_t met[MOST_FACTORS][MOST_LEVELS][MOST_FACTORS];
};

struct pair {
    size_t factors[2];
    unsigned levels[2];
};

static size_t count_new_pairs(const struct search *search, const unsigned *row)
{
    size_t count = 0;
    for (size_t a = 0; a < search->covering->factors; a++) {
        const uint64_t *met = search->met[a][row[a]];
        for (size_t b = 0; b < a; b++)
            count += ~met[b] >> row[b] & 1;
    }
    return count;
}

static void take_row(struct search *search, const unsigned *row)
{
    for (size_t a = 0; a < search->covering->factors; a++)
        for (size_t b = 0; b < a; b++)
            search->met[a][row[a]][b] |= UINT64_C(1) << row[b];
    search->covering->take(search->covering->context, row);
}

static void cover_pair(struct search *search, struct pair pair)
{
    const struct covering *covering = search->covering;
    unsigned best[MOST_FACTORS];
    size_t best_count = 0;
    for (size_t tries = 0, found = 0; tries < MOST_TRIES && found < CANDIDATES; tries++) {
        unsigned row[MOST_FACTORS] = {0};
        for (size_t i = 0; i < covering->factors; i++)
            row[i] = (unsigned)random_below(search->random, covering->levels[i]);
        row[pair.factors[0]] = pair.levels[0];
        row[pair.factors[1]] = pair.levels[1];
        if (!covering->allows(covering->context, row))
            continue;
        found++;
        size_t count = count_new_pairs(search, row);
        if (count > best_count) {
            best_count = count;
            memcpy(best, row, sizeof best);
        }
    }
    if (best_count)
        take_row(search, best);
}

void aim_cover_pairs(const struct covering *covering, struct random *random)
{
    struct search *search = memory_zeroed(1, sizeof *search);
    search->covering = covering;
    search->random = random;
    for (size_t a = 0; a < covering->factors; a++)
        for (size_t b = 0; b < a; b++)
            for (unsigned first = 0; first < covering->levels[a]; first++)
                for (unsigned second = 0; second < covering->levels[b]; second++)
                    if (!(search->met[a][first][b] >> second & 1))
                        cover_pair(search, (struct pair){{a, b}, {first, second}});
    free(search);
}
