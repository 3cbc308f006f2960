/* One guess at how a game pays, and how well it fits. Both are measured in bits: those that it
 * takes to write the rules, and then to list what they do not explain. */
#ifndef LIB_INFER_TERMS_H
#define LIB_INFER_TERMS_H

#include "lib/infer/evidence.h"
#include "lib/model/money_words.h"

#define BITS_FOR_AN_EXCEPTION 25.0
#define BITS_FOR_A_KEY 8.0

/* Its choices, which are plain data. */
struct terms_form {
    enum money_rounding settlement;
    bool is_unrounded; /* "settlement": "none" */
    bool rounds_multiplier;
    enum money_rounding multiplier_mode;
    bool has_minimum;
    enum money_cap_mode cap_mode;
    enum money_cap_basis cap_basis;
};

struct terms {
    struct terms_form form;
    mpq_t rtp;
    mpq_t unit;
    mpq_t step;
    mpq_t minimum;
    mpq_t cap;
    mpq_t *pays; /* NULL, or in place of the RTP a multiplier for each cell; 0 where none won */
    size_t pay_count;
};

void terms_init(struct terms *terms);
void terms_clear(struct terms *terms);
void terms_copy(struct terms *out, const struct terms *terms);
/* Zeroed; a count of 0 leaves none. */
void terms_make_pays(struct terms *terms, size_t count);
/* By its place in money_settlement_words. */
#define TERMS_SETTLEMENTS (MONEY_SETTLEMENT_NONE + 1)
void terms_set_settlement(struct terms_form *form, unsigned settlement);
unsigned terms_settlement(const struct terms_form *form);

/* For the reference. It shares its numbers with the terms, and is not freed. */
void terms_lend(struct money_ref *money, const struct terms *terms);
/* Before any rounding, minimum or cap. */
void terms_multiplier(mpq_ptr out, const struct terms *terms, const struct evidence *evidence,
                      uint32_t cell);
/* What they pay for a case, with no carry in. */
void terms_payout(mpq_ptr out, const struct terms *terms, const struct evidence *evidence,
                  const struct evidence_case *seen);
/* Where two guesses fit alike, the one nearer the model's own money is the shorter. */
double terms_bits(const struct terms *terms, const struct evidence *evidence);

/* Drift is a payout that a hair's error in the multiplier or the return would give. */
enum fit { FIT_EXACT, FIT_DRIFT, FIT_WRONG };

double evidence_case_weight(const struct evidence_case *seen);
/* The bits for the exceptions among the payouts. It may stop once they pass `bound`. `fits` may be
 * NULL, or has room for every case, and is left alone for those that fit exactly. */
double terms_misfit(const struct terms *terms, const struct evidence *evidence, double bound,
                    uint8_t *fits);
/* The same for one cell, where any carry may come in. */
double terms_misfit_in_cell(const struct terms *terms, const struct evidence *evidence,
                            uint32_t cell, double bound);

#endif
