#include "engine/dice/spread.h"

#include "engine/wide/require.h"

#include <math.h>

/* The recurrence is the quicker way to add more dice than this, or half as many for each face if
 * the sums can slide. */
#define FEW_DICE 8

struct spread dice_spread_new(struct dice_span range, int64_t step)
{
    size_t length = (size_t)((range.high - range.low) / step) + 1;
    return (struct spread){.low = range.low,
                           .step = step,
                           .length = length,
                           .chances = dice_engine_allocate(length, sizeof(double))};
}

struct spread dice_spread_certain(int64_t total)
{
    struct spread spread = dice_spread_new((struct dice_span){total, total}, 1);
    spread.chances[0] = 1;
    return spread;
}

void dice_spread_free(struct spread *spread)
{
    free(spread->listed);
    spread->listed = NULL;
    free(spread->chances);
    spread->chances = NULL;
}

void dice_spread_add(arithmetic *field, struct spread *spread, int64_t total, double chance)
{
    if (chance == 0 || field->failed)
        return;
    int64_t index = spread->step == 1 ? total - spread->low : (total - spread->low) / spread->step;
    WIDE_REQUIRE(index >= 0 && (uint64_t)index < spread->length);
    spread->chances[index] = field_add(field, spread->chances[index], chance);
}

void dice_spread_blend(arithmetic *field, struct spread *spread, const struct spread *part,
                       double weight)
{
    for (size_t i = 0; i < part->length; i++)
        dice_spread_add(field, spread, spread_total(part, i),
                        field_times(field, part->chances[i], weight));
    spread->roundings = fmax(spread->roundings, part->roundings) + 1;
}

void dice_spread_lift(struct spread *spread)
{
    for (size_t i = 0; i < spread->length; i++)
        spread->chances[i] = field_lift(spread->chances[i]);
}

struct spread dice_spread_move(arithmetic *field, struct spread *spread, struct dice_span range,
                               int64_t step)
{
    if (spread->low == range.low && spread->step == step && spread_range(spread).high == range.high)
        return *spread;
    struct spread moved = dice_spread_new(range, step);
    for (size_t i = 0; i < spread->length; i++)
        dice_spread_add(field, &moved, spread_total(spread, i), spread->chances[i]);
    moved.roundings = spread->roundings;
    dice_spread_free(spread);
    return moved;
}

void dice_spread_merge(arithmetic *field, struct spread *spread, struct spread *part)
{
    struct dice_span range = spread_range(spread);
    span_include(&range, part->low);
    span_include(&range, spread_range(part).high);
    *spread = dice_spread_move(field, spread, range, 1);
    dice_spread_blend(field, spread, part, 1);
    dice_spread_free(part);
}

static bool is_window(const struct spread *spread)
{
    for (size_t i = 1; i < spread->length; i++)
        if (spread->chances[i] != spread->chances[0])
            return false;
    return true;
}

/* Convolves with equal chances. A window is the head of one block of its width and the tail of the
 * block before, so no sum is ever taken apart again. */
static void slide(arithmetic *field, double *to, const struct spread *from,
                  const struct spread *window)
{
    arithmetic own = *field;
    size_t width = window->length;
    size_t length = from->length + width - 1;
    for (size_t block = 0; block < length; block += width) {
        double head = 0;
        for (size_t i = block; i < block + width && i < length; i++) {
            head = i < from->length ? field_add(&own, head, from->chances[i]) : head;
            to[i] = field_times(&own, field_add(&own, to[i], head), window->chances[0]);
        }
        double tail = 0;
        for (size_t i = (block + width < from->length ? block + width : from->length);
             i-- > block + 1;) {
            tail = field_add(&own, tail, from->chances[i]);
            to[i + width - 1] = tail;
        }
    }
    *field = own;
}

static int64_t shared_step(const struct spread *a, const struct spread *b)
{
    int64_t x = a->length > 1 ? a->step : 0;
    int64_t y = b->length > 1 ? b->step : 0;
    while (x && y)
        if (x > y)
            x %= y;
        else
            y %= x;
    return x + y ? x + y : 1;
}

static void convolve(arithmetic *field, struct spread *sum, const struct spread *longer,
                     const struct spread *shorter)
{
    size_t stride = (size_t)(shorter->step / sum->step);
    if (longer->step == sum->step && stride == 1 && is_window(shorter)) {
        slide(field, sum->chances, longer, shorter);
        return;
    }
    for (size_t i = 0; i < shorter->length; i++) {
        if (longer->step == sum->step) {
            dice_field_add_scaled(field, sum->chances + i * stride, longer->chances, longer->length,
                                  shorter->chances[i]);
            continue;
        }
        for (size_t j = 0; j < longer->length; j++)
            dice_spread_add(field, sum, spread_total(shorter, i) + spread_total(longer, j),
                            field_times(field, shorter->chances[i], longer->chances[j]));
    }
    dice_spread_lift(sum);
}

struct spread dice_spread_sum(arithmetic *field, const struct spread *a, const struct spread *b)
{
    struct dice_span range = {a->low + b->low, spread_range(a).high + spread_range(b).high};
    struct spread sum = dice_spread_new(range, shared_step(a, b));
    const struct spread *shorter = a->length < b->length ? a : b;
    convolve(field, &sum, shorter == a ? b : a, shorter);
    sum.roundings = a->roundings + b->roundings + (double)shorter->length;
    return sum;
}

/* The coefficients of a power, each from those before it. It subtracts, so it needs a prime. */
static struct spread repeat_by_recurrence(arithmetic *field, const struct spread *die,
                                          unsigned count)
{
    struct dice_span range = {die->low * count, spread_range(die).high * count};
    struct spread sum = dice_spread_new(range, 1);
    double *inverses = dice_engine_allocate(sum.length, sizeof *inverses);
    double scale = dice_field_divide(field, 1, die->chances[0]);
    uint32_t prime = (uint32_t)field->prime;
    sum.chances[0] = dice_field_power(field, die->chances[0], count);
    for (uint32_t m = 1; m < sum.length; m++) {
        uint32_t complement = prime - prime / m;
        inverses[m] = m == 1 ? 1 : field_times(field, complement, inverses[prime % m]);
        double term = 0;
        for (size_t i = 1; i < die->length && i <= m; i++) {
            double weight = field_subtract(field, (double)(i * (count + 1)), m);
            double product = field_times(field, die->chances[i], sum.chances[m - i]);
            term = field_add(field, term, field_times(field, weight, product));
        }
        sum.chances[m] = field_times(field, field_times(field, term, scale), inverses[m]);
    }
    free(inverses);
    return sum;
}

struct spread dice_spread_repeat(arithmetic *field, const struct spread *die, unsigned count)
{
    size_t passes = is_window(die) ? 2 : die->length;
    if (field->prime != 0 && count * passes > FEW_DICE * die->length)
        return repeat_by_recurrence(field, die, count);
    struct spread sum = dice_spread_certain(0);
    for (unsigned i = 0; i < count; i++) {
        struct spread next = dice_spread_sum(field, &sum, die);
        dice_spread_free(&sum);
        sum = next;
    }
    return sum;
}
