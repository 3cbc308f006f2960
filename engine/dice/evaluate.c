/* Runs a roll's nodes on a stack of tables. */
#include "engine/dice/spread.h"

#include <stdlib.h>

/* To sort one total and find it again. */
#define SEARCH_STEPS 200

static void score(arithmetic *field, const struct dice_node *group, struct spread *spread)
{
    if (!dice_is_scored(&group->die))
        return;
    struct dice_span range = span_of_none();
    for (size_t i = 0; i < spread->length; i++)
        span_include(&range, dice_engine_score(&group->die, spread_total(spread, i)));
    struct spread scored = dice_spread_new(range, 1);
    for (size_t i = 0; i < spread->length; i++)
        dice_spread_add(field, &scored, dice_engine_score(&group->die, spread_total(spread, i)),
                        spread->chances[i]);
    scored.roundings = spread->roundings + (double)spread->length;
    dice_spread_free(spread);
    *spread = scored;
}

/* A group that is scored keeps all of its members, or one. */
static struct spread of_group(arithmetic *field, const struct dice_node *group,
                              struct spread *members)
{
    if (dice_kept(group) > 0 && dice_kept(group) < group->count) {
        struct spread kept = dice_spread_keep_members(field, group, members);
        score(field, group, &kept);
        return kept;
    }
    struct spread sum = dice_spread_certain(0);
    for (unsigned i = 0; i < dice_kept(group); i++) {
        score(field, group, &members[i]);
        struct spread next = dice_spread_sum(field, &sum, &members[i]);
        dice_spread_free(&sum);
        sum = next;
    }
    return sum;
}

static void negate(struct spread *spread)
{
    spread->low = -spread_range(spread).high;
    for (size_t i = 0, j = spread->length - 1; i < j; i++, j--) {
        double chance = spread->chances[i];
        spread->chances[i] = spread->chances[j];
        spread->chances[j] = chance;
    }
}

static int by_total(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

/* A table of just the totals that some pair can give. */
static struct spread list_totals(const struct dice_node *node, const struct spread *a,
                                 const struct spread *b)
{
    struct spread out = {.listed = dice_engine_allocate(a->length * b->length, sizeof(int64_t))};
    size_t pairs = 0;
    for (size_t i = 0; i < a->length; i++)
        for (size_t j = 0; j < b->length; j++)
            if (a->chances[i] != 0 && b->chances[j] != 0)
                out.listed[pairs++] =
                    dice_engine_operate(node, spread_total(a, i), spread_total(b, j));
    qsort(out.listed, pairs, sizeof *out.listed, by_total);
    for (size_t i = 0; i < pairs; i++)
        if (i == 0 || out.listed[i] != out.listed[out.length - 1])
            out.listed[out.length++] = out.listed[i];
    out.chances = dice_engine_allocate(out.length, sizeof(double));
    return out;
}

static void add_total(arithmetic *field, struct spread *out, int64_t total, double chance)
{
    if (!out->listed) {
        dice_spread_add(field, out, total, chance);
        return;
    }
    int64_t *place = bsearch(&total, out->listed, out->length, sizeof total, by_total);
    if (place)
        out->chances[place - out->listed] =
            field_add(field, out->chances[place - out->listed], chance);
    field->steps += SEARCH_STEPS;
}

static struct spread of_pairs(arithmetic *field, const struct dice_node *node,
                              const struct spread *a, const struct spread *b)
{
    struct spread out =
        node->is_sparse ? list_totals(node, a, b) : dice_spread_new(node->range, node->step);
    for (size_t i = 0; i < a->length; i++)
        for (size_t j = 0; j < b->length; j++)
            add_total(field, &out,
                      dice_engine_operate(node, spread_total(a, i), spread_total(b, j)),
                      field_times(field, a->chances[i], b->chances[j]));
    out.roundings = a->roundings + b->roundings + (double)(a->length * b->length);
    return out;
}

static struct spread of_node(arithmetic *field, const struct dice_node *node,
                             struct spread *operands)
{
    switch (node->kind) {
    case DICE_CONSTANT:
        return dice_spread_certain(node->number);
    case DICE_POOL:
        return dice_spread_of_pool(field, node);
    case DICE_COMPUTED:
        return dice_spread_of_computed(field, node, operands);
    case DICE_GROUP:
        return of_group(field, node, operands);
    case DICE_NEGATE: {
        struct spread out = operands[0];
        operands[0].chances = NULL;
        negate(&out);
        return out;
    }
    case DICE_ABSOLUTE:
    case DICE_ROUND:
        return of_pairs(field, node, operands,
                        &(struct spread){.length = 1, .chances = &(double){1}});
    case DICE_SUBTRACT:
        negate(&operands[1]);
        return dice_spread_sum(field, &operands[0], &operands[1]);
    case DICE_ADD:
        return dice_spread_sum(field, &operands[0], &operands[1]);
    default:
        return of_pairs(field, node, &operands[0], &operands[1]);
    }
}

struct spread dice_spread_of_roll(arithmetic *field, const struct dice_roll *roll)
{
    struct spread *stack = dice_engine_allocate(roll->count, sizeof *stack);
    unsigned height = 0;
    for (unsigned i = 0; i < roll->count; i++) {
        const struct dice_node *node = &roll->nodes[i];
        unsigned first = height - dice_operands(node);
        struct spread result = of_node(field, node, stack + first);
        while (height > first)
            dice_spread_free(&stack[--height]);
        if (!node->is_sparse)
            result = dice_spread_move(field, &result, node->range, node->step);
        result.low *= node->factor;
        result.step *= node->factor;
        stack[height++] = result;
    }
    struct spread whole = stack[0];
    free(stack);
    return whole;
}
