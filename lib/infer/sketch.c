#include "lib/infer/sketch.h"

#include <math.h>

/* This many cases choose a span, and the rest only narrow it. */
#define VOTERS 800
#define CASES_IN_A_GLANCE 100

struct artist {
    const struct terms_form *form;
    const struct evidence *evidence;
    double unit;
    double step;
    double cap;    /* 0, unless it is taken as known */
    size_t stride; /* it looks at one case in this many */
    struct poll price;
    struct poll caps[CAP_BASES];
    struct poll minimum;
};

/* The returns that settle to what was paid. */
static struct span gross_span(const struct artist *artist, const struct evidence_case *seen)
{
    double paid = seen->rough_paid;
    if (artist->form->is_unrounded) {
        double slack = fmax(
            seen->slack, fmax(artist->unit * MODEL_UNROUNDED_UNITS, paid * MODEL_UNROUNDED_SHARE));
        return (struct span){paid - slack, paid + slack};
    }
    double noise = paid * MODEL_UNROUNDED_SHARE;
    struct span gross = span_before_rounding((struct span){paid - noise, paid + noise},
                                             artist->unit, artist->form->settlement);
    if (artist->form->settlement == MONEY_CARRY && artist->evidence->source == EVIDENCE_ROUNDS &&
        !span_is_empty(gross))
        gross.low -= artist->unit;
    return gross;
}

static struct span multiplier_span(const struct artist *artist, const struct evidence_case *seen)
{
    return span_over(gross_span(artist, seen), seen->rough_stake);
}

static struct span cap_span(const struct artist *artist, const struct evidence_case *seen,
                            enum money_cap_basis basis)
{
    if (basis == MONEY_CAP_MULTIPLE)
        return multiplier_span(artist, seen);
    if (artist->evidence->source == EVIDENCE_FIGURES)
        return SPAN_EMPTY;
    struct span gross = span_over(gross_span(artist, seen), 1);
    double stake = basis == MONEY_CAP_PROFIT ? seen->rough_stake : 0;
    return span_is_empty(gross) ? gross : (struct span){gross.low - stake, gross.high - stake};
}

/* Of the RTP, or of the cell's entry in a pay table. */
static struct span price_span(const struct artist *artist, const struct evidence_case *seen,
                              bool in_table)
{
    struct span span = multiplier_span(artist, seen);
    /* A payout at the cap only says that the price is no lower. */
    if (artist->cap > 0 && spans_overlap(cap_span(artist, seen, artist->form->cap_basis),
                                         (struct span){artist->cap, artist->cap}))
        span.high *= 2;
    if (in_table)
        return span;
    if (artist->form->rounds_multiplier)
        span = span_before_rounding(span, artist->step, artist->form->multiplier_mode);
    return span_over(span, evidence_cell(artist->evidence, seen->cell)->rough_odds);
}

static bool narrow(struct span *span, struct span to)
{
    if (!spans_overlap(*span, to))
        return false;
    *span = (struct span){fmax(span->low, to.low), fmin(span->high, to.high)};
    return true;
}

/* An odd stride does not keep step with stakes that are asked in turn. */
static size_t stride_for(const struct evidence *evidence, size_t cases)
{
    return (evidence->cases.count / cases) | 1;
}

static void sketch_rtp(struct artist *artist, struct sketch *sketch)
{
    const struct evidence *evidence = artist->evidence;
    size_t stride = artist->stride > 1 ? artist->stride : stride_for(evidence, VOTERS);
    for (size_t i = 0; i < evidence->cases.count; i += stride) {
        const struct evidence_case *seen = evidence_case(evidence, i);
        if (!seen->is_refused)
            poll_add(&artist->price, price_span(artist, seen, false), evidence_case_weight(seen));
    }
    sketch->rtp = poll_close(&artist->price);
}

static void sketch_table(struct artist *artist, struct span *cells)
{
    const struct evidence *evidence = artist->evidence;
    for (uint32_t cell = 0; cell < evidence->cells.count; cell++) {
        for (uint32_t i = evidence_cell(evidence, cell)->last_paid; i != EVIDENCE_NONE;) {
            const struct evidence_case *seen = evidence_case(evidence, i);
            poll_add(&artist->price, price_span(artist, seen, true), evidence_case_weight(seen));
            i = seen->previous_paid;
        }
        cells[cell] = poll_close(&artist->price);
    }
}

enum side { ON_THE_PRICE, BELOW_IT, ABOVE_IT };

