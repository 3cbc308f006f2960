/* The engine's figures in full: their values, their text and their doubts. */
#include "lib/games/dice/roll/figures.h"
#include "fuzz/dice/inside.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FEW_THROWS 4
#define MANY_THROWS 600
/* A simulation is as slow as hundreds of inputs, so only a few small rolls have one. */
#define SIMULATED_DICE 8
#define SIMULATION_ODDS 100
/* Below these, the sign of a fraction is cheap. */
#define CHEAP_BITS 400
#define CHEAP_STEPS 1e6
/* For the doubles that a figure is compared in. */
#define OWN_ERROR 1e-13

struct inquiry {
    struct dice_engine *engine;
    const struct dice_table *table;
    struct dice_figures figures;
    struct random *random;
    bool is_dear;
    uint64_t fallbacks; /* these two are as the last figure left them */
    size_t primes;
};

/* What the reference says of a figure. */
struct truth {
    double value;
    double size; /* the chart's error moves the value by that share of this */
    int64_t hundredths;
    bool is_bound;
    bool is_chance;
    bool is_tie;
    unsigned power;        /* of the ways, in its denominator */
    unsigned spare_primes; /* for the figure's own size */
};

/* Returns whether the last figure fell back. */
static bool check_fallback(struct inquiry *inquiry, unsigned power, unsigned spare_primes)
{
    const struct dice_engine *engine = inquiry->engine;
    uint64_t more = dice_engine_fallbacks(engine) - inquiry->fallbacks;
    match_require(more <= 1, "a fallback is counted once");
    match_require(engine->prime_count == inquiry->primes ||
                      (double)engine->prime_count <=
                          ceil(engine->bits * power / FIELD_PRIME_BITS) + spare_primes,
                  "a doubt takes a count for every 25 bits of its denominator, and a few more");
    inquiry->fallbacks += more;
    inquiry->primes = engine->prime_count;
    return more;
}

static void require_text(const char *shown, const struct truth *truth)
{
    char text[DICE_FIGURE_SIZE];
    int64_t hundredths = truth->hundredths;
    const char *prefix = !truth->is_bound ? "" : hundredths == 1 ? "<" : ">";
    int length = snprintf(text, sizeof text, "%s%s%lld.%02lld", prefix, hundredths < 0 ? "-" : "",
                          llabs(hundredths) / 100, llabs(hundredths) % 100);
    length -= hundredths % 100 == 0 ? 3 : hundredths % 10 == 0;
    snprintf(text + length, sizeof text - (size_t)length, "%s", truth->is_chance ? "%" : "");
    match_require(strcmp(shown, text) == 0, "a figure's text is exact");
}

static void require_figure(struct inquiry *inquiry, struct dice_figure figure, struct truth truth)
{
    double scale = truth.is_chance ? DICE_CERTAIN : 100;
    double error = inquiry->engine->chart.relative_error;
    double reach = error * truth.size + OWN_ERROR * (1 + fabs(truth.value));
    match_require(fabs(figure.value - truth.value) <= reach, "a value is within the bound");
    /* The engine looks as far again, from a value and a size that are off themselves. */
    double from_tie = fabs(truth.value * scale - floor(truth.value * scale) - 0.5);
    bool is_near = from_tie <= reach * scale * (1 + (1 + error) * (1 + error)) + 1e-6;
    bool fell_back = check_fallback(inquiry, truth.power, truth.spare_primes);
    match_require(fell_back ? is_near : !truth.is_tie, "doubles settle all but what is near a tie");
    match_require(figure.doubtful == (fell_back && inquiry->is_dear),
                  "a figure is doubtful just when its count is too dear");
    if (figure.doubtful) {
        struct dice_percent own = {(int64_t)floor(figure.value * scale + 0.5), false};
        own = truth.is_chance ? dice_percent_within(own) : own;
        truth.hundredths = own.hundredths;
        truth.is_bound = own.is_bound;
    }
    require_text(figure.text, &truth);
}

/* `is_open` when a chance of 0 or 1 is only what a simulation saw. */
static void require_chance(struct inquiry *inquiry, struct dice_figure figure, mpq_ptr chance,
                           unsigned tries, bool is_open)
{
    struct dice_percent percent = dice_chance_shown(mpq_numref(chance), mpq_denref(chance));
    if (is_open && !percent.is_bound)
        percent = dice_percent_within(percent);
    double value = mpq_get_d(chance);
    mpz_mul_ui(mpq_numref(chance), mpq_numref(chance), DICE_CERTAIN);
    mpq_canonicalize(chance);
    require_figure(inquiry, figure,
                   (struct truth){value, value, percent.hundredths, percent.is_bound,
                                  .is_chance = true, .is_tie = !mpz_cmp_ui(mpq_denref(chance), 2),
                                  .power = tries, .spare_primes = 1});
    match_require(figure.value >= 0 && figure.value <= 1, "a chance is from 0 to 1");
}

