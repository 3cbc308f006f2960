/* Real rolls, one die at a time. */
#include "engine/dice/engine.h"
#include "engine/dice/spread.h"
#include "engine/wide/word.h"

#include <limits.h>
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
    const struct dice_source *source;
    struct drawer *drawers; /* two for each node: the second is for extra rolls that are plain */
    struct dice_node variant;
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

static struct drawer drawer_for(const struct dice_die *die, bool is_extra,
                                const struct dice_source *source)
{
    arithmetic doubles = {0};
    struct drawer drawer = {.source = source, .ways = 1};
    drawer.faces = (uint64_t)dice_engine_one_roll(&doubles, die, is_extra).faces;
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

static int64_t draw_face(struct drawer *drawer, const struct dice_die *die,
                         const struct dice_faces *removed)
{
    int64_t place = (int64_t)draw(drawer);
    for (unsigned i = 0; i < die->listed_count; i++)
        if (!dice_faces_hold(removed, die->listed[i]) && place-- == 0)
            return die->listed[i];
    int64_t face = die->faces.low + place;
    for (unsigned i = 0; i < removed->count && face >= removed->spans[i].low; i++)
        face += removed->spans[i].high - removed->spans[i].low + 1;
    return face;
}

static int64_t roll_once(struct drawer *drawers, const struct dice_die *die, bool is_extra)
{
    static const struct dice_faces none;
    if (is_extra && die->has_plain_extras)
        return draw_face(&drawers[1], die, &none);
    int64_t face = draw_face(drawers, die, &die->removed);
    return dice_faces_hold(&die->again, face) ? draw_face(drawers, die, &die->removed) : face;
}

/* The rest of a die that first shows `face`. Separate explosions are scored here; any other die is
 * scored once it is kept. */
static int64_t finish_die(struct drawer *drawers, const struct dice_die *die, int64_t face)
{
    bool separate = die->explosion == DICE_SEPARATE;
    int64_t sum = 0;
    for (unsigned extras = 0;; extras++) {
        int64_t shown = face - (extras > 0 && die->penetrates);
        sum += separate ? dice_engine_score(die, shown) : shown;
        if (extras == die->depth || !dice_engine_explodes(die, face, extras > 0))
            return separate ? sum : dice_engine_clamp(die, sum);
        face = roll_once(drawers, die, true);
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

/* Moves the values of these ranks to those places. */
static void choose_kept(int64_t *values, unsigned count, struct dice_span ranks)
{
    partition_at(values, (ptrdiff_t)count, (ptrdiff_t)ranks.low);
    partition_at(values + ranks.low, (ptrdiff_t)(count - ranks.low),
                 (ptrdiff_t)(ranks.high - ranks.low + 1));
}

/* Dice that wait to explode are chosen by their faces, but shown as `clamped` makes them. */
static void record_dice(struct dice_throw *record, unsigned node, const int64_t *values,
                        unsigned count, struct dice_span ranks, const struct dice_die *clamped)
{
    if (!record)
        return;
    for (unsigned i = 0; i < count && record->dice + i < DICE_MAX_SHOWN; i++) {
        unsigned rank = 0;
        for (unsigned j = 0; j < count; j++)
            rank += values[j] < values[i] || (values[j] == values[i] && j < i);
        int64_t value = clamped ? dice_engine_clamp(clamped, values[i]) : values[i];
        record->shown[record->dice + i] =
            (struct dice_shown){node, value, dice_span_holds(ranks, rank)};
    }
    record->dice += count;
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

/* Rolls a growing pool, with each extra roll as a die of its own. Returns how many there are. */
static unsigned roll_growing(int64_t *values, struct drawer *drawers, const struct dice_node *pool)
{
    const struct dice_die *die = &pool->die;
    unsigned count = 0;
    for (unsigned i = 0, explosions = 0; i < pool->count; i++) {
        for (unsigned extras = 0;; extras++, explosions++) {
            int64_t face = roll_once(drawers, die, extras > 0);
            values[count++] = dice_engine_clamp(die, face - (extras > 0 && die->penetrates));
            if (!dice_engine_explodes(die, face, extras > 0) ||
                (pool->cap ? explosions == pool->cap : extras == die->depth))
                break;
        }
    }
    return count;
}

/* Each kept die is shown with its first roll, and what it explodes into as one more. */
static int64_t explode_kept(struct thrower *thrower, unsigned node, const struct dice_die *die,
                            int64_t face)
{
    int64_t worth = finish_die(&thrower->drawers[2 * node], die, face);
    int64_t extra = worth - dice_engine_score(die, face);
    if (dice_engine_explodes(die, face, false))
        record_dice(thrower->record, node, &extra, 1, (struct dice_span){0, 0}, NULL);
    return worth;
}

static int64_t throw_pool(struct thrower *thrower, unsigned node, const struct dice_node *pool)
{
    const struct dice_die *die = &pool->die;
    struct drawer *drawers = &thrower->drawers[2 * node];
    int64_t *values = thrower->values;
    if (!thrower->record && is_tallied(pool))
        return tally_pool(thrower->tally, drawers, pool);
    bool grows = dice_grows(pool);
    bool waits = dice_explodes_kept(pool);
    unsigned count = grows ? roll_growing(values, drawers, pool) : pool->count;
    for (unsigned i = 0; !grows && i < count; i++) {
        int64_t face = roll_once(drawers, die, false);
        values[i] = waits ? face : finish_die(drawers, die, face);
    }
    struct dice_span ranks = dice_kept_ranks(pool, count);
    record_dice(thrower->record, node, values, count, ranks, waits ? die : NULL);
    choose_kept(values, count, ranks);
    int64_t total = 0;
    for (int64_t rank = ranks.low; rank <= ranks.high; rank++)
        total += waits ? explode_kept(thrower, node, die, values[rank])
                 : die->explosion == DICE_SEPARATE && !grows ? values[rank]
                                                             : dice_engine_score(die, values[rank]);
    return total;
}

static void open_drawers(struct thrower *thrower, unsigned node, const struct dice_die *die)
{
    thrower->drawers[2 * node] = drawer_for(die, false, thrower->source);
    if (die->has_plain_extras)
        thrower->drawers[2 * node + 1] = drawer_for(die, true, thrower->source);
}

static int64_t throw_node(struct thrower *thrower, unsigned index, int64_t *operands)
{
    const struct dice_node *node = &thrower->roll->nodes[index];
    if (node->kind == DICE_CONSTANT)
        return node->number;
    if (node->kind == DICE_POOL)
        return throw_pool(thrower, index, node);
    if (node->kind == DICE_COMPUTED) {
        dice_variant(&thrower->variant, node, operands[0], operands[node->has_sides_operand]);
        open_drawers(thrower, index, &thrower->variant.die);
        return throw_pool(thrower, index, &thrower->variant);
    }
    if (node->kind != DICE_GROUP)
        return dice_engine_operate(node, operands[0], operands[dice_operands(node) - 1]);
    struct dice_span ranks = dice_kept_ranks(node, node->count);
    choose_kept(operands, node->count, ranks);
    int64_t total = 0;
    for (int64_t rank = ranks.low; rank <= ranks.high; rank++)
        total += dice_engine_score(&node->die, operands[rank]);
    return total;
}

static int64_t throw_all(struct thrower *thrower)
{
    unsigned height = 0;
    for (unsigned i = 0; i < thrower->roll->count; i++) {
        const struct dice_node *node = &thrower->roll->nodes[i];
        height -= dice_operands(node);
        thrower->stack[height] = throw_node(thrower, i, thrower->stack + height) * node->factor;
        height++;
    }
    return thrower->stack[0];
}

static struct thrower thrower_open(const struct dice_roll *roll, const struct dice_source *source)
{
    struct thrower thrower = {
        .roll = roll,
        .source = source,
        .drawers = dice_engine_allocate(2 * (size_t)roll->count, sizeof(struct drawer)),
        .stack = dice_engine_allocate(roll->count, sizeof(int64_t))};
    for (unsigned i = 0; i < roll->count; i++)
        if (roll->nodes[i].kind == DICE_POOL)
            open_drawers(&thrower, i, &roll->nodes[i].die);
    struct dice_span dice = {0};
    struct dice_span faces = {0};
    struct dice_cursor cursor = {0};
    for (const struct dice_node *pool; (pool = dice_next_pool(&cursor, roll));) {
        span_include(&dice, dice_grows(pool) ? (int64_t)dice_most_rolls(pool) : pool->count);
        if (is_tallied(pool))
            span_include(&faces, pool->die.faces.high - pool->die.faces.low + 1);
    }
    thrower.values = dice_engine_allocate((size_t)dice.high, sizeof(int64_t));
    thrower.tally = dice_engine_allocate((size_t)faces.high, sizeof(uint32_t));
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

/* By each byte of its height above the lowest in turn, for as many bytes as any has. */
static void sort_totals(int64_t *totals, struct dice_span range)
{
    int64_t *before = dice_engine_allocate(DICE_SIMULATED_ROLLS, sizeof *before);
    for (unsigned shift = 0; (range.high - range.low) >> shift; shift += CHAR_BIT) {
        size_t places[UCHAR_MAX + 1] = {0};
        memcpy(before, totals, DICE_SIMULATED_ROLLS * sizeof *totals);
        for (size_t i = 0; i < DICE_SIMULATED_ROLLS; i++)
            places[(unsigned char)((before[i] - range.low) >> shift)]++;
        for (size_t byte = 1; byte <= UCHAR_MAX; byte++)
            places[byte] += places[byte - 1];
        for (size_t i = DICE_SIMULATED_ROLLS; i-- > 0;)
            totals[--places[(unsigned char)((before[i] - range.low) >> shift)]] = before[i];
    }
    free(before);
}

void dice_simulate(int64_t *totals, const struct dice_roll *roll, uint64_t seed)
{
    struct dice_source source = {dice_seeded_word, &seed};
    struct thrower thrower = thrower_open(roll, &source);
    for (size_t i = 0; i < DICE_SIMULATED_ROLLS; i++)
        totals[i] = throw_all(&thrower);
    thrower_close(&thrower);
    sort_totals(totals, roll->nodes[roll->count - 1].range);
}
