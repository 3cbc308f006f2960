#include "lib/infer/search.h"

#include "lib/infer/sketch.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define FINEST_UNIT (-12)
/* A first guess that is this much longer than the best may still be mended. */
#define BITS_OF_HOPE 200.0
#define LEAST_BITS_FOR_A_PAY 3.0
#define GREATEST_SHARP_ENTRY 10

const unsigned long search_steps_in_one[] = {
    100, 1,    2,     4,      5,       10,       20,        40,         50,
    200, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000, 0};

struct search {
    const struct evidence *evidence;
    struct terms *best;
    double best_bits;
    double leeway; /* the best's own sketched misfit: a sketch may overstate it */
    mpq_t units[2];
    size_t unit_count;
};

/* A way of rounding, waiting its turn. */
struct prospect {
    struct terms terms;
    double own_bits; /* with the shortest RTP and no limits */
    double least_bits;
};

struct prospects {
    struct prospect *items;
    size_t count;
    size_t capacity;
};

/* Whether the terms as they stand are shorter than `bits`, which is then lowered. */
static bool improves(struct search *search, const struct terms *terms, double *bits)
{
    double own = terms_bits(terms, search->evidence);
    if (own >= *bits)
        return false;
    own += terms_misfit(terms, search->evidence, *bits - own, NULL);
    if (own >= *bits)
        return false;
    *bits = own;
    if (own < search->best_bits) {
        search->best_bits = own;
        terms_copy(search->best, terms);
    }
    return true;
}

/* Tries each number in place of one of the terms' own, and keeps the best. */
static bool vary(struct search *search, struct terms *terms, mpq_ptr number, struct span span,
                 double *bits)
{
    struct numbers numbers;
    numbers_init(&numbers, span);
    bool improved = false;
    for (size_t i = 0; i < numbers.count; i++) {
        mpq_swap(number, numbers.items[i]);
        if (improves(search, terms, bits))
            improved = true;
        else
            mpq_swap(number, numbers.items[i]);
    }
    numbers_clear(&numbers);
    return improved;
}

static void guess_limits(struct terms *terms, const struct sketch *sketch)
{
    terms->form.cap_basis = sketch->likeliest_basis;
    terms->form.cap_mode = span_simplest(terms->cap, sketch->caps[sketch->likeliest_basis])
                               ? MONEY_CAP_CLAMP
                               : MONEY_CAP_NONE;
    terms->form.has_minimum = !terms->pays && span_simplest(terms->minimum, sketch->minimum);
}

/* A cap or a minimum that only a stray payout suggested spoils all the others, so the first guess
 * is tried with and without each. */
static void mend_limits(struct search *search, struct terms *terms, const struct sketch *sketch,
                        double *bits)
{
    const struct terms_form guessed = terms->form;
    struct terms_form kept = guessed;
    for (unsigned drops = 0; drops < 4; drops++) {
        terms->form = guessed;
        if ((drops & 1 && !guessed.has_minimum) || (drops & 2 && !guessed.cap_mode))
            continue;
        terms->form.has_minimum &= !(drops & 1);
        terms->form.cap_mode = drops & 2 ? MONEY_CAP_NONE : guessed.cap_mode;
        if (improves(search, terms, bits))
            kept = terms->form;
    }
    terms->form = kept;
    if (!terms->pays)
        vary(search, terms, terms->rtp, sketch->rtp, bits);
    for (enum money_cap_basis basis = 0; basis < CAP_BASES; basis++) {
        terms->form.cap_mode = MONEY_CAP_CLAMP;
        terms->form.cap_basis = basis;
        if (vary(search, terms, terms->cap, sketch->caps[basis], bits))
            kept = terms->form;
    }
    terms->form = kept;
    terms->form.has_minimum = !terms->pays;
    if (terms->pays || !vary(search, terms, terms->minimum, sketch->minimum, bits))
        terms->form = kept;
}

static void add_prospect(struct prospects *prospects, const struct search *search,
                         const struct terms *terms)
{
    double least_misfit = sketch_glance(terms, search->evidence);
    if (least_misfit >= search->best_bits)
        return;
    prospects->items = memory_reserve(prospects->items, &prospects->capacity, prospects->count + 1,
                                      sizeof *prospects->items);
    struct prospect *prospect = &prospects->items[prospects->count++];
    terms_init(&prospect->terms);
    terms_copy(&prospect->terms, terms);
    mpq_set_ui(prospect->terms.rtp, 1, 1);
    prospect->own_bits = terms_bits(&prospect->terms, search->evidence);
    prospect->least_bits = prospect->own_bits + least_misfit;
}