static int64_t any_total(const struct dice_chart *chart, struct random *random)
{
    const int64_t totals[] = {chart->range.low, chart->range.high,
                              chart->totals[random_below(random, chart->count)],
                              chart->totals[random_below(random, chart->count)]};
    int64_t total = RANDOM_PICK(random, totals);
    return total + (random_one_in(random, 2) ? random_between(random, -1, 1) : 0);
}

static void check_span(struct inquiry *inquiry)
{
    struct dice_engine *engine = inquiry->engine;
    const struct dice_table *table = inquiry->table;
    struct random *random = inquiry->random;
    struct dice_span range = engine->chart.range;
    struct dice_span span = {.low = any_total(&engine->chart, random)};
    span.high = any_total(&engine->chart, random);
    int64_t total = span.low;
    bool is_between = random_one_in(random, 3);
    enum dice_question question = (enum dice_question)random_below(random, DICE_AT_MOST + 1);
    if (!is_between)
        span = (struct dice_span){question == DICE_AT_MOST ? INT64_MIN : total,
                                  question == DICE_AT_LEAST ? INT64_MAX : total};
    mpq_t chance;
    mpq_init(chance);
    for (size_t i = 0; i < table->length; i++)
        if (dice_span_holds(span, dice_table_total(table, i)))
            mpz_add(mpq_numref(chance), mpq_numref(chance), &table->counts[i]);
    mpq_set_den(chance, inquiry->figures.ways);
    mpq_canonicalize(chance);
    unsigned tries = is_between || random_one_in(random, 2) ? 1 : 2 + random_one_in(random, 2);
    dice_at_least_once(chance, chance, tries);
    bool is_open = engine->hits && span.low <= span.high && span.low <= range.high &&
                   span.high >= range.low && (span.low > range.low || span.high < range.high);
    struct dice_figure figure = is_between ? dice_engine_between(engine, span)
                                           : dice_engine_chance(engine, question, total, tries);
    require_chance(inquiry, figure, chance, tries, is_open);
    for (size_t i = 0; tries == 1 && span.low == span.high && i < engine->chart.count; i++)
        match_require(engine->totals[i] != total || engine->chart.count == 1 ||
                          figure.value == engine->chances[i],
                      "the chance of a total is the chart's");
    mpq_clear(chance);
}

static void check_moments(struct inquiry *inquiry)
{
    struct dice_engine *engine = inquiry->engine;
    const struct dice_figures *figures = &inquiry->figures;
    double mean = mpq_get_d(figures->mean);
    double deviation = sqrt(mpq_get_d(figures->variance));
    double lowest = (double)engine->totals[0] / (double)engine->roll->denominator;
    /* The share of the lowest total covers the error of this very subtraction. */
    double above = mean - lowest + OWN_ERROR * fabs(lowest) / engine->chart.relative_error;
    require_figure(inquiry, dice_engine_mean(engine),
                   (struct truth){mean, above, figures->mean_shown, .power = 1, .spare_primes = 3});
    require_figure(inquiry, dice_engine_deviation(engine),
                   (struct truth){deviation, deviation + above, figures->deviation_shown,
                                  .power = 2, .spare_primes = 5});
}

/* Plain dice that drop as many at each end, and constants, added or taken away. */
static bool is_plain_sum(const struct dice_roll *roll)
{
    for (const struct dice_node *node = roll->nodes; node < roll->nodes + roll->count; node++)
        if (node->kind == DICE_POOL
                ? !dice_is_plain(&node->die) || node->drop_low != node->drop_high
                : !(1 << node->kind &
                    (1 << DICE_CONSTANT | 1 << DICE_NEGATE | 1 << DICE_ADD | 1 << DICE_SUBTRACT)))
            return false;
    return roll->method == DICE_EXACT;
}

/* How many totals the bound cannot tell from the likeliest, with the error of each on its side. */
static size_t rivals_of_mode(const struct inquiry *inquiry)
{
    const struct dice_chart *chart = &inquiry->engine->chart;
    double best = 0;
    size_t rivals = 0;
    for (size_t i = 0; i < chart->count; i++)
        best = fmax(best, chart->chances[i]);
    for (size_t i = 0; i < chart->count; i++)
        rivals += best - chart->chances[i] <= best * (2 * chart->relative_error + OWN_ERROR);
    return rivals;
}