static enum side side_of(const struct artist *artist, struct sketch *sketch, struct span *cells,
                         const struct evidence_case *seen)
{
    struct span *price = cells ? &cells[seen->cell] : &sketch->rtp;
    if (seen->is_refused || narrow(price, price_span(artist, seen, cells != NULL)))
        return ON_THE_PRICE;
    double odds = cells ? 1 : evidence_cell(artist->evidence, seen->cell)->rough_odds;
    return seen->rough_paid < seen->rough_stake * odds * price->high ? BELOW_IT : ABOVE_IT;
}

/* A payout below the price may have been cut to a cap, and one above it raised to a minimum. */
static void sketch_limits(struct artist *artist, struct sketch *sketch, struct span *cells)
{
    const struct evidence *evidence = artist->evidence;
    size_t counts[ABOVE_IT + 1] = {0};
    for (size_t i = 0; i < evidence->cases.count; i += artist->stride) {
        const struct evidence_case *seen = evidence_case(evidence, i);
        enum side side = side_of(artist, sketch, cells, seen);
        size_t count = counts[side]++;
        /* Ever fewer of them vote, so that those who do come from all over the evidence. */
        if (side == ON_THE_PRICE || count % (1 + count / (VOTERS / 8)) != 0)
            continue;
        if (side == ABOVE_IT)
            poll_add(&artist->minimum, multiplier_span(artist, seen), 1);
        for (enum money_cap_basis basis = 0; side == BELOW_IT && basis < CAP_BASES; basis++)
            poll_add(&artist->caps[basis], cap_span(artist, seen, basis), 1);
    }
    sketch->minimum = poll_close(&artist->minimum);
    for (enum money_cap_basis basis = 0; basis < CAP_BASES; basis++)
        sketch->caps[basis] = poll_close(&artist->caps[basis]);
}

static void count_the_rest(const struct artist *artist, struct sketch *sketch, struct span *cells)
{
    double missed[CAP_BASES] = {0};
    for (size_t i = 0; i < artist->evidence->cases.count; i += artist->stride) {
        const struct evidence_case *seen = evidence_case(artist->evidence, i);
        enum side side = side_of(artist, sketch, cells, seen);
        if (side == ON_THE_PRICE ||
            (side == ABOVE_IT && narrow(&sketch->minimum, multiplier_span(artist, seen))))
            continue;
        for (enum money_cap_basis basis = 0; basis < CAP_BASES; basis++)
            if (side == ABOVE_IT || !narrow(&sketch->caps[basis], cap_span(artist, seen, basis)))
                missed[basis] += evidence_case_weight(seen);
    }
    for (enum money_cap_basis basis = 0; basis < CAP_BASES; basis++)
        if (missed[basis] < missed[sketch->likeliest_basis])
            sketch->likeliest_basis = basis;
    sketch->least_misfit = missed[sketch->likeliest_basis] * BITS_FOR_AN_EXCEPTION;
}

static struct sketch draw(const struct terms *terms, const struct evidence *evidence,
                          struct span *cells, size_t stride, double cap)
{
    struct artist artist = {.form = &terms->form,
                            .evidence = evidence,
                            .unit = mpq_get_d(terms->unit),
                            .step = mpq_get_d(terms->step),
                            .cap = cap,
                            .stride = stride};
    struct sketch sketch = {.rtp = SPAN_EMPTY};
    if (cells)
        sketch_table(&artist, cells);
    else
        sketch_rtp(&artist, &sketch);
    if (cells || !span_is_empty(sketch.rtp)) {
        sketch_limits(&artist, &sketch, cells);
        count_the_rest(&artist, &sketch, cells);
    } else {
        sketch.least_misfit = stride > 1 ? BITS_FOR_AN_EXCEPTION * CASES_IN_A_GLANCE : INFINITY;
    }
    poll_free(&artist.price);
    poll_free(&artist.minimum);
    for (size_t i = 0; i < CAP_BASES; i++)
        poll_free(&artist.caps[i]);
    return sketch;
}

struct sketch sketch_terms(const struct terms *terms, const struct evidence *evidence,
                           struct span *cells)
{
    return draw(terms, evidence, cells, 1, 0);
}

double sketch_glance(const struct terms *terms, const struct evidence *evidence)
{
    return draw(terms, evidence, NULL, stride_for(evidence, CASES_IN_A_GLANCE), 0).least_misfit;
}

struct span sketch_under_cap(const struct terms *terms, const struct evidence *evidence,
                             struct span *cells)
{
    double cap = terms->form.cap_mode == MONEY_CAP_CLAMP ? mpq_get_d(terms->cap) : 0;
    return draw(terms, evidence, cells, 1, cap).rtp;
}
