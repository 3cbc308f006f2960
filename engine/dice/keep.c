/* Keeping some of a pool's dice. Outcomes are taken from the best down, and every factor is a
 * chance, so nothing overflows however many dice there are. */
#include "engine/dice/spread.h"

#include <stdlib.h>

/* keep_best takes two binomial terms, and its leads have fewer roundings than a third would. */
#define BEST_TERMS 3

struct keep {
    arithmetic *field;
    const struct outcomes *die;
    size_t dice;
    size_t skipped; /* the best dice, dropped */
    size_t kept;
    double *below; /* below[i]: the chance of an outcome before the i-th */
    double *terms; /* room for one binomial */
};

static void reverse(struct outcomes *die)
{
    for (size_t i = 0, j = die->count - 1; i < j; i++, j--) {
        int64_t score = die->scores[i];
        double chance = die->chances[i];
        die->scores[i] = die->scores[j];
        die->chances[i] = die->chances[j];
        die->scores[j] = score;
        die->chances[j] = chance;
    }
}

static double sum_of(const arithmetic *field, const double *terms, size_t count)
{
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum = field_add(field, sum, terms[i]);
    return sum;
}

/* Given that a die shows at most the outcome: the chances that it shows it, and less. */
struct split {
    double on;
    double under;
};

static struct split split_at(const struct keep *keep, size_t outcome)
{
    double within = keep->below[outcome + 1];
    return (struct split){dice_field_divide(keep->field, keep->die->chances[outcome], within),
                          dice_field_divide(keep->field, keep->below[outcome], within)};
}

/* The chance that, of so many dice, no more fall under the outcome than are dropped there. */
static double reaches_last_kept(const struct keep *keep, struct split split, size_t dice)
{
    size_t cases = keep->dice - keep->skipped - keep->kept + 1;
    dice_field_binomial(keep->field, keep->terms, cases, dice, split.under, split.on);
    return sum_of(keep->field, keep->terms, cases);
}

/* A die that is known to beat the outcome, as its lead in score over that outcome. */
static struct spread lead_over(const struct keep *keep, size_t outcome, double above)
{
    const struct outcomes *die = keep->die;
    int64_t base = die->scores[outcome];
    struct dice_span range = span_of_none();
    for (size_t i = outcome + 1; i < die->count; i++)
        span_include(&range, die->scores[i] - base);
    struct spread lead = dice_spread_new(range, 1);
    double scale = dice_field_divide(keep->field, 1, above);
    for (size_t i = outcome + 1; i < die->count; i++)
        dice_spread_add(keep->field, &lead, die->scores[i] - base,
                        field_times(keep->field, die->chances[i], scale));
    return lead;
}

/* The sum over j of weights[j] times the lead of j dice, by Horner's rule. */
static struct spread mix_leads(arithmetic *field, const struct spread *lead, const double *weights,
                               size_t count)
{
    struct spread mix = dice_spread_new((struct dice_span){0, 0}, 1);
    mix.chances[0] = weights[count - 1];
    for (size_t j = count - 1; j-- > 0;) {
        struct spread next = dice_spread_sum(field, &mix, lead);
        struct dice_span range = spread_range(&next);
        span_include(&range, 0);
        dice_spread_free(&mix);
        mix = dice_spread_move(field, &next, range, 1);
        dice_spread_add(field, &mix, 0, weights[j]);
    }
    return mix;
}

/* With none of the best dropped: by the outcome of the last die kept, and how many beat it. */
static void keep_best(const struct keep *keep, struct spread *out)
{
    arithmetic *field = keep->field;
    double *weights = dice_engine_allocate(keep->kept, sizeof *weights);
    double above = 0;
    for (size_t outcome = keep->die->count; outcome-- > 0;) {
        struct split split = split_at(keep, outcome);
        size_t cases = outcome + 1 < keep->die->count ? keep->kept : 1;
        dice_field_binomial(field, weights, cases, keep->dice, above, keep->below[outcome + 1]);
        for (size_t j = 0; j < cases; j++)
            weights[j] =
                field_times(field, weights[j], reaches_last_kept(keep, split, keep->dice - j));
        struct spread lead = cases > 1 ? lead_over(keep, outcome, above) : (struct spread){0};
        struct spread mix = mix_leads(field, &lead, weights, cases);
        int64_t base = keep->die->scores[outcome] * (int64_t)keep->kept;
        for (size_t i = 0; i < mix.length; i++)
            dice_spread_add(field, out, base + spread_total(&mix, i), mix.chances[i]);
        dice_spread_free(&lead);
        dice_spread_free(&mix);
        above = field_add(field, above, keep->die->chances[outcome]);
    }
    free(weights);
}

