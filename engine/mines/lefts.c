/* Covers that ignore the board: too large at times, but quick whatever its size. */
#include "engine/mines/lefts.h"

#include "engine/wide/word.h"

#include <stdlib.h>

/* The least common multiple of 1 to 5,700 already fills the carry. */
#define MAX_SUMS 8192

bool mines_engine_cover(struct wide *multiple, uint64_t left)
{
    struct wide quotient;
    uint64_t rest = wide_divide_word(&quotient, multiple, left);
    if (rest != 0)
        wide_multiply_word(multiple, multiple, left / word_gcd(left, rest));
    return multiple->size <= MONEY_CARRY_WORDS;
}

enum mines_engine_lefts mines_engine_cover_range(struct wide *multiple, uint64_t lowest,
                                                 uint64_t highest)
{
    /* Each number in the lower half divides one in the upper half. */
    for (uint64_t left = highest; left >= lowest && left > highest / 2; left--)
        if (!mines_engine_cover(multiple, left))
            return MINES_ENGINE_LEFTS_TOO_WIDE;
    return MINES_ENGINE_LEFTS_DONE;
}

/* The weights, up to `most`, that reveals might remove. They ascend, and none is there twice. */
struct losses {
    uint64_t most;
    size_t count;
    uint64_t sums[MAX_SUMS];
    uint64_t merged[2 * MAX_SUMS];
};

/* Merges the sums with themselves plus `weight`. False when there are too many. */
static bool allow_loss(struct losses *losses, uint64_t weight)
{
    size_t length = 0;
    size_t plain = 0;
    for (size_t i = 0; i < losses->count && losses->sums[i] + weight <= losses->most; i++) {
        uint64_t sum = losses->sums[i] + weight;
        while (plain < losses->count && losses->sums[plain] <= sum)
            losses->merged[length++] = losses->sums[plain++];
        if (length == 0 || losses->merged[length - 1] != sum)
            losses->merged[length++] = sum;
    }
    while (plain < losses->count)
        losses->merged[length++] = losses->sums[plain++];
    if (length > MAX_SUMS)
        return false;
    for (size_t i = 0; i < length; i++)
        losses->sums[i] = losses->merged[i];
    losses->count = length;
    return true;
}

/* Bundles of 1, 2, 4 and so on make up any number of equal weights. */
static bool allow_equal_losses(struct losses *losses, uint64_t weight, size_t copies)
{
    for (size_t bundle = 1; copies > 0 && weight <= losses->most; bundle *= 2) {
        size_t taken = bundle < copies ? bundle : copies;
        if (!allow_loss(losses, weight * taken))
            return false;
        copies -= taken;
    }
    return true;
}

static int ascending(const void *first, const void *second)
{
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

static bool find_losses(struct losses *losses, uint64_t *weights, size_t count)
{
    qsort(weights, count, sizeof *weights, ascending);
    losses->sums[0] = 0;
    losses->count = 1;
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && weights[end] == weights[start])
            end++;
        if (!allow_equal_losses(losses, weights[start], end - start))
            return false;
    }
    return true;
}

enum mines_engine_lefts mines_engine_cover_sums(struct wide *multiple,
                                                const struct mines_engine_support *support,
                                                uint64_t lowest)
{
    struct losses *losses = malloc(sizeof *losses);
    uint64_t *weights = malloc(support->count * sizeof *weights);
    enum mines_engine_lefts outcome = MINES_ENGINE_LEFTS_NO_MEMORY;
    if (losses != NULL && weights != NULL) {
        for (size_t i = 0; i < support->count; i++)
            weights[i] = support->layouts[i].weight;
        losses->most = support->total - lowest;
        bool fits = find_losses(losses, weights, support->count);
        for (size_t i = 0; fits && i < losses->count; i++)
            fits = mines_engine_cover(multiple, support->total - losses->sums[i]);
        outcome = fits ? MINES_ENGINE_LEFTS_DONE : MINES_ENGINE_LEFTS_TOO_WIDE;
    }
    free(losses);
    free(weights);
    return outcome;
}
