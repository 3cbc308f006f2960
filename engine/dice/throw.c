/* Real rolls, one die at a time. */
#include "engine/dice/engine.h"
#include "engine/dice/spread.h"
#include "engine/wide/word.h"

#include <stdlib.h>
#include <string.h>

/* A word is redrawn less than once in 16 times when the dice taken from it have this many ways. */
#define BATCH_WAYS (UINT64_C(1) << 60)
/* Tallying faces beats selecting among dice up to this many faces a die. */
#define TALLY_FACES_PER_DIE 16

/* Takes several dice from each word, as the digits of word / 2^64 in base `faces`. */
struct drawer {
    const struct dice_source *source;
    uint64_t faces;
    unsigned batch;
    uint64_t ways;
    uint64_t biased; /* a word is redrawn if word * ways leaves less than this */
    uint64_t word;
    unsigned left;
};

struct thrower {
    const struct dice_roll *roll;
    struct drawer *drawers; /* one for each node */
    int64_t *stack;
    int64_t *values; /* room for the largest pool */
    uint32_t *tally;
    struct dice_throw *record; /* may be NULL */
};

uint64_t dice_seeded_word(void *state)
{
    /* SplitMix64. */
    uint64_t word = *(uint64_t *)state += UINT64_C(0x9e3779b97f4a7c15);
    word = (word ^ word >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    word = (word ^ word >> 27) * UINT64_C(0x94d049bb133111eb);
    return word ^ word >> 31;
}

static struct drawer drawer_for(const struct dice_die *die, const struct dice_source *source)
{
    arithmetic doubles = {0};
    struct drawer drawer = {.source = source, .ways = 1};
    drawer.faces = (uint64_t)dice_top_chance_of(&doubles, die).faces;
    for (; drawer.batch < WORD_BITS && drawer.ways <= BATCH_WAYS / drawer.faces; drawer.batch++)
        drawer.ways *= drawer.faces;
    drawer.biased = (0 - drawer.ways) % drawer.ways;
    return drawer;
}

static inline uint64_t draw(struct drawer *drawer)
{
    if (drawer->left == 0) {
        do
            drawer->word = drawer->source->next(drawer->source->context);
        while (drawer->word * drawer->ways < drawer->biased);
        drawer->left = drawer->batch;
    }
    uint64_t digit = 0;
    drawer->word = word_multiply_add(&digit, drawer->word, drawer->faces, 0);
    drawer->left--;
    return digit;
}

static int64_t draw_face(struct drawer *drawer, const struct dice_die *die)
{
    int64_t face = die->faces.low + (int64_t)draw(drawer);
    for (unsigned i = 0; i < die->removed.count && face >= die->removed.spans[i].low; i++)
        face += die->removed.spans[i].high - die->removed.spans[i].low + 1;
    return face;
}

static int64_t within(struct dice_span clamp, int64_t value)
{
    return value < clamp.low ? clamp.low : value > clamp.high ? clamp.high : value;
}

static int64_t scored(const struct dice_die *die, int64_t value)
{
    return die->counts_successes ? dice_span_holds(die->success, value) : value;
}

/* Separate explosions are scored here; any other die is scored once it is kept. */
static int64_t throw_die(struct drawer *drawer, const struct dice_die *die)
{
    bool separate = die->explosion == DICE_SEPARATE;
    int64_t sum = 0;
    for (unsigned explosions = 0;; explosions++) {
        int64_t face = draw_face(drawer, die);
        if (dice_faces_hold(&die->again, face))
            face = draw_face(drawer, die);
        sum += separate ? scored(die, within(die->clamp, face)) : face;
        if (face != die->faces.high || explosions == die->depth)
            return separate ? sum : within(die->clamp, sum);
    }
}

/* Rearranges values so that none before `rank` is above any from `rank` on. */
static void partition_at(int64_t *values, ptrdiff_t count, ptrdiff_t rank)
{
    for (ptrdiff_t low = 0, high = count - 1; rank > low && rank <= high;) {
        int64_t pivot = values[rank];
        ptrdiff_t i = low;
        ptrdiff_t j = high;
        while (i <= j) {
            while (values[i] < pivot)
                i++;
            while (values[j] > pivot)
                j--;
            if (i > j)
                break;
            int64_t value = values[i];
            values[i++] = values[j];
            values[j--] = value;
        }
        if (j < rank)
            low = i;
        if (rank < i)
            high = j;
    }
}

/* Moves the kept values together, and returns the first. */
static const int64_t *choose_kept(const struct dice_node *node, int64_t *values)
{
    partition_at(values, (ptrdiff_t)node->count, (ptrdiff_t)node->drop_low);
    partition_at(values + node->drop_low, (ptrdiff_t)(node->count - node->drop_low),
                 (ptrdiff_t)dice_kept(node));
    return values + node->drop_low;
}

static void record_dice(struct dice_throw *record, const struct dice_node *pool, unsigned node,
                        const int64_t *values)
{
    for (unsigned i = 0; i < pool->count && record->dice + i < DICE_MAX_SHOWN; i++) {
        unsigned rank = 0;
        for (unsigned j = 0; j < pool->count; j++)
            rank += values[j] < values[i] || (values[j] == values[i] && j < i);
        bool kept = rank >= pool->drop_low && rank < pool->count - pool->drop_high;
        record->shown[record->dice + i] = (struct dice_shown){node, values[i], kept};
    }
    record->dice += pool->count;
}

static bool is_tallied(const struct dice_node *pool)
{
    return dice_is_plain(&pool->die) &&
           pool->die.faces.high - pool->die.faces.low < (int64_t)pool->count * TALLY_FACES_PER_DIE;
}

static int64_t tally_pool(uint32_t *tally, struct drawer *shared, const struct dice_node *pool)
{
    struct drawer drawer = *shared;
    memset(tally, 0, (size_t)drawer.faces * sizeof *tally);
    for (unsigned i = pool->count; i > 0; i--)
        tally[draw(&drawer)]++;
    *shared = drawer;
    unsigned to_skip = pool->drop_low;
    int64_t total = 0;
    for (unsigned face = 0, wanted = dice_kept(pool); wanted > 0; face++) {
        unsigned skipped = tally[face] < to_skip ? tally[face] : to_skip;
        unsigned taken = tally[face] - skipped < wanted ? tally[face] - skipped : wanted;
        total += (pool->die.faces.low + face) * taken;
        to_skip -= skipped;
        wanted -= taken;
    }
    return total;
}

static int64_t throw_pool(struct thrower *thrower, unsigned node)
{
    const struct dice_node *pool = &thrower->roll->nodes[node];
    if (!thrower->record && is_tallied(pool))
        return tally_pool(thrower->tally, &thrower->drawers[node], pool);
    for (unsigned i = 0; i < pool->count; i++)
        thrower->values[i] = throw_die(&thrower->drawers[node], &pool->die);
    if (thrower->record)
        record_dice(thrower->record, pool, node, thrower->values);
    const int64_t *kept = choose_kept(pool, thrower->values);
    int64_t total = 0;
    for (unsigned i = 0; i < dice_kept(pool); i++)
        total += pool->die.explosion == DICE_SEPARATE ? kept[i] : scored(&pool->die, kept[i]);
    return total;
}

static int64_t throw_node(struct thrower *thrower, unsigned index, int64_t *operands)
{
    const struct dice_node *node = &thrower->roll->nodes[index];
    switch (node->kind) {
    case DICE_CONSTANT:
        return node->number;
    case DICE_POOL:
        return throw_pool(thrower, index);
    case DICE_NEGATE:
        return -operands[0];
    case DICE_ADD:
        return operands[0] + operands[1];
    case DICE_SUBTRACT:
        return operands[0] - operands[1];
    case DICE_MULTIPLY:
        return operands[0] * operands[1];
    case DICE_FLOOR:
    case DICE_CEIL:
        return dice_engine_divide(node, operands[0]);
    case DICE_GROUP:
        break;
    }
    const int64_t *kept = choose_kept(node, operands);
    int64_t total = 0;
    for (unsigned i = 0; i < dice_kept(node); i++)
        total += kept[i];
    return total;
}

static int64_t throw_all(struct thrower *thrower)
{
    unsigned height = 0;
    for (unsigned i = 0; i < thrower->roll->count; i++) {
        height -= dice_operands(&thrower->roll->nodes[i]);
        thrower->stack[height] = throw_node(thrower, i, thrower->stack + height);
        height++;
    }
    return thrower->stack[0];
}

static struct thrower thrower_open(const struct dice_roll *roll, const struct dice_source *source)
{
    struct thrower thrower = {.roll = roll,
                              .drawers = dice_engine_allocate(roll->count, sizeof(struct drawer)),
                              .stack = dice_engine_allocate(roll->count, sizeof(int64_t))};
    size_t dice = 0;
    size_t faces = 0;
    for (unsigned i = 0; i < roll->count; i++) {
        const struct dice_node *node = &roll->nodes[i];
        if (node->kind != DICE_POOL)
            continue;
        thrower.drawers[i] = drawer_for(&node->die, source);
        dice = node->count > dice ? node->count : dice;
        if (is_tallied(node) && thrower.drawers[i].faces > faces)
            faces = (size_t)thrower.drawers[i].faces;
    }
    thrower.values = dice_engine_allocate(dice, sizeof(int64_t));
    thrower.tally = dice_engine_allocate(faces, sizeof(uint32_t));
    return thrower;
}

static void thrower_close(struct thrower *thrower)
{
    free(thrower->drawers);
    free(thrower->stack);
    free(thrower->values);
    free(thrower->tally);
}

void dice_throw(struct dice_throw *out, const struct dice_roll *roll,
                const struct dice_source *source)
{
    struct thrower thrower = thrower_open(roll, source);
    thrower.record = out;
    out->dice = 0;
    out->total = throw_all(&thrower);
    thrower_close(&thrower);
}

static int by_total(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

void dice_simulate(int64_t *totals, const struct dice_roll *roll, uint64_t seed)
{
    struct dice_source source = {dice_seeded_word, &seed};
    struct thrower thrower = thrower_open(roll, &source);
    for (size_t i = 0; i < DICE_SIMULATED_ROLLS; i++)
        totals[i] = throw_all(&thrower);
    thrower_close(&thrower);
    qsort(totals, DICE_SIMULATED_ROLLS, sizeof *totals, by_total);
}
