/* The displayed figures: in doubles where the error bound leaves one answer, and exactly where it
 * leaves more. */
#include "engine/dice/state.h"

#include <math.h>

#define DECIMAL 10
#define HUNDRED 100
#define CERTAIN (HUNDRED * HUNDRED) /* in hundredths of a percent */
/* Covers the few roundings that follow a sum, and libm's log1p, expm1 and sqrt. */
#define LAST_STEPS_ERROR (16 * DICE_ROUNDING)
/* The chance beyond the depth has two roundings for each explosion, and one for each pool. */
#define BEYOND_ERROR ((2 * DICE_MAX_DEPTH + DICE_MAX_NODES + DICE_MAX_VARIANTS) * DICE_ROUNDING)
/* The sizes of what the residue functions return. */
#define CHANCE_BITS 16
#define MOMENT_BITS 60 /* for each power of a total */

/* floor(x + 1/2), where x is `scale` times a number within `error` of the figure's value. The doubt
 * is x - halves / 2. */
static int64_t round_half_up(struct dice_engine *engine, struct dice_figure *figure, double scale,
                             double error, struct doubt doubt)
{
    double scaled = figure->value * scale;
    double margin = error * scale + fabs(scaled) * LAST_STEPS_ERROR;
    int64_t least = (int64_t)floor(scaled - margin + 0.5);
    int64_t most = (int64_t)floor(scaled + margin + 0.5);
    if (least == most)
        return least;
    engine->fallbacks++;
    figure->doubtful = !dice_doubt_prepare(engine, &doubt);
    if (figure->doubtful)
        return (int64_t)floor(scaled + 0.5);
    while (least < most) {
        int64_t middle = least + (most - least + 1) / 2;
        doubt.halves = 2 * middle - 1;
        if (dice_doubt_sign(engine, &doubt) >= 0)
            least = middle;
        else
            most = middle - 1;
    }
    return least;
}

/* Without zeros at the end. Returns the byte after the text. */
static char *write_hundredths(char *text, int64_t hundredths)
{
    char digits[DICE_FIGURE_SIZE];
    size_t count = 0;
    if (hundredths < 0)
        *text++ = '-';
    for (int64_t rest = hundredths < 0 ? -hundredths : hundredths; rest || count < 3;
         rest /= DECIMAL)
        digits[count++] = (char)('0' + rest % DECIMAL);
    size_t last = hundredths % HUNDRED == 0 ? 2 : hundredths % DECIMAL == 0;
    while (count > last) {
        if (count == 2)
            *text++ = '.';
        *text++ = digits[--count];
    }
    return text;
}

/* The mean of the totals' `power`-th powers. */
static double moment(const struct dice_engine *engine, struct residues *prime, unsigned power)
{
    arithmetic *field = &prime->field;
    double sum = 0;
    for (size_t i = 0; i < engine->chart.count; i++) {
        double total = dice_field_power(field, dice_field_integer(field, engine->totals[i]), power);
        sum = field_add(field, sum, field_times(field, total, residues_between(prime, i, i + 1)));
    }
    return sum;
}

static double past_boundary(arithmetic *field, double value, double scale,
                            const struct doubt *doubt)
{
    return field_subtract(field, field_times(field, value, 2 * scale),
                          dice_field_integer(field, doubt->halves));
}

static double boundary_in_parts(const struct dice_engine *engine, arithmetic *field,
                                const struct doubt *doubt)
{
    return field_times(field, dice_field_integer(field, doubt->halves),
                       dice_field_integer(field, engine->roll->denominator));
}

static double mean_residue(const struct dice_engine *engine, struct residues *prime,
                           const struct doubt *doubt)
{
    arithmetic *field = &prime->field;
    return field_subtract(field, field_times(field, moment(engine, prime, 1), 2 * HUNDRED),
                          boundary_in_parts(engine, field, doubt));
}

