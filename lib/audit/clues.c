/* Evidence that a failing log was misunderstood: its units, its order, or when it takes a balance. */
#include "lib/audit/state.h"

#include <stdlib.h>
#include <string.h>

/* Enough to judge by, and few enough to cost nothing. */
#define MAX_SUSPECTS 1000

void clues_init(struct clues *clues, mpq_srcptr unit)
{
    /* Cents, thousandths and satoshis, after the rules' own unit. */
    static const unsigned long parts[MINOR_SCALES] = {1, 100, 1000, 100000000};
    mpq_init(clues->carried_forward);
    for (size_t i = 0; i < MINOR_SCALES; i++) {
        mpq_init(clues->scales[i]);
        mpq_set_ui(clues->scales[i], 1, parts[i]);
    }
    mpq_set(clues->scales[0], unit);
}

void clues_free(struct clues *clues)
{
    mpq_clear(clues->carried_forward);
    for (size_t i = 0; i < MINOR_SCALES; i++)
        mpq_clear(clues->scales[i]);
    text_free(&clues->last_name);
}

static void watch_order(struct clues *clues, const struct log_entry *entry)
{
    const char *name = entry->text[LOG_ROUND];
    if (strcmp(name, text_string(&clues->last_name)) == 0)
        occurrences_add(&clues->repeats, entry->line);
    text_clear(&clues->last_name);
    text_add(&clues->last_name, name);
    uint64_t number = strtoull(name, NULL, 10);
    clues->descents += number < clues->last_number;
    clues->last_number = number;
}

void clues_gather(struct audit *audit)
{
    const struct log_entry *entry = audit->entry;
    struct clues *clues = &audit->clues;
    if (entry->has[LOG_ROUND] && !entry->has[LOG_PLAYER])
        watch_order(clues, entry);
    clues->fractional_rounds += !number_is_whole(entry->stake) || !number_is_whole(entry->paid);
    if (!entry->has[LOG_BALANCE] || audit->rounds > MAX_SUSPECTS)
        return;
    clues->balances_seen++;
    clues->balances_before += mpq_equal(entry->balance, clues->carried_forward) != 0;
    mpq_sub(clues->carried_forward, entry->balance, entry->stake);
    mpq_add(clues->carried_forward, clues->carried_forward, entry->paid);
}

/* Whether a win pays `paid` at this stake, from some carry if the rules keep one. */
static bool could_pay(const struct audit *audit, mpq_srcptr stake, mpq_srcptr paid)
{
    const struct mines_ref *ref = audit->ref;
    unsigned hazards = (unsigned)audit->entry->hazards;
    uint64_t revealed;
    labels_to_mask(&revealed, &audit->entry->revealed, audit->board);
    if (revealed == 0 && ref->collect_unplayed == MINES_UNPLAYED_REFUND)
        return mpq_equal(stake, paid);
    if (mines_ref_weight(ref, hazards, revealed) == 0)
        return false;
    mpq_t due;
    mpq_init(due);
    mines_ref_multiplier(ref, due, hazards, revealed);
    money_ref_payout(&ref->money, due, stake, due);
    bool fits = mpq_equal(due, paid);
    mpq_add(due, due, ref->money.unit);
    fits |= ref->money.settlement == MONEY_CARRY && mpq_equal(due, paid);
    mpq_clear(due);
    return fits;
}

void clues_try_scales(struct audit *audit)
{
    struct clues *clues = &audit->clues;
    if (audit->settings->scaled || clues->fractional_rounds > 0 || clues->suspects == MAX_SUSPECTS)
        return;
    clues->suspects++;
    mpq_t stake;
    mpq_t paid;
    mpq_inits(stake, paid, NULL);
    for (size_t i = 0; i < MINOR_SCALES; i++) {
        mpq_mul(stake, audit->entry->stake, clues->scales[i]);
        mpq_mul(paid, audit->entry->paid, clues->scales[i]);
        clues->scale_fits[i] += mpq_cmp_ui(clues->scales[i], 1, 1) < 0 &&
                                money_ref_offers_stake(&audit->ref->money, stake) &&
                                (mpq_sgn(paid) == 0 || could_pay(audit, stake, paid));
    }
    mpq_clears(stake, paid, NULL);
}
