/* Tables of chances, and the methods that fill them. */
#ifndef ENGINE_DICE_SPREAD_H
#define ENGINE_DICE_SPREAD_H

#include "engine/dice/field.h"
#include "spec/dice/roll.h"

/* chances[i] belongs to the total low + i * step. */
struct spread {
    int64_t low;
    int64_t step;
    size_t length;
    double *chances;
    double roundings; /* the most that lie behind any one chance */
};

struct spread dice_spread_new(struct dice_span range, int64_t step);
void dice_spread_free(struct spread *spread);

static inline int64_t spread_total(const struct spread *spread, size_t index)
{
    return spread->low + (int64_t)index * spread->step;
}

static inline struct dice_span spread_range(const struct spread *spread)
{
    return (struct dice_span){spread->low, spread_total(spread, spread->length - 1)};
}

/* The total must be one of the table's, unless the chance is 0. */
void dice_spread_add(arithmetic *field, struct spread *spread, int64_t total, double chance);
/* Lifts what dice_field_add_scaled left below FIELD_TINY. */
void dice_spread_lift(struct spread *spread);
/* Frees `spread`, and returns its chances on other totals, which must include its possible ones. */
struct spread dice_spread_move(arithmetic *field, struct spread *spread, struct dice_span range,
                               int64_t step);

struct spread dice_spread_sum(arithmetic *field, const struct spread *a, const struct spread *b);
struct spread dice_spread_repeat(arithmetic *field, const struct spread *die, unsigned count);

/* One die's outcomes, from the lowest that it can show. Keeping goes by this order. */
struct outcomes {
    size_t count;
    int64_t *scores; /* what each adds to the total */
    double *chances;
    struct dice_span range; /* of the scores */
    double roundings;
};
struct outcomes dice_engine_outcomes_of(arithmetic *field, const struct dice_die *die);
void dice_engine_outcomes_free(struct outcomes *outcomes);

/* The chance that one roll, rerolls included, shows the highest face. */
struct top_chance {
    double top;
    int64_t faces; /* left after `rr` */
};
struct top_chance dice_top_chance_of(arithmetic *field, const struct dice_die *die);

/* Each is for a node that drops something and keeps something. */
struct spread dice_spread_keep_dice(arithmetic *field, const struct dice_node *pool,
                                    struct outcomes *die);
struct spread dice_spread_keep_members(arithmetic *field, const struct dice_node *group,
                                       struct spread *members);

/* What a floor or ceil node makes of a total. */
static inline int64_t dice_engine_divide(const struct dice_node *node, int64_t total)
{
    int64_t raised = node->kind == DICE_CEIL ? total + node->number - 1 : total;
    return raised >= 0 ? raised / node->number : -((node->number - 1 - raised) / node->number);
}

/* On the totals of the roll's last node. */
struct spread dice_spread_of_roll(arithmetic *field, const struct dice_roll *roll);

#endif
