/* The engine's bound on rounding error, from both sides. Real errors stay far inside it, so here
 * every rounding is made to go one way. And the figures must be right for any chart within it, so
 * here the bound is made wide and the chart is moved to its edge. */
#include "fuzz/dice/inside.h"

#include <fenv.h>
#include <math.h>

/* Past these, a wide bound sends too many figures to exact arithmetic. */
#define FEW_TOTALS 150
#define FEW_BITS 150
#define MOST_SLACK 6

static bool is_within(double chance, mpq_srcptr exact, double error)
{
    /* GMP cuts the exact one short, by less than a rounding. */
    double near = mpq_get_d(exact);
    return fabs(chance - near) <= near * (error + DBL_EPSILON) + DICE_ABSOLUTE_ERROR;
}

/* The worst case for plain dice, by hand. Each die of a sum brings its own quotient, and a sum over
 * its sides. In a keep, each die's trial in a binomial is a ratio of two such sums. One end takes
 * two binomials, and both ends take one for each side. */
static double worst_case(const struct dice_node *pool)
{
    double dice = pool->count;
    double sides = (double)(pool->die.faces.high - pool->die.faces.low + 1);
    if (dice_kept(pool) == pool->count)
        return dice + (dice - 1) * sides;
    return dice * (2 * sides + 4) * (pool->drop_low && pool->drop_high ? sides : 2);
}

static void check_count_of_roundings(const struct dice_engine *engine)
{
    const struct dice_node *last = &engine->roll->nodes[engine->roll->count - 1];
    const struct dice_chart *chart = &engine->chart;
    match_require(chart->relative_error == (engine->roundings + (double)chart->count) * 0x1p-52,
                  "the bound is 2^-52 for each rounding, and for each total");
    bool is_pool = last->kind == DICE_POOL && !dice_grows(last);
    if (((is_pool || last->kind == DICE_GROUP) && dice_kept(last) == 0) ||
        (is_pool && !dice_explodes_kept(last) && chart->count == 1))
        match_require(engine->roundings == 0 && chart->chances[0] == 1, "one total is certain");
    else if (is_pool && dice_is_plain(&last->die))
        match_require(engine->roundings >= worst_case(last) &&
                          (last->count == 1 || engine->roundings <= MOST_SLACK * worst_case(last)),
                      "the bound covers the worst case, and is not far above it");
}

/* With a count that is one plain pool, the most dice can come up. */
static void check_rolled_count(const struct dice_engine *engine)
{
    const struct dice_node *nodes = engine->roll->nodes;
    if (engine->roll->count != 2 || nodes[1].kind != DICE_COMPUTED || nodes[0].kind != DICE_POOL ||
        !dice_is_plain(&nodes[0].die))
        return;
    struct dice_node most;
    dice_variant(&most, &nodes[1], nodes[0].range.high, 0);
    struct spread count = dice_spread_of_pool(&(arithmetic){0}, &nodes[0]);
    struct spread pool = dice_spread_of_pool(&(arithmetic){0}, &most);
    match_require(engine->roundings > count.roundings + pool.roundings + 1,
                  "a rolled pool has its count's roundings and its own, a product and a sum");
    dice_spread_free(&count);
    dice_spread_free(&pool);
}

static void check_rounding(const struct dice_roll *roll, const struct dice_table *table, int mode)
{
    fesetround(mode);
    struct dice_engine *engine = dice_engine_open(roll);
    fesetround(FE_TONEAREST);
    const struct dice_chart *chart = &engine->chart;
    double left_for_each = engine->roundings * DBL_EPSILON;
    check_count_of_roundings(engine);
    check_rolled_count(engine);
    mpq_t chance;
    mpq_t so_far;
    mpq_inits(chance, so_far, NULL);
    dice_ref_lowest(mpq_denref(chance), table->counts, table->length);
    mpq_set_den(so_far, mpq_denref(chance));
    for (size_t i = 0, next = 0; i < table->length; i++) {
        if (mpz_sgn(&table->counts[i]) == 0)
            continue;
        mpq_set_num(chance, &table->counts[i]);
        mpz_add(mpq_numref(so_far), mpq_numref(so_far), &table->counts[i]);
        match_require(next < chart->count && is_within(chart->chances[next], chance, left_for_each),
                      "the bound holds when every rounding goes one way");
        match_require(chart->chances[next] >= FIELD_TINY && chart->chances[next] <= 1 &&
                          engine->before[next + 1] <= 1 && engine->onward[next] <= 1,
                      "no chance is too small to multiply, or above 1");
        match_require(is_within(engine->before[++next], so_far, chart->relative_error),
                      "the bound holds for sums too");
    }
    mpq_clears(chance, so_far, NULL);
    dice_engine_close(engine);
}

static void check_outcomes(const struct dice_die *die)
{
    struct outcomes own = dice_engine_outcomes_of(&(arithmetic){0}, die);
    struct dice_outcomes exact = dice_outcomes_of(die);
    bool agree = own.count == exact.count && own.range.low == exact.least &&
                 own.range.high == exact.least + (int64_t)exact.most;
    for (size_t i = 0; agree && i < own.count; i++)
        agree = own.scores[i] == exact.least + (int64_t)exact.scores[i];
    match_require(agree, "a die has just the outcomes that can happen, which its bound counts");
    dice_engine_outcomes_free(&own);
    dice_outcomes_free(&exact);
}

/* All up, all down, or each its own way. */
static void blur(struct dice_engine *engine, double error, struct random *random)
{
    size_t count = engine->chart.count;
    int64_t way = random_between(random, -1, 1);
    double shift = 0.999 * error / (1 + error);
    engine->chart.relative_error += error;
    for (size_t i = 0; i < count; i++) {
        bool rises = way ? way > 0 : random_one_in(random, 2);
        engine->chances[i] = fmin(engine->chances[i] * (rises ? 1 + shift : 1 - shift), 1);
    }
    for (size_t i = 1; i < count; i++) {
        engine->before[i] = fmin(engine->before[i - 1] + engine->chances[i - 1], 1);
        engine->onward[count - i] =
            fmin(engine->onward[count - i + 1] + engine->chances[count - i], 1);
    }
}

static void check_blurred(const struct dice_roll *roll, const struct dice_table *table,
                          struct random *random)
{
    struct dice_engine *engine = dice_engine_open(roll);
    if (engine->chart.count <= FEW_TOTALS && engine->bits <= FEW_BITS) {
        bool is_dear = random_one_in(random, 4);
        /* Two totals are both taken for the likeliest only under the widest bound. */
        int bits = engine->chart.count == 2 && random_one_in(random, 2)
                       ? 1
                       : (int)random_between(random, 3, 16);
        blur(engine, ldexp(1, -bits), random);
        engine->steps = is_dear ? DICE_MAX_STEPS : 0;
        dice_require_shown(engine, table, is_dear, random);
    }
    dice_engine_close(engine);
}

void dice_require_bounds(const struct dice_roll *roll, const struct dice_table *table,
                         uint64_t seed)
{
    struct random random = {seed};
    check_rounding(roll, table, random_one_in(&random, 2) ? FE_UPWARD : FE_DOWNWARD);
    if (!dice_is_small(roll))
        return;
    if (roll->nodes->kind == DICE_POOL && !dice_grows(roll->nodes))
        check_outcomes(&roll->nodes->die);
    if (random_one_in(&random, 3))
        dice_require_charges(roll, &random);
    else
        check_blurred(roll, table, &random);
}