static int compare_prospects(const void *left, const void *right)
{
    const struct prospect *a = left;
    const struct prospect *b = right;
    if (a->least_bits != b->least_bits)
        return a->least_bits < b->least_bits ? -1 : 1;
    return mpq_cmp(b->terms.step, a->terms.step);
}

/* Sets the index-th unit and settlement, or returns false past the last. */
static bool choose_settlement(struct terms *terms, const struct search *search, size_t index)
{
    if (search->evidence->source == EVIDENCE_FIGURES) {
        terms_set_settlement(&terms->form, MONEY_SETTLEMENT_NONE);
        mpq_set(terms->unit, search->units[0]);
        return index == 0;
    }
    if (index >= search->unit_count * TERMS_SETTLEMENTS)
        return false;
    terms_set_settlement(&terms->form, (unsigned)(index % TERMS_SETTLEMENTS));
    mpq_set(terms->unit, search->units[index / TERMS_SETTLEMENTS]);
    return true;
}

/* A NULL step stands for no rounding. */
static void add_prospects(struct prospects *prospects, const struct search *search, mpq_srcptr step)
{
    struct terms terms;
    terms_init(&terms);
    terms.form.rounds_multiplier = step != NULL;
    if (step)
        mpq_set(terms.step, step);
    for (size_t i = 0; choose_settlement(&terms, search, i); i++)
        for (enum money_rounding mode = MONEY_FLOOR; mode <= (step ? MONEY_CEILING : MONEY_FLOOR);
             mode++) {
            terms.form.multiplier_mode = mode;
            add_prospect(prospects, search, &terms);
        }
    terms_clear(&terms);
}

static bool any_looks_right(const struct prospects *prospects)
{
    for (size_t i = 0; i < prospects->count; i++)
        if (prospects->items[i].least_bits < BITS_OF_HOPE)
            return true;
    return false;
}

static void try_prospect(struct search *search, struct prospect *prospect)
{
    struct sketch sketch = sketch_terms(&prospect->terms, search->evidence, NULL);
    double sketched_bits = prospect->own_bits + sketch.least_misfit;
    if (sketched_bits >= search->best_bits + search->leeway ||
        !span_simplest(prospect->terms.rtp, sketch.rtp))
        return;
    double bits = search->best_bits + BITS_OF_HOPE;
    guess_limits(&prospect->terms, &sketch);
    struct span capped = sketch_under_cap(&prospect->terms, search->evidence, NULL);
    if (spans_overlap(capped, sketch.rtp))
        sketch.rtp.high = fmax(sketch.rtp.high, capped.high);
    span_simplest(prospect->terms.rtp, sketch.rtp);
    mend_limits(search, &prospect->terms, &sketch, &bits);
    if (bits <= search->best_bits)
        search->leeway = sketch.least_misfit;
}

/* Likeliest first, so that most are given up after a few payouts. It empties the list. */
static void try_prospects(struct search *search, struct prospects *prospects)
{
    if (prospects->count > 0)
        qsort(prospects->items, prospects->count, sizeof *prospects->items, compare_prospects);
    for (size_t i = 0; i < prospects->count; i++) {
        if (prospects->items[i].least_bits < search->best_bits + search->leeway)
            try_prospect(search, &prospects->items[i]);
        terms_clear(&prospects->items[i].terms);
    }
    free(prospects->items);
    *prospects = (struct prospects){0};
}

static void choose_pay(struct terms *terms, const struct evidence *evidence, uint32_t cell,
                       struct span span)
{
    struct numbers numbers;
    numbers_init(&numbers, span);
    double bits = INFINITY;
    for (size_t i = 0; i < numbers.count; i++) {
        double own = number_bits(numbers.items[i]);
        if (own >= bits)
            break;
        mpq_swap(terms->pays[cell], numbers.items[i]);
        own += terms_misfit_in_cell(terms, evidence, cell, bits - own);
        if (own < bits)
            bits = own;
        else
            mpq_swap(terms->pays[cell], numbers.items[i]);
    }
    numbers_clear(&numbers);
}

