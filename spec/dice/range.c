/* Finds the totals that each node can reach, and holds them to the limit. */
#include "spec/dice/reader.h"

#include <stdlib.h>

int64_t dice_faces_left(const struct dice_die *die)
{
    int64_t left = die->faces.high - die->faces.low + 1;
    for (unsigned i = 0; i < die->removed.count; i++)
        left -= die->removed.spans[i].high - die->removed.spans[i].low + 1;
    return left;
}

static int64_t clamped(const struct dice_die *die, int64_t value)
{
    if (value < die->clamp.low)
        return die->clamp.low;
    return value > die->clamp.high ? die->clamp.high : value;
}

struct dice_span dice_die_range(const struct dice_die *die)
{
    int64_t rolls = (int64_t)die->depth + 1;
    bool separate = die->explosion == DICE_SEPARATE;
    if (die->counts_successes)
        return (struct dice_span){0, separate ? rolls : 1};
    struct dice_span shown = die->faces;
    for (unsigned i = 0; i < die->removed.count; i++) {
        struct dice_span span = die->removed.spans[i];
        if (span.low == die->faces.low)
            shown.low = span.high + 1;
        if (span.high == die->faces.high)
            shown.high = span.low - 1;
    }
    int64_t most = separate ? rolls * clamped(die, shown.high) : clamped(die, rolls * shown.high);
    return (struct dice_span){clamped(die, shown.low), most};
}

static bool is_fixed(const struct dice_node *node)
{
    return node->range.low == node->range.high;
}

static int64_t common_step(const struct dice_node *a, const struct dice_node *b)
{
    int64_t step = is_fixed(a) ? 0 : a->step;
    for (int64_t other = is_fixed(b) ? 0 : b->step; other;) {
        int64_t rest = step % other;
        step = other;
        other = rest;
    }
    return step;
}

/* A product past the limit comes back as just past it. */
static int64_t limited_product(int64_t a, int64_t b)
{
    return a && llabs(b) > DICE_MAX_TOTAL / llabs(a) ? DICE_MAX_TOTAL + 1 : a * b;
}

static void range_product(struct dice_node *node, const struct dice_node *a,
                          const struct dice_node *b)
{
    int64_t corners[] = {limited_product(a->range.low, b->range.low),
                         limited_product(a->range.low, b->range.high),
                         limited_product(a->range.high, b->range.low),
                         limited_product(a->range.high, b->range.high)};
    node->range = (struct dice_span){corners[0], corners[0]};
    for (size_t i = 1; i < sizeof corners / sizeof *corners; i++) {
        if (corners[i] < node->range.low)
            node->range.low = corners[i];
        if (corners[i] > node->range.high)
            node->range.high = corners[i];
    }
    /* Two totals within the limit can be up to twice the limit apart. */
    bool within = node->range.high <= DICE_MAX_TOTAL;
    if (within && is_fixed(a) != is_fixed(b))
        node->step = llabs(is_fixed(a) ? a->range.low * b->step : b->range.low * a->step);
}

static int64_t quotient(const struct dice_node *node, int64_t value)
{
    int64_t rest = value % node->number;
    return value / node->number + (node->kind == DICE_FLOOR ? -(rest < 0) : rest > 0);
}

static int ascending(const void *a, const void *b)
{
    int64_t left = *(const int64_t *)a;
    int64_t right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

static void range_group(struct dice_node *node, const struct dice_node *const *members)
{
    int64_t lows[DICE_MAX_MEMBERS];
    int64_t highs[DICE_MAX_MEMBERS];
    for (unsigned i = 0; i < node->count; i++) {
        lows[i] = members[i]->range.low;
        highs[i] = members[i]->range.high;
    }
    qsort(lows, node->count, sizeof *lows, ascending);
    qsort(highs, node->count, sizeof *highs, ascending);
    node->range = (struct dice_span){0, 0};
    for (unsigned rank = node->drop_low; rank < node->count - node->drop_high; rank++) {
        node->range.low += lows[rank];
        node->range.high += highs[rank];
    }
}

static void range_operator(struct dice_node *node, const struct dice_node *a,
                           const struct dice_node *b)
{
    if (node->kind == DICE_MULTIPLY) {
        range_product(node, a, b);
    } else if (node->kind == DICE_FLOOR || node->kind == DICE_CEIL) {
        node->range.low = quotient(node, a->range.low);
        node->range.high = quotient(node, a->range.high);
    } else if (node->kind == DICE_NEGATE) {
        node->range = (struct dice_span){-a->range.high, -a->range.low};
        node->step = a->step;
    } else {
        bool adds = node->kind == DICE_ADD;
        node->range.low = a->range.low + (adds ? b->range.low : -b->range.high);
        node->range.high = a->range.high + (adds ? b->range.high : -b->range.low);
        node->step = common_step(a, b);
    }
}

static void range_node(struct dice_node *node, const struct dice_node *const *operands)
{
    node->step = 1;
    if (node->kind == DICE_CONSTANT) {
        node->range = (struct dice_span){node->number, node->number};
    } else if (node->kind == DICE_POOL) {
        struct dice_span die = dice_die_range(&node->die);
        node->range = (struct dice_span){die.low * dice_kept(node), die.high * dice_kept(node)};
    } else if (node->kind == DICE_GROUP) {
        range_group(node, operands);
    } else {
        // NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): operands come before their operator
        range_operator(node, operands[0], operands[dice_operands(node) == 2]);
    }
    if (is_fixed(node))
        node->step = 1;
}

bool dice_find_ranges(struct dice_roll *roll, struct dice_error *error)
{
    const struct dice_node *stack[DICE_MAX_NODES];
    for (unsigned i = 0; i < DICE_MAX_NODES; i++)
        stack[i] = roll->nodes;
    unsigned height = 0;
    for (unsigned i = 0; i < roll->count; i++) {
        struct dice_node *node = &roll->nodes[i];
        height -= dice_operands(node);
        range_node(node, stack + height);
        stack[height++] = node;
        if (node->range.low < -DICE_MAX_TOTAL || node->range.high > DICE_MAX_TOTAL)
            return dice_fail_limit(error, node->start, node->end,
                                   "this can reach a total past the limit of " DICE_QUOTE(
                                       DICE_MAX_TOTAL) " either side of 0");
    }
    return true;
}
