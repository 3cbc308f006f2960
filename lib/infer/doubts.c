/* What the evidence cannot tell apart: each key is changed by itself, and judged again. */
#include "lib/infer/inference.h"
#include "lib/infer/search.h"
#include "lib/infer/sketch.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define MOST_LISTED 6
/* A span narrower than this share of itself is as good as one number. */
#define SHARP 1e-6

struct rival {
    struct inference *inference;
    struct terms terms;
    struct sketch sketch;
    double misfit; /* of the chosen terms */
    unsigned listed;
};

static void begin(struct rival *rival)
{
    terms_copy(&rival->terms, &rival->inference->terms);
    rival->listed = 0;
}

static bool fits_as_well(const struct rival *rival)
{
    double bound = rival->misfit + 1e-6;
    return terms_misfit(&rival->terms, rival->inference->evidence, bound, NULL) <= bound;
}

/* The words to go on with, or NULL when the list is full. */
static struct text *list_next(struct rival *rival, const char *key)
{
    struct text *words = inference_doubt(rival->inference, key);
    if (rival->listed++ >= MOST_LISTED)
        return NULL;
    text_add(words, rival->listed > 1 ? "; "
                    : words->length   ? " These fit too: "
                                      : "These fit too: ");
    return words;
}

static void end_list(const struct rival *rival, const char *key)
{
    if (rival->listed > MOST_LISTED)
        text_format(inference_doubt(rival->inference, key), "; and %u more",
                    rival->listed - MOST_LISTED);
    if (rival->listed > 0)
        text_add(inference_doubt(rival->inference, key), ".");
}

static void doubt_span(struct inference *inference, const char *key, struct span span)
{
    if (!span_is_empty(span) && span.high - span.low > span.high * SHARP)
        text_format(inference_doubt(inference, key), "Anything from about %.8g to %.8g fits.",
                    fmax(span.low, 0), span.high);
}

static void doubt_settlement(struct rival *rival)
{
    begin(rival);
    const struct evidence *evidence = rival->inference->evidence;
    if (evidence->source == EVIDENCE_FIGURES) {
        text_add(inference_doubt(rival->inference, "settlement"),
                 "A table does not show it, nor the unit, the stakes or a cap on the amount.");
        return;
    }
    for (unsigned settlement = 0; settlement < TERMS_SETTLEMENTS; settlement++) {
        terms_set_settlement(&rival->terms.form, settlement);
        if (settlement != terms_settlement(&rival->inference->terms.form) && fits_as_well(rival))
            text_add(list_next(rival, "settlement"), money_settlement_words[settlement]);
    }
    end_list(rival, "settlement");
}

static void doubt_step(struct rival *rival)
{
    const struct terms *chosen = &rival->inference->terms;
    struct text modes = {0};
    unsigned count = 0;
    for (enum money_rounding mode = MONEY_FLOOR; mode <= MONEY_CEILING; mode++) {
        rival->terms.form.multiplier_mode = mode;
        bool is_chosen = chosen->form.rounds_multiplier && mode == chosen->form.multiplier_mode &&
                         mpq_equal(chosen->step, rival->terms.step);
        if (!is_chosen && fits_as_well(rival))
            text_format(&modes, "%s%s", count++ ? " or " : "", money_rounding_words[mode]);
    }
    struct text *words = count ? list_next(rival, "multiplier_rounding") : NULL;
    if (words) {
        text_format(words, "%s to ", count == MONEY_CEILING ? "any mode" : modes.bytes);
        text_add_exact(words, rival->terms.step);
    }
    text_free(&modes);
}

static void doubt_rounding(struct rival *rival)
{
    begin(rival);
    const char *key = "multiplier_rounding";
    bool rounds = rival->terms.form.rounds_multiplier;
    if (rounds && rival->inference->evidence->source == EVIDENCE_FIGURES)
        text_add(inference_doubt(rival->inference, key),
                 "It may be only how the table is printed, while the game pays unrounded.");
    rival->terms.form.rounds_multiplier = false;
    if (rounds && fits_as_well(rival))
        text_add(list_next(rival, key), "no rounding");
    rival->terms.form.rounds_multiplier = true;
    for (const unsigned long *steps = search_steps_in_one; *steps; steps++) {
        mpq_set_ui(rival->terms.step, 1, *steps);
        doubt_step(rival);
    }
    end_list(rival, key);
}

