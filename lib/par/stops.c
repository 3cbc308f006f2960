/* A state is the set of cells known to be safe, revealed or not, which joins all the ways of
 * leaving the same layouts. States are visited once each, nearest first, and so by a path that
 * a limit on picks allows if any is.
 *
 * Each step of a path reveals an uncertain cell, and weights only fall along it. So when its last
 * cell is open every earlier one was, and M9 never ends it early. */
#include "lib/par/stops.h"

#include "lib/io/memory.h"

#include <stdlib.h>

#define FIRST_SLOTS 1024
#define HASH_FACTOR UINT64_C(0x9e3779b97f4a7c15)
#define WORK_PER_MOVE 50

struct search {
    const struct simulate_round *round;
    const struct mines_layout *layouts;
    size_t layout_count;
    uint64_t *consistent; /* scratch: the layouts left in one state */
    uint64_t least_open;

    struct par_stop *states;
    uint64_t *doubtful; /* for each state, the cells that may still hold a hazard */
    size_t count;
    size_t capacity;
    size_t doubtful_capacity;

    uint64_t *seen; /* a hash set of `doubtful`, in which 0 is a free slot */
    size_t slots;
};

bool par_weight_is_open(const struct simulate_round *round, uint64_t weight)
{
    if (round->ref->money.cap_mode != MONEY_CAP_CLOSE)
        return true;
    mpq_t value;
    mpq_t cap;
    mpq_inits(value, cap, NULL);
    simulate_round_value(round, value, weight);
    money_ref_cap(&round->ref->money, cap, round->stake);
    bool is_open = mpq_cmp(value, cap) <= 0;
    mpq_clears(value, cap, NULL);
    return is_open;
}

