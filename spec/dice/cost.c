/* Estimates the work of a roll before any is done. One estimate covers the exact count and the
 * engine, so that the command line and a page agree on what is counted, simulated or refused. */
#include "spec/dice/reader.h"

#include <math.h>

#define WORD_BITS 64
#define WORD_BYTES 8
#define MEGABYTE 1e6
/* A count's bookkeeping, in words, and the steps that any operation on one takes. */
#define COUNT_OVERHEAD 5
#define CALL_STEPS 15
/* A long product takes about this many steps for each word of its result. */
#define LONG_PRODUCT_STEPS 400
/* Steps to simulate one plain die, and any other die or node. */
#define PLAIN_DRAW_STEPS 2
#define DRAW_STEPS 12
#define SELECT_STEPS 20

/* A table of counts. */
struct size {
    double length;
    double bits; /* of the number of ways that the dice can fall */
};

static double words(double bits)
{
    return floor(bits / WORD_BITS) + 1;
}

static double product_steps(double a_bits, double b_bits)
{
    double a = words(a_bits);
    double b = words(b_bits);
    return CALL_STEPS + fmin(a * b, (a + b) * LONG_PRODUCT_STEPS);
}

static double span_length(struct dice_span span)
{
    return (double)(span.high - span.low) + 1;
}

static double die_bits(const struct dice_die *die)
{
    return log2((double)dice_faces_left(die)) * (die->again.count ? 2 : 1) * (die->depth + 1);
}

/* How many values the die can show, before they are clamped or scored. */
static double die_values(const struct dice_die *die)
{
    return span_length(die->faces) * (die->depth + 1);
}

static double sum_steps(const struct dice_node *pool, struct size size)
{
    double faces = span_length(dice_die_range(&pool->die));
    double dice = pool->count;
    if (dice_is_plain(&pool->die))
        return size.length * fmax(6 * words(size.bits), 2 * dice);
    if (dice == 1)
        return 0;
    double counted = faces * product_steps(size.bits, die_bits(&pool->die));
    return size.length * fmax(counted, dice * faces / 2);
}

/* Each face in turn, for each number of dice placed before it and each number that show it. */
static double face_by_face_steps(const struct dice_node *pool, struct size size, double each)
{
    double placed = dice_kept(pool) + fmin(pool->drop_low, pool->drop_high);
    double weights = placed * pool->count * (CALL_STEPS + words(size.bits) * (each > 1));
    return die_values(&pool->die) * (placed * (placed + 2) * size.length / 8 * each + weights);
}

static double one_end_steps(struct dice_node *pool, struct size size)
{
    double sides = span_length(pool->die.faces);
    double kept = dice_kept(pool);
    double dropped = pool->count - kept;
    double each = CALL_STEPS + 2 * words(size.bits);
    double horner = kept * size.length * words(size.bits) + sides * kept * kept / 2 * each +
                    sides * kept * product_steps(size.bits, size.bits);
    double powers = sides * (dropped + 1) * size.length * each;
    double engine = (kept - 1) * kept * sides * sides + sides * kept * (dropped + 8) * CALL_STEPS;
    pool->way = horner <= powers ? DICE_BY_HORNER : DICE_BY_POWERS;
    return fmax(fmin(horner, powers), engine);
}

static double both_ends_steps(struct dice_node *pool, struct size size)
{
    double sides = span_length(pool->die.faces);
    double kept = dice_kept(pool);
    double dropped = pool->count - kept;
    double slot = dropped * (log2(sides) + 2) + pool->count;
    double product = product_steps((pool->drop_low + 1) * slot, (pool->drop_high + 1) * slot);
    double pairs = kept * sides * (sides + dropped) / 2 * product;
    double passes = pool->count * size.length * words(size.bits);
    double counted = face_by_face_steps(pool, size, product_steps(size.bits, size.bits / 2));
    pool->way = pairs + passes <= counted ? DICE_BY_PAIRS : DICE_BY_FACES;
    return fmax(fmin(pairs + passes, counted), face_by_face_steps(pool, size, 1));
}

static double pool_steps(struct dice_node *pool, struct size size)
{
    double die = die_values(&pool->die) * (8 * CALL_STEPS + 4 * words(die_bits(&pool->die)));
    if (dice_kept(pool) == pool->count)
        return die + sum_steps(pool, size);
    if (!dice_is_plain(&pool->die))
        return die + face_by_face_steps(pool, size, product_steps(size.bits, size.bits / 2));
    return die + (pool->drop_low && pool->drop_high ? both_ends_steps(pool, size)
                                                    : one_end_steps(pool, size));
}

/* A group is counted over every total between its members' ends, whatever their steps. */
static double group_steps(const struct dice_node *group, struct size *size,
                          const struct dice_node *const *members)
{
    struct dice_span all = members[0]->range;
    double lengths = 0;
    for (unsigned i = 0; i < group->count; i++) {
        all.low = members[i]->range.low < all.low ? members[i]->range.low : all.low;
        all.high = members[i]->range.high > all.high ? members[i]->range.high : all.high;
        lengths += span_length(members[i]->range);
    }
    double kept = dice_kept(group);
    if (kept == group->count) {
        size->length = lengths;
        return group->count * lengths * fmax(lengths / 4, LONG_PRODUCT_STEPS * words(size->bits));
    }
    double each = product_steps(size->bits, size->bits / group->count);
    size->length = fmax(kept, 1) * span_length(all);
    if (kept == 1 && !(group->drop_low && group->drop_high))
        return 3 * group->count * size->length * each;
    size->length = ldexp(size->length, (int)group->count); /* a table for each set of members */
    return lengths * size->length / 2 * each;
}