static void doubt_clamp(struct rival *rival)
{
    begin(rival);
    enum money_cap_basis chosen = rival->terms.form.cap_basis;
    if (chosen == MONEY_CAP_MULTIPLE)
        doubt_span(rival->inference, "cap", rival->sketch.caps[chosen]);
    for (enum money_cap_basis basis = 0; basis < CAP_BASES; basis++) {
        rival->terms.form.cap_basis = basis;
        if (basis == chosen || !span_simplest(rival->terms.cap, rival->sketch.caps[basis]) ||
            !fits_as_well(rival))
            continue;
        struct text *words = list_next(rival, "cap");
        text_format(words, "a %s of ", money_cap_basis_words[basis]);
        text_add_exact(words, rival->terms.cap);
    }
    end_list(rival, "cap");
}

static void doubt_entries(struct inference *inference, const struct span *cells)
{
    double widest = 0;
    for (size_t i = 0; i < inference->terms.pay_count; i++)
        if (!span_is_empty(cells[i]))
            widest = fmax(widest, cells[i].high - cells[i].low);
    if (widest > SHARP && inference->evidence->source == EVIDENCE_ROUNDS)
        text_format(inference_doubt(inference, "pays"),
                    "Each entry is the simplest that fits, and may be off by up to %.2g. ", widest);
}

/* A limit that no win came near leaves no trace. */
static void doubt_the_unseen(struct inference *inference)
{
    const struct evidence *evidence = inference->evidence;
    double least = INFINITY;
    double greatest = 0;
    double top_payout = 0;
    for (size_t i = 0; i < evidence->cases.count; i++) {
        const struct evidence_case *seen = evidence_case(evidence, i);
        if (seen->is_refused || inference->fits[i] == FIT_WRONG)
            continue;
        least = fmin(least, evidence_cell(evidence, seen->cell)->rough_odds);
        greatest = fmax(greatest, seen->rough_paid / seen->rough_stake);
        top_payout = fmax(top_payout, seen->rough_paid);
    }
    if (inference->terms.form.cap_mode == MONEY_CAP_NONE) {
        struct text *words = inference_doubt(inference, "cap");
        text_format(words, "One above the greatest win would not show: %.10gx", greatest);
        if (evidence->source != EVIDENCE_FIGURES)
            text_format(words, ", or a payout of %.14g", top_payout);
        text_add(words, ".");
    }
    size_t unseen = 0;
    bool has_lower = false;
    for (size_t i = 0; i < evidence->cells.count; i++) {
        unseen += evidence_cell(evidence, i)->last_paid == EVIDENCE_NONE;
        has_lower |= evidence_cell(evidence, i)->rough_odds < least;
    }
    if (evidence->source == EVIDENCE_ANSWERS)
        return;
    if (has_lower && !inference->terms.form.has_minimum && !inference->terms.pays)
        text_add(inference_doubt(inference, "min_multiplier"),
                 "The likeliest win was not seen, so a minimum might not show.");
    if (unseen > 0)
        text_format(inference_doubt(inference, "max_picks"),
                    "%zu of the %zu pairs of %s and %s were not seen. They may pay otherwise, or "
                    "be closed.",
                    unseen, evidence->cells.count, evidence->model->words->setting.many,
                    evidence->model->words->step.many);
}

void inference_list_doubts(struct inference *inference)
{
    const struct terms *terms = &inference->terms;
    const struct evidence *evidence = inference->evidence;
    struct rival rival = {.inference = inference,
                          .misfit = terms_misfit(terms, evidence, INFINITY, NULL)};
    struct span *cells = terms->pays ? memory_zeroed(terms->pay_count, sizeof *cells) : NULL;
    rival.sketch = sketch_terms(terms, evidence, cells);
    terms_init(&rival.terms);
    doubt_span(inference, "rtp", rival.sketch.rtp);
    if (cells)
        doubt_entries(inference, cells);
    else
        doubt_rounding(&rival);
    doubt_settlement(&rival);
    if (terms->form.has_minimum)
        doubt_span(inference, "min_multiplier", rival.sketch.minimum);
    if (terms->form.cap_mode == MONEY_CAP_CLAMP)
        doubt_clamp(&rival);
    doubt_span(inference, "cap", inference->closures.cap);
    doubt_the_unseen(inference);
    terms_clear(&rival.terms);
    free(cells);
}
