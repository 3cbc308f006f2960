#include "lib/infer/terms.h"

#include "lib/infer/spans.h"
#include "lib/io/memory.h"

#include <stdlib.h>

#define BITS_FOR_ANOTHER_UNIT 4.0
#define BITS_FOR_A_TABLE 30.0

void terms_init(struct terms *terms)
{
    *terms = (struct terms){0};
    mpq_inits(terms->rtp, terms->unit, terms->step, terms->minimum, terms->cap, NULL);
}

void terms_clear(struct terms *terms)
{
    terms_make_pays(terms, 0);
    mpq_clears(terms->rtp, terms->unit, terms->step, terms->minimum, terms->cap, NULL);
}

void terms_make_pays(struct terms *terms, size_t count)
{
    for (size_t i = 0; i < terms->pay_count; i++)
        mpq_clear(terms->pays[i]);
    free(terms->pays);
    terms->pays = count ? memory_zeroed(count, sizeof *terms->pays) : NULL;
    terms->pay_count = count;
    for (size_t i = 0; i < count; i++)
        mpq_init(terms->pays[i]);
}

void terms_copy(struct terms *out, const struct terms *terms)
{
    out->form = terms->form;
    mpq_set(out->rtp, terms->rtp);
    mpq_set(out->unit, terms->unit);
    mpq_set(out->step, terms->step);
    mpq_set(out->minimum, terms->minimum);
    mpq_set(out->cap, terms->cap);
    terms_make_pays(out, terms->pay_count);
    for (size_t i = 0; i < terms->pay_count; i++)
        mpq_set(out->pays[i], terms->pays[i]);
}

void terms_set_settlement(struct terms_form *form, unsigned settlement)
{
    form->is_unrounded = settlement == MONEY_SETTLEMENT_NONE;
    form->settlement = form->is_unrounded ? MONEY_CARRY : (enum money_rounding)settlement;
}

unsigned terms_settlement(const struct terms_form *form)
{
    return form->is_unrounded ? MONEY_SETTLEMENT_NONE : form->settlement;
}

void terms_lend(struct money_ref *money, const struct terms *terms)
{
    const struct terms_form *form = &terms->form;
    *money = (struct money_ref){.settlement = form->settlement,
                                .balance_shows_carry = form->is_unrounded,
                                .rounds_multiplier = form->rounds_multiplier,
                                .multiplier_mode = form->multiplier_mode,
                                .has_min_multiplier = form->has_minimum,
                                .cap_mode = form->cap_mode,
                                .cap_basis = form->cap_basis};
    *money->unit = *terms->unit;
    *money->multiplier_step = *terms->step;
    *money->min_multiplier = *terms->minimum;
    *money->cap = *terms->cap;
}

void terms_multiplier(mpq_ptr out, const struct terms *terms, const struct evidence *evidence,
                      uint32_t cell)
{
    if (terms->pays)
        mpq_set(out, terms->pays[cell]);
    else
        mpq_mul(out, terms->rtp, evidence_cell(evidence, cell)->odds);
}

void terms_payout(mpq_ptr out, const struct terms *terms, const struct evidence *evidence,
                  const struct evidence_case *seen)
{
    struct money_ref money;
    terms_lend(&money, terms);
    terms_multiplier(out, terms, evidence, seen->cell);
    money_ref_payout(&money, out, seen->stake, out);
}

double terms_bits(const struct terms *terms, const struct evidence *evidence)
{
    static const double rarity[TERMS_SETTLEMENTS] = {
        [MONEY_FLOOR] = 1,   [MONEY_HALF_UP] = 1.1, [MONEY_HALF_EVEN] = 3,
        [MONEY_CEILING] = 3, [MONEY_CARRY] = 3.1,   [MONEY_SETTLEMENT_NONE] = 2};
    const struct terms_form *form = &terms->form;
    const struct money_ref *base = evidence->model->money;
    double bits = terms->pays ? BITS_FOR_A_TABLE : number_bits(terms->rtp);
    for (size_t i = 0; terms->pays && i < terms->pay_count; i++)
        bits += mpq_sgn(terms->pays[i]) ? number_bits(terms->pays[i]) : 0;
    if (form->settlement != base->settlement || form->is_unrounded != base->balance_shows_carry)
        bits += rarity[terms_settlement(form)];
    /* Each wallet's opening carry has to be stated too. */
    if (form->settlement == MONEY_CARRY && !form->is_unrounded)
        bits += (double)evidence->wallets.count;
    if (!mpq_equal(terms->unit, base->unit))
        bits += BITS_FOR_ANOTHER_UNIT;
    if (form->rounds_multiplier)
        bits +=
            BITS_FOR_A_KEY + rarity[form->multiplier_mode] + (mpq_cmp_ui(terms->step, 1, 100) != 0);
    if (form->has_minimum)
        bits += BITS_FOR_A_KEY + number_bits(terms->minimum);
    if (form->cap_mode != MONEY_CAP_NONE)
        bits += BITS_FOR_A_KEY + number_bits(terms->cap);
    return bits;
}