static uint64_t least_open_weight(const struct simulate_round *round)
{
    uint64_t low = 1;
    uint64_t high = round->total;
    while (low < high) {
        uint64_t middle = low + (high - low) / 2;
        if (par_weight_is_open(round, middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}

static uint64_t *slot_of(const struct search *search, uint64_t doubtful)
{
    size_t slot = (doubtful * HASH_FACTOR) >> (__builtin_clzll(search->slots) + 1);
    while (search->seen[slot] != 0 && search->seen[slot] != doubtful)
        slot = (slot + 1) & (search->slots - 1);
    return &search->seen[slot];
}

static void add_state(struct search *search, uint64_t doubtful, struct par_stop state)
{
    size_t count = ++search->count;
    search->states = memory_reserve(search->states, &search->capacity, count, sizeof state);
    search->doubtful =
        memory_reserve(search->doubtful, &search->doubtful_capacity, count, sizeof doubtful);
    state.weight = mines_ref_weight(search->round->ref, search->round->hazards, ~doubtful);
    search->states[count - 1] = state;
    search->doubtful[count - 1] = doubtful;
    if (2 * count > search->slots) {
        free(search->seen);
        search->slots = search->slots ? 2 * search->slots : FIRST_SLOTS;
        search->seen = memory_zeroed(search->slots, sizeof *search->seen);
        for (size_t i = 0; i < count; i++)
            *slot_of(search, search->doubtful[i]) = search->doubtful[i];
    }
    *slot_of(search, doubtful) = doubtful;
}

/* Adds the states one reveal on from this one, and returns the work that took. */
static uint64_t expand(struct search *search, size_t index)
{
    uint64_t doubtful = search->doubtful[index];
    size_t left = 0;
    for (size_t i = 0; i < search->layout_count; i++) {
        search->consistent[left] = search->layouts[i].cells;
        left += (search->layouts[i].cells & ~doubtful) == 0;
    }
    uint64_t work = search->layout_count;
    for (uint64_t cells = doubtful; cells != 0; cells &= cells - 1) {
        unsigned cell = (unsigned)__builtin_ctzll(cells);
        uint64_t after = 0;
        for (size_t i = 0; i < left; i++)
            after |= (search->consistent[i] >> cell & 1) ? 0 : search->consistent[i];
        work += left + WORK_PER_MOVE;
        if (after == 0 || *slot_of(search, after) != 0)
            continue;
        add_state(search, after,
                  (struct par_stop){.before = (uint32_t)index,
                                    .cell = (uint8_t)cell,
                                    .picks = (uint8_t)(search->states[index].picks + 1)});
        work += search->layout_count;
    }
    return work;
}

static bool visit_all(struct search *search, uint64_t *work)
{
    uint64_t doubtful = 0;
    for (size_t i = 0; i < search->layout_count; i++)
        doubtful |= search->layouts[i].cells;
    add_state(search, doubtful, (struct par_stop){0});
    for (size_t i = 0; i < search->count; i++) {
        const struct par_stop *state = &search->states[i];
        bool goes_on =
            state->weight >= search->least_open &&
            mines_ref_allows_pick(search->round->ref, search->round->hazards, state->picks);
        uint64_t cost = goes_on ? expand(search, i) : 0;
        if (cost > *work || search->count > PAR_MAX_STATES)
            return false;
        *work -= cost;
    }
    return true;
}

static int heaviest_then_nearest(const void *first, const void *second)
{
    const struct par_stop *a = first;
    const struct par_stop *b = second;
    if (a->weight != b->weight)
        return a->weight > b->weight ? -1 : 1;
    if (a->before != b->before)
        return a->before < b->before ? -1 : 1;
    return a->cell - b->cell;
}

static void list_stops(struct par_stops *stops, const struct search *search)
{
    size_t count = 0;
    stops->items = memory_zeroed(search->count, sizeof *stops->items);
    /* D2, M8: the opening value can be banked only by revealing a cell that is always safe. */
    uint64_t certain = ~search->doubtful[0];
    unsigned cell = certain ? (unsigned)__builtin_ctzll(certain) : MINES_MAX_CELLS;
    if (cell < search->round->ref->cells)
        stops->items[count++] = (struct par_stop){search->round->total, 0, (uint8_t)cell, 1};
    for (size_t i = 1; i < search->count; i++)
        stops->items[count++] = search->states[i];
    qsort(stops->items, count, sizeof *stops->items, heaviest_then_nearest);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || stops->items[i].weight != stops->items[stops->count - 1].weight)
            stops->items[stops->count++] = stops->items[i];
}

/* By symmetry a state is only a count of reveals. */
static void list_uniform_stops(struct par_stops *stops, const struct simulate_round *round)
{
    while (stops->count < round->ref->cells - round->hazards &&
           mines_ref_allows_pick(round->ref, round->hazards, (unsigned)stops->count))
        stops->count++;
    stops->items = memory_zeroed(stops->count, sizeof *stops->items);
    stops->states = memory_zeroed(stops->count + 1, sizeof *stops->states);
    for (uint8_t cell = 0; cell < (uint8_t)stops->count; cell++) {
        uint64_t revealed = (UINT64_C(2) << cell) - 1;
        uint64_t weight = mines_ref_weight(round->ref, round->hazards, revealed);
        stops->items[cell] = (struct par_stop){weight, cell, cell, (uint8_t)(cell + 1)};
        stops->states[cell + 1] = stops->items[cell];
    }
}

bool par_stops_find(struct par_stops *stops, const struct simulate_round *round, uint64_t *work)
{
    *stops = (struct par_stops){0};
    if (round->ref->uniform) {
        list_uniform_stops(stops, round);
        return true;
    }
    struct search search = {.round = round,
                            .layouts = mines_ref_layouts(round->ref, round->hazards),
                            .layout_count = mines_ref_layout_count(round->ref, round->hazards),
                            .least_open = least_open_weight(round)};
    search.consistent = memory_zeroed(search.layout_count, sizeof *search.consistent);
    bool is_complete = visit_all(&search, work);
    if (is_complete)
        list_stops(stops, &search);
    stops->states = search.states;
    free(search.consistent);
    free(search.doubtful);
    free(search.seen);
    return is_complete;
}

void par_stops_free(struct par_stops *stops)
{
    free(stops->items);
    free(stops->states);
}

struct par_path par_stop_path(const struct par_stops *stops, const struct par_stop *stop)
{
    struct par_path path = {.count = stop->picks};
    for (; stop->picks > 0; stop = &stops->states[stop->before])
        path.cells[stop->picks - 1] = stop->cell;
    return path;
}