/* How many of the best `placed` dice are kept. */
static int64_t kept_among(const struct keep *keep, size_t placed)
{
    return placed > keep->skipped ? (int64_t)(placed - keep->skipped) : 0;
}

/* Adds the possible part of a row, moved up by `shift` and scaled. */
static void pour(arithmetic *field, struct spread *to, const struct spread *from,
                 struct dice_span used, int64_t shift, double factor)
{
    dice_field_add_scaled(field, to->chances + (used.low + shift - to->low),
                          from->chances + (used.low - from->low),
                          (size_t)(used.high - used.low) + 1, factor);
}

/* rows[p] holds the kept total when exactly p dice beat the outcome. `seen` spans their scores. */
static void place_outcome(const struct keep *keep, struct spread *rows, struct spread *out,
                          size_t outcome, struct dice_span seen)
{
    arithmetic *field = keep->field;
    size_t needed = keep->skipped + keep->kept;
    int64_t score = keep->die->scores[outcome];
    struct split split = split_at(keep, outcome);
    for (size_t placed = needed; placed-- > 0;) {
        struct spread *row = &rows[placed];
        int64_t had = kept_among(keep, placed);
        struct dice_span used = {had * seen.low, had * seen.high};
        dice_spread_lift(row);
        pour(field, out, row, used, ((int64_t)keep->kept - had) * score,
             reaches_last_kept(keep, split, keep->dice - placed));
        dice_field_binomial(field, keep->terms, needed - placed, keep->dice - placed, split.on,
                            split.under);
        for (size_t more = 1; placed + more < needed; more++)
            pour(field, &rows[placed + more], row, used,
                 (kept_among(keep, placed + more) - had) * score, keep->terms[more]);
        for (size_t i = 0; i < row->length; i++)
            row->chances[i] = field_times(field, row->chances[i], keep->terms[0]);
    }
}

static void keep_middle(const struct keep *keep, struct spread *out)
{
    const struct outcomes *die = keep->die;
    size_t needed = keep->skipped + keep->kept;
    struct spread *rows = dice_engine_allocate(needed, sizeof *rows);
    for (size_t placed = 0; placed < needed; placed++) {
        int64_t had = kept_among(keep, placed);
        rows[placed] =
            dice_spread_new((struct dice_span){had * die->range.low, had * die->range.high}, 1);
    }
    rows[0].chances[0] = 1;
    struct dice_span seen = {die->scores[die->count - 1], die->scores[die->count - 1]};
    for (size_t outcome = die->count; outcome-- > 0;) {
        place_outcome(keep, rows, out, outcome, seen);
        span_include(&seen, die->scores[outcome]);
    }
    dice_spread_lift(out);
    for (size_t placed = 0; placed < needed; placed++)
        dice_spread_free(&rows[placed]);
    free(rows);
}

struct spread dice_spread_keep_dice(arithmetic *field, const struct dice_node *pool,
                                    struct outcomes *die)
{
    bool from_lowest = pool->drop_low < pool->drop_high;
    if (from_lowest)
        reverse(die);
    struct keep keep = {.field = field,
                        .die = die,
                        .dice = pool->count,
                        .skipped = from_lowest ? pool->drop_low : pool->drop_high,
                        .kept = dice_kept(pool),
                        .below = dice_engine_allocate(die->count + 1, sizeof(double)),
                        .terms = dice_engine_allocate(pool->count, sizeof(double))};
    for (size_t i = 0; i < die->count; i++)
        keep.below[i + 1] = field_add(field, keep.below[i], die->chances[i]);
    int64_t kept = (int64_t)keep.kept;
    struct spread out =
        dice_spread_new((struct dice_span){kept * die->range.low, kept * die->range.high}, 1);
    out.roundings = field_binomial_roundings(keep.skipped ? (double)die->count : BEST_TERMS,
                                             pool->count, die->roundings);
    if (keep.skipped)
        keep_middle(&keep, &out);
    else
        keep_best(&keep, &out);
    free(keep.below);
    free(keep.terms);
    return out;
}
