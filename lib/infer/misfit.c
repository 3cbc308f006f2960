/* Holds payouts to a guess, through the reference. */
#include "lib/audit/carry.h"
#include "lib/audit/tolerance.h"
#include "lib/infer/terms.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define BITS_FOR_DRIFT 2.0
/* Drift is up to one part in this many. */
#define HAIRS 1000000000000UL

struct trial {
    const struct terms *terms;
    const struct evidence *evidence;
    struct money_ref money;
    struct money_ref settler; /* for a return that is ready to be settled */
    size_t drifts;
    mpq_t multiplier;
    mpq_t gross;
    mpq_t due;
    mpq_t hair;
};

static void begin(struct trial *trial, const struct terms *terms, const struct evidence *evidence)
{
    *trial = (struct trial){.terms = terms, .evidence = evidence};
    terms_lend(&trial->money, terms);
    trial->settler = model_without_cap(&trial->money);
    trial->settler.rounds_multiplier = trial->settler.has_min_multiplier = false;
    mpq_inits(trial->multiplier, trial->gross, trial->due, trial->hair, NULL);
}

static void end(struct trial *trial)
{
    mpq_clears(trial->multiplier, trial->gross, trial->due, trial->hair, NULL);
}

static bool follows_carry(const struct trial *trial)
{
    return trial->evidence->source == EVIDENCE_ROUNDS && model_keeps_carry(&trial->money);
}

static void nudge(struct trial *trial, mpq_ptr out, mpq_srcptr number, int way)
{
    mpq_set_ui(trial->hair, (unsigned long)((long)HAIRS + way), HAIRS);
    mpq_canonicalize(trial->hair);
    mpq_mul(out, number, trial->hair);
}

static void find_gross(struct trial *trial, const struct evidence_case *seen, int way)
{
    terms_multiplier(trial->multiplier, trial->terms, trial->evidence, seen->cell);
    if (way != 0)
        nudge(trial, trial->multiplier, trial->multiplier, way);
    money_ref_at_multiplier(trial->gross, seen->stake, trial->multiplier);
    money_ref_gross(&trial->money, trial->gross, seen->stake, trial->gross);
}

/* Of what was paid from what `gross` settles to. */
static double distance(struct trial *trial, const struct evidence_case *seen, int way)
{
    mpq_div(trial->due, trial->gross, seen->stake);
    if (way != 0)
        nudge(trial, trial->due, trial->due, way);
    money_ref_payout(&trial->settler, trial->due, seen->stake, trial->due);
    return fabs(mpq_get_d(trial->due) - seen->rough_paid);
}

static enum fit fit_of(struct trial *trial, const struct evidence_case *seen)
{
    find_gross(trial, seen, 0);
    double off = distance(trial, seen, 0);
    if (amounts_agree(&trial->money, seen->paid, trial->due, trial->due) || off < seen->slack ||
        (follows_carry(trial) && off < 1.5 * mpq_get_d(trial->money.unit)))
        return FIT_EXACT;
    for (int way = -1; way <= 1; way += 2)
        for (int multiplier_way = 0; abs(multiplier_way) <= trial->money.rounds_multiplier;
             multiplier_way += way) {
            find_gross(trial, seen, multiplier_way);
            if (distance(trial, seen, multiplier_way ? 0 : way) <= seen->rough_paid * 2 / HAIRS)
                return FIT_DRIFT;
        }
    return FIT_WRONG;
}

double evidence_case_weight(const struct evidence_case *seen)
{
    return seen->times > 1 ? 1 + log2((double)seen->times) : 1;
}

/* That a game drifts at all is as much to say as a key, so rules that fit exactly come first. */
static double bits_for(struct trial *trial, enum fit fit, const struct evidence_case *seen)
{
    if (fit != FIT_DRIFT)
        return fit == FIT_WRONG ? BITS_FOR_AN_EXCEPTION * evidence_case_weight(seen) : 0;
    return BITS_FOR_DRIFT + (trial->drifts++ == 0 ? BITS_FOR_A_KEY : 0);
}

/* Each wallet opens with an unknown carry, and its wins narrow that down. */
static double misfit_in_order(struct trial *trial, double bound, uint8_t *fits)
{
    const struct evidence *evidence = trial->evidence;
    struct carry *carries = memory_zeroed(evidence->wallets.count, sizeof *carries);
    size_t opened = 0;
    double bits = 0;
    for (size_t i = 0; i < evidence->win_count && bits <= bound; i++) {
        struct evidence_win win = evidence->wins[i];
        const struct evidence_case *seen = evidence_case(evidence, win.case_number);
        struct carry *carry = &carries[win.wallet];
        if (win.wallet == opened) {
            carry_init(&carries[opened++]);
            carry_doubt(carry, &trial->money);
        }
        find_gross(trial, seen, 0);
        if (carry_follow_payout(carry, &trial->money, trial->gross, seen->paid))
            continue;
        carry_doubt(carry, &trial->money);
        bits += BITS_FOR_AN_EXCEPTION;
        if (fits)
            fits[win.case_number] = FIT_WRONG;
    }
    for (size_t i = 0; i < opened; i++)
        carry_clear(&carries[i]);
    free(carries);
    return bits;
}

/* The last cases come first, as those that were asked last are the most telling. */
static double misfit_by_case(struct trial *trial, double bound, uint8_t *fits)
{
    double bits = 0;
    for (size_t i = trial->evidence->cases.count; i-- > 0 && bits <= bound;) {
        const struct evidence_case *seen = evidence_case(trial->evidence, i);
        enum fit fit = seen->is_refused ? FIT_EXACT : fit_of(trial, seen);
        bits += bits_for(trial, fit, seen);
        if (fits && fit != FIT_EXACT)
            fits[i] = (uint8_t)fit;
    }
    return bits;
}

double terms_misfit(const struct terms *terms, const struct evidence *evidence, double bound,
                    uint8_t *fits)
{
    struct trial trial;
    begin(&trial, terms, evidence);
    double bits = (follows_carry(&trial) ? misfit_in_order : misfit_by_case)(&trial, bound, fits);
    end(&trial);
    return bits;
}

double terms_misfit_in_cell(const struct terms *terms, const struct evidence *evidence,
                            uint32_t cell, double bound)
{
    struct trial trial;
    begin(&trial, terms, evidence);
    double bits = 0;
    for (uint32_t i = evidence_cell(evidence, cell)->last_paid;
         i != EVIDENCE_NONE && bits <= bound;) {
        const struct evidence_case *seen = evidence_case(evidence, i);
        bits += bits_for(&trial, fit_of(&trial, seen), seen);
        i = seen->previous_paid;
    }
    end(&trial);
    return bits;
}
