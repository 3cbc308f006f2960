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
    int64_t *listed;  /* only for a sparse last node: each chance's total, ascending */
};

struct spread dice_spread_new(struct dice_span range, int64_t step);
struct spread dice_spread_certain(int64_t total);
void dice_spread_free(struct spread *spread);

static inline int64_t spread_total(const struct spread *spread, size_t index)
{
    return spread->low + (int64_t)index * spread->step;
}

static inline struct dice_span spread_range(const struct spread *spread)
{
    return (struct dice_span){spread->low, spread_total(spread, spread->length - 1)};
}

static inline struct dice_span span_of_none(void)
{
    return (struct dice_span){INT64_MAX, INT64_MIN};
}

static inline void span_include(struct dice_span *span, int64_t value)
{
    span->low = value < span->low ? value : span->low;
    span->high = value > span->high ? value : span->high;
}

/* The total must be one of the table's, unless the chance is 0. */
void dice_spread_add(arithmetic *field, struct spread *spread, int64_t total, double chance);
/* Adds each chance of `part`, times `weight`. The roundings of that product are not counted. */
void dice_spread_blend(arithmetic *field, struct spread *spread, const struct spread *part,
                       double weight);
/* Widens `spread` to hold `part`, adds that in, and frees it. */
void dice_spread_merge(arithmetic *field, struct spread *spread, struct spread *part);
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
    double roundings;       /* behind any sum of the chances */
};
struct outcomes dice_engine_outcomes_of(arithmetic *field, const struct dice_die *die);
void dice_engine_outcomes_free(struct outcomes *outcomes);

/* One roll, rerolls included: a face that `ro` rerolls can only come second. */
struct one_roll {
    const struct dice_die *die;
    bool is_extra;
    bool is_plain; /* it is not rerolled */
    int64_t faces; /* left after `rr` */
    double staying;
    double leaving;
};
struct one_roll dice_engine_one_roll(arithmetic *field, const struct dice_die *die, bool is_extra);
/* How many of the die's sides the roll can show this face on. */
int64_t dice_engine_copies(const struct one_roll *roll, int64_t face);
double dice_engine_face_chance(arithmetic *field, const struct one_roll *roll, int64_t face);
/* The chance that the roll explodes, with one rounding. */
double dice_engine_exploding_chance(arithmetic *field, const struct dice_die *die, bool is_extra);

static inline bool dice_engine_explodes(const struct dice_die *die, int64_t face, bool is_extra)
{
    return dice_faces_hold(&die->exploding, face) ||
           (!is_extra && dice_faces_hold(&die->exploding_once, face));
}

static inline int64_t dice_engine_clamp(const struct dice_die *die, int64_t value)
{
    return value < die->clamp.low    ? die->clamp.low
           : value > die->clamp.high ? die->clamp.high
                                     : value;
}

/* What a value adds to a total, once clamped and scored. */
int64_t dice_engine_score(const struct dice_die *die, int64_t value);

/* Any fixed pool, one that grows, and one whose operands give its count and sides. */
struct spread dice_spread_of_pool(arithmetic *field, const struct dice_node *pool);
struct spread dice_spread_of_growing(arithmetic *field, const struct dice_node *pool);
struct spread dice_spread_of_computed(arithmetic *field, const struct dice_node *node,
                                      const struct spread *operands);

/* Each is for a node that drops something and keeps something. */
struct spread dice_spread_keep_dice(arithmetic *field, const struct dice_node *pool,
                                    struct outcomes *die);
struct spread dice_spread_keep_members(arithmetic *field, const struct dice_node *group,
                                       struct spread *members);

/* What an operator makes of its operands' totals. One that takes a single operand ignores `b`. */
int64_t dice_engine_operate(const struct dice_node *node, int64_t a, int64_t b);

/* On the totals of the roll's last node. */
struct spread dice_spread_of_roll(arithmetic *field, const struct dice_roll *roll);

#endif