static void try_tables(struct search *search)
{
    const struct evidence *evidence = search->evidence;
    size_t count = evidence->cells.count;
    double least_bits = 0;
    for (size_t i = 0; i < count; i++)
        least_bits +=
            evidence_cell(evidence, i)->last_paid == EVIDENCE_NONE ? 0 : LEAST_BITS_FOR_A_PAY;
    struct span *cells = memory_zeroed(count, sizeof *cells);
    struct terms terms;
    terms_init(&terms);
    for (size_t i = 0; least_bits < search->best_bits && choose_settlement(&terms, search, i);
         i++) {
        struct sketch sketch = sketch_terms(&terms, evidence, cells);
        if (least_bits + sketch.least_misfit >= search->best_bits)
            continue;
        terms_make_pays(&terms, count);
        guess_limits(&terms, &sketch);
        /* A cap below some entry's own wins came from stray payouts, and would hide the entry. */
        for (int tries = terms.form.cap_mode ? 2 : 1; tries > 0; tries--) {
            sketch_under_cap(&terms, evidence, cells);
            for (uint32_t cell = 0; cell < count; cell++)
                choose_pay(&terms, evidence, cell, cells[cell]);
            double bits = search->best_bits + BITS_OF_HOPE;
            mend_limits(search, &terms, &sketch, &bits);
            terms.form.cap_mode = MONEY_CAP_NONE;
        }
    }
    terms_clear(&terms);
    free(cells);
}

/* The greatest number that goes into the entries may be a step that is not in the list. Great
 * entries are left out, as a cap or long odds often show them at a small stake only. */
static void find_common_step(mpq_ptr step, const struct terms *terms)
{
    mpq_set_ui(step, 0, 1);
    for (size_t i = 0; i < terms->pay_count; i++) {
        if (mpq_cmp_ui(terms->pays[i], GREATEST_SHARP_ENTRY, 1) > 0)
            continue;
        mpz_gcd(mpq_numref(step), mpq_numref(step), mpq_numref(terms->pays[i]));
        mpz_lcm(mpq_denref(step), mpq_denref(step), mpq_denref(terms->pays[i]));
    }
}

/* The coarsest power of ten, up to 1, that goes into every stake and nine payouts in ten. */
static bool find_grain(mpq_ptr grain, const struct evidence *evidence, bool of_payouts)
{
    for (int exponent = 0; exponent >= FINEST_UNIT; exponent--) {
        number_set_power_of_ten(grain, exponent);
        double size = mpq_get_d(grain);
        size_t strays = 0;
        size_t i = 0;
        for (; i < evidence->cases.count && strays <= evidence->cases.count / 10; i++) {
            const struct evidence_case *seen = evidence_case(evidence, i);
            if (!seen->is_refused && !number_is_multiple(seen->stake, grain))
                break;
            strays += of_payouts && !number_is_multiple(seen->paid, grain) &&
                      fabs(remainder(seen->rough_paid, size)) > size * 1e-6;
        }
        if (i == evidence->cases.count && strays <= evidence->cases.count / 10)
            return true;
    }
    return false;
}

static void list_units(struct search *search)
{
    const struct evidence *evidence = search->evidence;
    mpq_srcptr given = evidence->model->money->unit;
    bool holds_stakes = true;
    for (size_t i = 0; evidence->source != EVIDENCE_FIGURES && i < evidence->cases.count; i++)
        holds_stakes &= number_is_multiple(evidence_case(evidence, i)->stake, given);
    if (holds_stakes || !find_grain(search->units[0], evidence, false))
        mpq_set(search->units[0], given);
    search->unit_count = 1;
    if (find_grain(search->units[1], evidence, true) &&
        !mpq_equal(search->units[0], search->units[1]))
        search->unit_count++;
}

static bool has_a_win(const struct evidence *evidence)
{
    for (size_t i = 0; i < evidence->cases.count; i++)
        if (mpq_sgn(evidence_case(evidence, i)->paid) > 0)
            return true;
    return false;
}

bool search_terms(struct terms *best, const struct evidence *evidence)
{
    if (!has_a_win(evidence))
        return false;
    struct search search = {.evidence = evidence, .best = best, .best_bits = INFINITY};
    struct prospects prospects = {0};
    mpq_t step;
    mpq_inits(step, search.units[0], search.units[1], NULL);
    list_units(&search);

    add_prospects(&prospects, &search, NULL);
    for (const unsigned long *steps = search_steps_in_one; *steps; steps++) {
        mpq_set_ui(step, 1, *steps);
        add_prospects(&prospects, &search, step);
    }
    /* When no RTP looks right, a table goes first, and sets a bound that rules most of them out. */
    if (any_looks_right(&prospects))
        try_prospects(&search, &prospects);
    if (evidence->model->steps_alike)
        try_tables(&search);
    find_common_step(step, best);
    if (isfinite(search.best_bits) && mpq_sgn(step) > 0)
        add_prospects(&prospects, &search, step);
    try_prospects(&search, &prospects);

    mpq_clears(step, search.units[0], search.units[1], NULL);
    return isfinite(search.best_bits);
}
