/* Chooses how a pool is counted, and blends the pools that a rolled count or an explosion can make. */
#include "engine/dice/spread.h"

static struct spread add_dice(arithmetic *field, const struct outcomes *outcomes, unsigned count)
{
    if (outcomes->range.low == outcomes->range.high)
        return dice_spread_certain(outcomes->range.low * count);
    struct spread die = dice_spread_new(outcomes->range, 1);
    for (size_t i = 0; i < outcomes->count; i++)
        dice_spread_add(field, &die, outcomes->scores[i], outcomes->chances[i]);
    die.roundings = outcomes->roundings;
    struct spread sum = dice_spread_repeat(field, &die, count);
    dice_spread_free(&die);
    return sum;
}

static struct spread of_like_dice(arithmetic *field, const struct dice_node *pool)
{
    struct outcomes die = dice_engine_outcomes_of(field, &pool->die);
    bool chooses = dice_kept(pool) < pool->count && dice_kept(pool) > 0 && die.count > 1;
    struct spread out =
        chooses ? dice_spread_keep_dice(field, pool, &die) : add_dice(field, &die, dice_kept(pool));
    dice_engine_outcomes_free(&die);
    return out;
}

/* The kept dice's own totals when so many of them explode. `tallied` has both, as digits. */
static struct spread with_tally(arithmetic *field, const struct spread *tallied, int64_t base,
                                int64_t exploding)
{
    struct spread part = dice_spread_new(
        (struct dice_span){tallied->low / base - 1, spread_range(tallied).high / base}, 1);
    for (size_t i = 0; i < tallied->length; i++)
        if ((spread_total(tallied, i) - exploding) % base == 0)
            dice_spread_add(field, &part, (spread_total(tallied, i) - exploding) / base,
                            tallied->chances[i]);
    part.roundings = tallied->roundings;
    return part;
}

/* Each kept die that explodes brings the same chain of extra dice, so Horner's rule adds them. */
static struct spread explode_kept(arithmetic *field, const struct dice_node *pool)
{
    struct dice_node first = *pool;
    struct dice_node chain = {.count = 1, .die = pool->die};
    first.die.explosion = DICE_STILL;
    first.die.depth = 0;
    if (pool->die.depth == 0)
        return of_like_dice(field, &first);
    first.die.tally = dice_kept(pool) + 1;
    chain.die.depth--;
    chain.die.removed.count = chain.die.again.count = chain.die.exploding_once.count = 0;
    struct spread tallied = of_like_dice(field, &first);
    struct spread extra = of_like_dice(field, &chain);
    struct spread out = with_tally(field, &tallied, first.die.tally, dice_kept(pool));
    for (unsigned exploding = dice_kept(pool); exploding-- > 0;) {
        struct spread longer = dice_spread_sum(field, &out, &extra);
        struct spread part = with_tally(field, &tallied, first.die.tally, exploding);
        dice_spread_free(&out);
        out = longer;
        dice_spread_merge(field, &out, &part);
    }
    dice_spread_free(&tallied);
    dice_spread_free(&extra);
    return out;
}

struct spread dice_spread_of_pool(arithmetic *field, const struct dice_node *pool)
{
    if (dice_grows(pool))
        return dice_spread_of_growing(field, pool);
    return dice_explodes_kept(pool) && dice_kept(pool) > 0 ? explode_kept(field, pool)
                                                           : of_like_dice(field, pool);
}

struct spread dice_spread_of_computed(arithmetic *field, const struct dice_node *node,
                                      const struct spread *operands)
{
    const struct spread unused = {.length = 1, .chances = &(double){1}};
    const struct spread *counts = operands;
    const struct spread *sides = node->has_sides_operand ? &operands[1] : &unused;
    struct spread out = dice_spread_new(node->range, 1);
    struct dice_node pool;
    for (size_t i = 0; i < counts->length; i++) {
        for (size_t j = 0; j < sides->length; j++) {
            double chance = field_times(field, counts->chances[i], sides->chances[j]);
            if (chance == 0)
                continue;
            dice_variant(&pool, node, spread_total(counts, i), spread_total(sides, j));
            struct spread part = dice_spread_of_pool(field, &pool);
            dice_spread_blend(field, &out, &part, chance);
            dice_spread_free(&part);
        }
    }
    /* A weight is a product, and is multiplied in. */
    out.roundings += counts->roundings + sides->roundings + 2;
    return out;
}