static double operator_steps(const struct dice_node *node, struct size size, struct size a,
                             struct size b)
{
    double pairs = a.length * b.length;
    double counted = pairs * product_steps(a.bits, b.bits);
    if (node->kind == DICE_MULTIPLY)
        return counted;
    return fmax(pairs, fmin(counted, size.length * words(size.bits) * LONG_PRODUCT_STEPS));
}

static const char *broken_limit(struct size size, double held_words, double steps)
{
    if (size.length > DICE_MAX_TABLE)
        return "this needs a table past the limit of " DICE_QUOTE(
            DICE_MAX_TABLE) " totals; use fewer dice, fewer sides or a smaller factor";
    if (held_words * WORD_BYTES > DICE_MAX_MEGABYTES * MEGABYTE)
        return "counting this would pass the limit of " DICE_QUOTE(
            DICE_MAX_MEGABYTES) " MB; use fewer dice or fewer sides";
    if (steps > DICE_MAX_STEPS)
        return "counting this would pass the limit of " DICE_QUOTE(
            DICE_MAX_STEPS) " steps; use fewer dice or fewer sides";
    return NULL;
}

static double table_words(struct size size)
{
    return size.length * (words(size.bits) + COUNT_OVERHEAD);
}

static bool drops_any(const struct dice_node *node)
{
    return node->drop_low || node->drop_high;
}

/* The tables that wait on the stack. */
struct estimate {
    const struct dice_node *nodes[DICE_MAX_NODES];
    struct size sizes[DICE_MAX_NODES];
    bool keeps[DICE_MAX_NODES];
    unsigned height;
    double steps;
};

/* Returns the limit that the node breaks, or NULL. */
static const char *estimate_node(struct estimate *estimate, struct dice_node *node)
{
    unsigned operands = dice_operands(node);
    unsigned first = estimate->height - operands;
    int64_t gaps = (node->range.high - node->range.low) / node->step;
    struct size size = {.length = (double)gaps + 1};
    bool keeps = drops_any(node);
    for (unsigned i = first; i < estimate->height; i++) {
        size.bits += estimate->sizes[i].bits;
        keeps = keeps || estimate->keeps[i];
    }
    struct size work = size;
    if (node->kind == DICE_POOL) {
        size.bits = work.bits = node->count * die_bits(&node->die);
        work.length = fmax(size.length, die_values(&node->die));
        estimate->steps += pool_steps(node, size);
    } else if (node->kind == DICE_GROUP) {
        estimate->steps += group_steps(node, &work, estimate->nodes + first);
    } else if (operands == 2) {
        estimate->steps +=
            operator_steps(node, size, estimate->sizes[first], estimate->sizes[first + 1]);
    }
    estimate->steps += 2 * table_words(work) + CALL_STEPS * work.length;
    double held = table_words(work);
    for (unsigned i = 0; i < first; i++)
        held += table_words(estimate->sizes[i]);
    estimate->nodes[first] = node;
    estimate->sizes[first] = size;
    estimate->keeps[first] = keeps;
    estimate->height = first + 1;
    return broken_limit(work, held, estimate->steps);
}

static double simulation_steps(const struct dice_roll *roll)
{
    double steps = 0;
    for (unsigned i = 0; i < roll->count; i++) {
        const struct dice_node *node = &roll->nodes[i];
        steps += DRAW_STEPS;
        if (node->kind == DICE_POOL && dice_is_plain(&node->die))
            steps += node->count * PLAIN_DRAW_STEPS +
                     fmin(span_length(node->die.faces), (double)node->count * SELECT_STEPS);
        else
            steps += (double)node->count * (DRAW_STEPS + SELECT_STEPS * drops_any(node));
    }
    return steps * DICE_SIMULATED_ROLLS;
}

bool dice_choose_method(struct dice_roll *roll, struct dice_error *error)
{
    struct estimate estimate = {0};
    roll->method = DICE_EXACT;
    for (unsigned i = 0; i < roll->count; i++) {
        struct dice_node *node = &roll->nodes[i];
        const char *limit = estimate_node(&estimate, node);
        if (!limit)
            continue;
        if (!estimate.keeps[estimate.height - 1])
            return dice_fail_limit(error, node->start, node->end, limit);
        roll->method = DICE_SIMULATED;
        roll->steps = simulation_steps(roll);
        return roll->steps <= DICE_MAX_STEPS ||
               dice_fail_limit(error, node->start, node->end,
                               "this is too large to count, and simulating it would pass the "
                               "limit of " DICE_QUOTE(DICE_MAX_STEPS) " steps; use fewer dice");
    }
    roll->steps = estimate.steps;
    return true;
}

bool dice_read(struct dice_roll *roll, const char *text, size_t length, unsigned depth,
               struct dice_error *error)
{
    return dice_parse(roll, text, length, depth, error) && dice_find_ranges(roll, error) &&
           dice_choose_method(roll, error);
}
