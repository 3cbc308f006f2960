#include "lib/infer/closures.h"

#include "lib/infer/sketch.h"

#include <math.h>
#include <string.h>

/* The least cap of this basis that leaves a case open. A pay table that never pays in a cell does
 * not say. */
static bool find_need(mpq_ptr need, const struct terms *terms, const struct evidence *evidence,
                      const struct evidence_case *seen)
{
    terms_multiplier(need, terms, evidence, seen->cell);
    if (mpq_sgn(need) == 0)
        return false;
    if (terms->form.cap_basis != MONEY_CAP_MULTIPLE)
        money_ref_at_multiplier(need, seen->stake, need);
    if (terms->form.cap_basis == MONEY_CAP_PROFIT)
        mpq_sub(need, need, seen->stake);
    return true;
}

/* From the most that any paid case needs, to the least above that which a refused one does. */
static struct span cap_span(const struct terms *terms, const struct evidence *evidence)
{
    mpq_t need, low, high;
    mpq_inits(need, low, high, NULL);
    for (int of_refused = 0; of_refused <= 1; of_refused++)
        for (size_t i = 0; i < evidence->cases.count; i++) {
            const struct evidence_case *seen = evidence_case(evidence, i);
            if (seen->is_refused != of_refused || !find_need(need, terms, evidence, seen) ||
                mpq_cmp(need, low) <= 0)
                continue;
            if (!of_refused || mpq_sgn(high) == 0 || mpq_cmp(need, high) < 0)
                mpq_set(of_refused ? high : low, need);
        }
    struct span span = span_over((struct span){mpq_get_d(low), mpq_get_d(high)}, 1);
    mpq_clears(need, low, high, NULL);
    return span;
}

/* Explains by a limit on steps what the terms' own cap does not, and returns the bits. */
static double limit_steps(struct closures *closures, const struct terms *terms,
                          const struct evidence *evidence, uint8_t *fits)
{
    uint8_t deepest[MODEL_MAX_ACTIONS + 1] = {0};
    for (size_t i = 0; i < evidence->cells.count; i++) {
        const struct evidence_cell *cell = evidence_cell(evidence, i);
        if (cell->last_paid != EVIDENCE_NONE && cell->steps > deepest[cell->setting])
            deepest[cell->setting] = (uint8_t)cell->steps;
    }
    memset(closures->most_steps, CLOSURES_NO_LIMIT, sizeof closures->most_steps);
    struct money_ref money;
    terms_lend(&money, terms);
    mpq_t value;
    mpq_init(value);
    double bits = terms_bits(terms, evidence);
    for (size_t i = 0; i < evidence->cases.count; i++) {
        const struct evidence_case *seen = evidence_case(evidence, i);
        const struct evidence_cell *cell = evidence_cell(evidence, seen->cell);
        terms_multiplier(value, terms, evidence, seen->cell);
        money_ref_at_multiplier(value, seen->stake, value);
        if (money_ref_within_cap(&money, seen->stake, value) != seen->is_refused)
            continue;
        uint8_t *most = &closures->most_steps[cell->setting];
        if (cell->steps > deepest[cell->setting]) {
            bits += *most == CLOSURES_NO_LIMIT ? BITS_FOR_A_KEY : 0;
            *most = deepest[cell->setting];
            continue;
        }
        bits += BITS_FOR_AN_EXCEPTION;
        if (fits)
            fits[i] = FIT_WRONG;
    }
    mpq_clear(value);
    return bits;
}

void closures_find(struct closures *closures, struct terms *terms, const struct evidence *evidence,
                   uint8_t *fits)
{
    struct terms closing;
    terms_init(&closing);
    terms_copy(&closing, terms);
    closing.form.cap_mode = MONEY_CAP_CLOSE;
    closures->cap = SPAN_EMPTY;
    double least = limit_steps(closures, terms, evidence, NULL);
    bool has_clamp = terms->form.cap_mode != MONEY_CAP_NONE;
    for (enum money_cap_basis basis = 0; !has_clamp && basis < CAP_BASES; basis++) {
        closing.form.cap_basis = basis;
        struct span span = cap_span(&closing, evidence);
        struct numbers numbers;
        numbers_init(&numbers, span);
        for (size_t i = 0; i < numbers.count; i++) {
            mpq_set(closing.cap, numbers.items[i]);
            if (terms_bits(&closing, evidence) >= least)
                break;
            double bits = limit_steps(closures, &closing, evidence, NULL);
            if (bits >= least)
                continue;
            least = bits;
            terms_copy(terms, &closing);
            closures->cap = span;
        }
        numbers_clear(&numbers);
    }
    limit_steps(closures, terms, evidence, fits);
    terms_clear(&closing);
}