static void check_modes(struct inquiry *inquiry)
{
    const struct dice_figures *figures = &inquiry->figures;
    struct dice_modes modes = dice_engine_modes(inquiry->engine);
    bool fell_back = check_fallback(inquiry, 1, 1);
    size_t rivals = rivals_of_mode(inquiry);
    bool is_mirrored =
        rivals == 2 && figures->mode_count == 2 && is_plain_sum(inquiry->engine->roll);
    match_require(!fell_back || (rivals > 1 && !is_mirrored),
                  "doubles settle a lone mode, and the two of a plain sum");
    match_require(modes.doubtful == (fell_back && inquiry->is_dear), "modes are doubtful if dear");
    match_require(modes.doubtful ? modes.count <= rivals : modes.count == figures->mode_count,
                  "the number of modes");
    size_t found = 0;
    for (size_t i = 0; i < modes.count && found < figures->mode_count; i++)
        found += modes.totals[i] == dice_table_total(inquiry->table, figures->modes[found]);
    match_require(found == figures->mode_count, "each mode");
    match_require(dice_engine_modes(inquiry->engine).totals == modes.totals, "modes are kept");
}

static void check_beyond(struct inquiry *inquiry)
{
    mpq_t chance;
    mpq_init(chance);
    dice_chance_beyond(chance, inquiry->engine->roll);
    bool is_dear = inquiry->is_dear;
    inquiry->is_dear = false; /* it needs no count */
    require_chance(inquiry, dice_engine_beyond(inquiry->engine), chance, 1, false);
    inquiry->is_dear = is_dear;
    mpq_clear(chance);
}

/* From the figures that take the fewest primes to those that take the most. */
static void inquire(struct inquiry *inquiry)
{
    dice_figures_init(&inquiry->figures, inquiry->table);
    check_beyond(inquiry);
    check_modes(inquiry);
    check_span(inquiry);
    check_moments(inquiry);
    for (int i = 1; i < (inquiry->engine->hits ? 100 : 8); i++)
        check_span(inquiry);
}

void dice_require_shown(struct dice_engine *engine, const struct dice_table *table, bool is_dear,
                        struct random *random)
{
    struct inquiry inquiry = {engine, table, .random = random, .is_dear = is_dear};
    inquire(&inquiry);
    dice_figures_clear(&inquiry.figures);
}

bool dice_is_small(const struct dice_roll *roll)
{
    struct dice_span range = roll->nodes[roll->count - 1].range;
    return roll->steps <= CHEAP_STEPS && fabs((double)range.low) + fabs((double)range.high) <= 1e5;
}

void dice_require_figures(const struct dice_roll *roll, const struct dice_table *table,
                          struct random *random)
{
    if (!dice_is_small(roll))
        return;
    struct dice_engine *engine = dice_engine_open(roll);
    const struct dice_chart *chart = dice_engine_chart(engine);
    struct dice_span range = roll->nodes[roll->count - 1].range;
    if (roll->method == DICE_EXACT)
        range = (struct dice_span){dice_table_total(table, 0),
                                   dice_table_total(table, table->length - 1)};
    match_require(chart->range.low == range.low && chart->range.high == range.high, "the range");
    match_require(chart->relative_error > 0 && chart->relative_error < 1e-8, "a useful bound");
    if (engine->bits < CHEAP_BITS) {
        struct inquiry inquiry = {engine, table, .random = random};
        inquire(&inquiry);
        dice_require_residues(engine, table, inquiry.figures.ways, random);
        dice_figures_clear(&inquiry.figures);
    }
    dice_engine_close(engine);
}

void dice_require_simulation(struct dice_roll *roll, const struct dice_table *table,
                             struct random *random)
{
    int64_t *totals = memory_zeroed(DICE_SIMULATED_ROLLS, sizeof *totals);
    dice_simulate(totals, roll, DICE_SIMULATION_SEED);
    dice_require_sample(totals, DICE_SIMULATED_ROLLS, table);
    if (totals[DICE_SIMULATED_ROLLS - 1] - totals[0] < DICE_SIMULATED_ROLLS) {
        struct dice_table seen =
            dice_table_new((struct dice_axis){totals[0], totals[DICE_SIMULATED_ROLLS - 1], 1});
        seen.parts = table->parts;
        for (size_t first = 0, end = 0; first < DICE_SIMULATED_ROLLS; first = end) {
            while (end < DICE_SIMULATED_ROLLS && totals[end] == totals[first])
                end++;
            mpz_set_ui(dice_table_at(&seen, totals[first]), end - first);
        }
        roll->method = DICE_SIMULATED;
        dice_require_figures(roll, &seen, random);
        roll->method = DICE_EXACT;
        dice_table_free(&seen);
    }
    free(totals);
}

void dice_require_depths(struct dice_roll *roll, const struct dice_table *table, uint64_t seed)
{
    struct random random = {seed};
    uint64_t dice = 0;
    for (unsigned i = 0; i < roll->count; i++)
        dice += 1 + (roll->nodes[i].kind == DICE_COMPUTED ? SIMULATED_DICE : roll->nodes[i].count);
    dice_require_figures(roll, table, &random);
    dice_require_throws(roll, table, random_one_in(&random, 8) ? MANY_THROWS : FEW_THROWS, seed);
    if (dice <= SIMULATED_DICE && random_one_in(&random, SIMULATION_ODDS))
        dice_require_simulation(roll, table, &random);
}