/* Compares squares. A boundary below 0 is passed by any deviation. */
static double deviation_residue(const struct dice_engine *engine, struct residues *prime,
                                const struct doubt *doubt)
{
    arithmetic *field = &prime->field;
    if (doubt->halves < 0)
        return 1;
    double mean = moment(engine, prime, 1);
    double variance =
        field_subtract(field, moment(engine, prime, 2), field_times(field, mean, mean));
    return field_subtract(field, field_times(field, variance, 4 * CERTAIN),
                          dice_field_power(field, boundary_in_parts(engine, field, doubt), 2));
}

/* The mean less the lowest total, so that no term is negative. */
static double mean_above_lowest(const struct dice_engine *engine)
{
    double sum = 0;
    for (size_t i = 0; i < engine->chart.count; i++)
        sum += engine->chances[i] * (double)(engine->totals[i] - engine->totals[0]);
    return sum;
}

/* A figure given in the roll's parts, which is off by at most the chart's error of `size`. */
static struct dice_figure in_units(struct dice_engine *engine, double value, double size,
                                   struct doubt doubt)
{
    double parts = (double)engine->roll->denominator;
    struct dice_figure figure = {.value = value / parts};
    double error = size / parts * engine->chart.relative_error;
    doubt.bits = MOMENT_BITS * doubt.power;
    write_hundredths(figure.text, round_half_up(engine, &figure, HUNDRED, error, doubt));
    return figure;
}

struct dice_figure dice_engine_mean(struct dice_engine *engine)
{
    double above = mean_above_lowest(engine);
    struct doubt doubt = {.residue = mean_residue, .power = 1};
    return in_units(engine, (double)engine->totals[0] + above, above, doubt);
}

struct dice_figure dice_engine_deviation(struct dice_engine *engine)
{
    double mean = mean_above_lowest(engine);
    double variance = 0;
    for (size_t i = 0; i < engine->chart.count; i++) {
        double distance = (double)(engine->totals[i] - engine->totals[0]) - mean;
        variance += engine->chances[i] * distance * distance;
    }
    /* A centre that is off by m moves the root of the mean square by at most m. */
    double deviation = sqrt(variance);
    struct doubt doubt = {.residue = deviation_residue, .power = 2};
    return in_units(engine, deviation, deviation + mean, doubt);
}

/* For a chance that is neither 0 nor 1. */
static struct dice_figure uncertain(struct dice_engine *engine, double chance, double error,
                                    struct doubt doubt)
{
    struct dice_figure figure = {.value = chance};
    doubt.bits = CHANCE_BITS;
    int64_t rounded = round_half_up(engine, &figure, CERTAIN, chance * error, doubt);
    char *text = figure.text;
    if (rounded <= 0 || rounded >= CERTAIN) {
        *text++ = rounded <= 0 ? '<' : '>';
        rounded = rounded <= 0 ? 1 : CERTAIN - 1;
    }
    *write_hundredths(text, rounded) = '%';
    return figure;
}

static struct dice_figure settled(bool happens)
{
    struct dice_figure figure = {.value = happens};
    *write_hundredths(figure.text, happens ? CERTAIN : 0) = '%';
    return figure;
}

static double chance_residue(const struct dice_engine *engine, struct residues *prime,
                             const struct doubt *doubt)
{
    (void)engine;
    arithmetic *field = &prime->field;
    double miss = field_subtract(field, 1, residues_between(prime, doubt->first, doubt->end));
    double hit = field_subtract(field, 1, dice_field_power(field, miss, doubt->power));
    return past_boundary(field, hit, CERTAIN, doubt);
}

