/* The exact cover: a search over the sets of layouts that reveals can leave.
 *
 * A set is named by the cells that it shows to be safe. The search adds cells in ascending order and
 * turns back when a cell that it passed over becomes safe, so it meets each set once. Of cells that
 * can be swapped without changing the support, it reveals only the lowest. */
#include "engine/mines/lefts.h"

#include "engine/wide/word.h"

#include <stdlib.h>

/* A prime, so that weights with a common factor still spread out. */
#define RECENT_WEIGHTS 251

struct search {
    struct wide *multiple;
    uint64_t lowest;
    int64_t budget;
    struct mines_layout *layouts;         /* reordered so that the consistent ones come first */
    uint64_t lower_twin[MINES_MAX_CELLS]; /* the nearest twin below each cell, as a mask */
    uint64_t recent[RECENT_WEIGHTS];      /* weights that are covered already */
};

struct consistent {
    size_t count;
    uint64_t weight;
    uint64_t unsafe; /* the cells that some layout holds */
};

static bool are_twins(const struct mines_engine_support *support, uint64_t pair, int64_t *budget)
{
    for (size_t i = 0; i < support->count && --*budget > 0; i++) {
        const struct mines_layout *layout = &support->layouts[i];
        uint64_t held = layout->cells & pair;
        if (held == 0 || held == pair)
            continue;
        const struct mines_layout *mirror = mines_engine_find_layout(support, layout->cells ^ pair);
        if (mirror == NULL || mirror->weight != layout->weight)
            return false;
    }
    return *budget > 0;
}

static void find_twins(struct search *search, const struct mines_engine_support *support,
                       uint64_t cells)
{
    uint64_t class_tops = 0;
    for (; cells != 0; cells &= cells - 1) {
        unsigned cell = word_lowest_bit(cells);
        for (uint64_t rest = class_tops; rest != 0; rest &= rest - 1) {
            uint64_t other = word_bit(word_lowest_bit(rest));
            if (are_twins(support, other | word_bit(cell), &search->budget)) {
                search->lower_twin[cell] = other;
                break;
            }
        }
        class_tops = (class_tops & ~search->lower_twin[cell]) | word_bit(cell);
    }
}

/* Moves the layouts that spare `cells` to the front of the first `count`. */
static struct consistent filter(struct search *search, size_t count, uint64_t cells)
{
    struct consistent kept = {0};
    search->budget -= (int64_t)count;
    for (size_t i = 0; i < count; i++) {
        struct mines_layout layout = search->layouts[i];
        if ((layout.cells & cells) == 0) {
            search->layouts[i] = search->layouts[kept.count];
            search->layouts[kept.count++] = layout;
            kept.weight += layout.weight;
            kept.unsafe |= layout.cells;
        }
    }
    return kept;
}

static bool cover_once(struct search *search, uint64_t weight)
{
    uint64_t *slot = &search->recent[weight % RECENT_WEIGHTS];
    if (*slot == weight)
        return true;
    *slot = weight;
    search->budget -= search->multiple->size;
    return mines_engine_cover(search->multiple, weight);
}

/* NOLINTNEXTLINE(misc-no-recursion): one level a cell */
static enum mines_engine_lefts visit(struct search *search, struct consistent set, uint64_t passed)
{
    if (!cover_once(search, set.weight))
        return MINES_ENGINE_LEFTS_TOO_WIDE;
    enum mines_engine_lefts outcome = MINES_ENGINE_LEFTS_DONE;
    for (uint64_t rest = set.unsafe & ~passed; rest != 0 && outcome == MINES_ENGINE_LEFTS_DONE;
         rest &= rest - 1) {
        unsigned cell = word_lowest_bit(rest);
        if (search->budget <= 0)
            return MINES_ENGINE_LEFTS_GAVE_UP;
        if ((search->lower_twin[cell] & set.unsafe) == 0) {
            struct consistent next = filter(search, set.count, word_bit(cell));
            if (next.weight >= search->lowest && (passed & ~next.unsafe) == 0)
                outcome = visit(search, next, passed);
        }
        passed |= word_bit(cell);
    }
    return outcome;
}

enum mines_engine_lefts mines_engine_cover_reachable(struct wide *multiple,
                                                     const struct mines_engine_support *support,
                                                     uint64_t lowest, int64_t *budget)
{
    struct search search = {.multiple = multiple, .lowest = lowest, .budget = *budget};
    search.layouts = malloc(support->count * sizeof *search.layouts);
    if (search.layouts == NULL)
        return MINES_ENGINE_LEFTS_NO_MEMORY;
    for (size_t i = 0; i < support->count; i++)
        search.layouts[i] = support->layouts[i];
    struct consistent all = filter(&search, support->count, 0);
    find_twins(&search, support, all.unsafe);
    enum mines_engine_lefts outcome = visit(&search, all, 0);
    free(search.layouts);
    *budget = search.budget;
    return outcome;
}
