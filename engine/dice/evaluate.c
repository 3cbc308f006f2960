/* Runs a roll's nodes on a stack of tables. */
#include "engine/dice/spread.h"

#include <stdlib.h>

static struct spread certainly(int64_t total)
{
    struct spread spread = dice_spread_new((struct dice_span){total, total}, 1);
    spread.chances[0] = 1;
    return spread;
}

static struct spread add_dice(arithmetic *field, const struct outcomes *outcomes, unsigned count)
{
    if (outcomes->range.low == outcomes->range.high)
        return certainly(outcomes->range.low * count);
    struct spread die = dice_spread_new(outcomes->range, 1);
    for (size_t i = 0; i < outcomes->count; i++)
        dice_spread_add(field, &die, outcomes->scores[i], outcomes->chances[i]);
    die.roundings = 2 * outcomes->roundings;
    struct spread sum = dice_spread_repeat(field, &die, count);
    dice_spread_free(&die);
    return sum;
}

static struct spread of_pool(arithmetic *field, const struct dice_node *pool)
{
    struct outcomes die = dice_engine_outcomes_of(field, &pool->die);
    bool chooses = dice_kept(pool) < pool->count && dice_kept(pool) > 0 && die.count > 1;
    struct spread out =
        chooses ? dice_spread_keep_dice(field, pool, &die) : add_dice(field, &die, dice_kept(pool));
    dice_engine_outcomes_free(&die);
    return out;
}

static struct spread of_group(arithmetic *field, const struct dice_node *group,
                              struct spread *members)
{
    if (dice_kept(group) > 0 && dice_kept(group) < group->count)
        return dice_spread_keep_members(field, group, members);
    struct spread sum = certainly(0);
    for (unsigned i = 0; i < dice_kept(group); i++) {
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

static struct spread of_product(arithmetic *field, const struct dice_node *node,
                                const struct spread *a, const struct spread *b)
{
    struct spread out = dice_spread_new(node->range, node->step);
    for (size_t i = 0; i < a->length; i++)
        for (size_t j = 0; j < b->length; j++)
            dice_spread_add(field, &out, spread_total(a, i) * spread_total(b, j),
                            field_times(field, a->chances[i], b->chances[j]));
    out.roundings = a->roundings + b->roundings + (double)(a->length + b->length);
    return out;
}

static struct spread of_quotient(arithmetic *field, const struct dice_node *node,
                                 const struct spread *from)
{
    struct spread out = dice_spread_new(node->range, node->step);
    for (size_t i = 0; i < from->length; i++)
        dice_spread_add(field, &out, dice_engine_divide(node, spread_total(from, i)),
                        from->chances[i]);
    out.roundings = from->roundings + (double)from->length;
    return out;
}

static struct spread of_node(arithmetic *field, const struct dice_node *node,
                             struct spread *operands)
{
    switch (node->kind) {
    case DICE_CONSTANT:
        return certainly(node->number);
    case DICE_POOL:
        return of_pool(field, node);
    case DICE_GROUP:
        return of_group(field, node, operands);
    case DICE_MULTIPLY:
        return of_product(field, node, &operands[0], &operands[1]);
    case DICE_FLOOR:
    case DICE_CEIL:
        return of_quotient(field, node, &operands[0]);
    case DICE_NEGATE: {
        struct spread out = operands[0];
        operands[0].chances = NULL;
        negate(&out);
        return out;
    }
    case DICE_SUBTRACT:
        negate(&operands[1]);
        break;
    case DICE_ADD:
        break;
    }
    return dice_spread_sum(field, &operands[0], &operands[1]);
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
        stack[height++] = dice_spread_move(field, &result, node->range, node->step);
    }
    struct spread whole = stack[0];
    free(stack);
    return whole;
}