/* How many of the chart's totals are below `total`, or equal to it too. */
static size_t count_below(const struct dice_engine *engine, int64_t total, bool or_equal)
{
    size_t low = 0;
    for (size_t high = engine->chart.count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (engine->totals[middle] < total || (or_equal && engine->totals[middle] == total))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* A simulation that never saw something does not show that it cannot happen. */
static bool splits_range(struct dice_span range, enum dice_question question, int64_t total)
{
    if (range.low == range.high)
        return false;
    range.low += question == DICE_AT_LEAST;
    range.high -= question == DICE_AT_MOST;
    return dice_span_holds(range, total);
}

/* 1 - (1 - p)^n is concave and 0 at 0, so it has no more relative error than p. */
static double at_least_once(double chance, double tries)
{
    return tries == 1 ? chance : -expm1(tries * log1p(-chance));
}

struct dice_figure dice_engine_chance(struct dice_engine *engine, enum dice_question question,
                                      int64_t total, unsigned tries)
{
    size_t count = engine->chart.count;
    struct doubt doubt = {.residue = chance_residue, .power = tries};
    doubt.first = question == DICE_AT_MOST ? 0 : count_below(engine, total, false);
    doubt.end = question == DICE_AT_LEAST ? count : count_below(engine, total, true);
    bool always = doubt.end - doubt.first == count;
    if (always || doubt.first == doubt.end) {
        bool unseen = engine->hits && splits_range(engine->chart.range, question, total);
        return unseen ? uncertain(engine, always, 0, doubt) : settled(always);
    }
    double chance = question == DICE_AT_MOST    ? engine->before[doubt.end]
                    : question == DICE_AT_LEAST ? engine->onward[doubt.first]
                                                : engine->chances[doubt.first];
    return uncertain(engine, at_least_once(chance, tries), engine->chart.relative_error, doubt);
}

struct dice_figure dice_engine_between(struct dice_engine *engine, struct dice_span totals)
{
    struct dice_span range = engine->chart.range;
    struct doubt doubt = {.residue = chance_residue,
                          .power = 1,
                          .first = count_below(engine, totals.low, false),
                          .end = count_below(engine, totals.high, true)};
    double chance = 0;
    for (size_t i = doubt.first; i < doubt.end; i++)
        chance += engine->chances[i];
    bool always = doubt.first == 0 && doubt.end == engine->chart.count;
    if (chance > 0 && !always)
        return uncertain(engine, fmin(chance, 1), engine->chart.relative_error, doubt);
    bool covers = totals.low <= range.low && totals.high >= range.high;
    bool meets = totals.low <= totals.high && totals.low <= range.high && totals.high >= range.low;
    return engine->hits && meets && !covers ? uncertain(engine, always, 0, doubt) : settled(always);
}

static double runs_out(arithmetic *field, const struct dice_node *pool)
{
    if (!dice_meets_depth(pool))
        return 0;
    double again = dice_engine_exploding_chance(field, &pool->die, true);
    return field_times(field, dice_engine_exploding_chance(field, &pool->die, false),
                       dice_field_power(field, again, pool->die.depth));
}

static double beyond_residue(const struct dice_engine *engine, struct residues *prime,
                             const struct doubt *doubt)
{
    arithmetic *field = &prime->field;
    struct dice_cursor cursor = {0};
    double none = 1;
    for (const struct dice_node *pool; (pool = dice_next_pool(&cursor, engine->roll));) {
        double ends = field_subtract(field, 1, runs_out(field, pool));
        none = field_times(field, none, dice_field_power(field, ends, pool->count));
    }
    return past_boundary(field, field_subtract(field, 1, none), CERTAIN, doubt);
}

struct dice_figure dice_engine_beyond(struct dice_engine *engine)
{
    arithmetic doubles = {0};
    struct dice_cursor cursor = {0};
    double logarithm = 0;
    for (const struct dice_node *pool; (pool = dice_next_pool(&cursor, engine->roll));)
        logarithm += pool->count ? pool->count * log1p(-runs_out(&doubles, pool)) : 0;
    if (logarithm == 0 || isinf(logarithm))
        return settled(logarithm != 0);
    struct doubt doubt = {.residue = beyond_residue, .power = 1, .chartless = true};
    return uncertain(engine, -expm1(logarithm), BEYOND_ERROR, doubt);
}
