/* The ledger's books. They are passed by value, so a proof sees at once that keeping them touches
 * no game. Each function takes over the entry that it is given: the old copy is never read again. */
#ifndef PROOFS_MINES_BOOKS_H
#define PROOFS_MINES_BOOKS_H

#include "ref/mines/types.h"

struct entry {
    mpq_t sum;
};

/* Since the last reset. No entry is worked out from the change in the wallet. */
struct books {
    struct entry start;
    struct entry stakes;      /* less those refunded (D16) */
    struct entry returns;     /* gross, before any rounding, minimum or clamp */
    struct entry restores;    /* the net credit */
    struct entry adjustments; /* what rounding, a minimum and a clamp gave, less what they took */
};

/*@ predicate is_entry(struct entry entry) = q_live(entry.sum[0].q_handle);
    logic real sum_of(struct entry entry) = q_of(entry.sum[0].q_handle);
    predicate is_worth(struct entry entry, real sum) = is_entry(entry) && sum_of(entry) == sum;
*/

/*@ requires is_entry(entry);
    assigns \nothing;
    ensures is_worth(\result, 0.0); */
struct entry entry_emptied(struct entry entry);

/*@ requires is_entry(entry) && q_in(amount);
    assigns \nothing;
    ensures is_worth(\result, sum_of(entry) + Q(amount)); */
struct entry entry_plus(struct entry entry, mpq_srcptr amount);

/*@ requires is_entry(entry) && q_in(amount);
    assigns \nothing;
    ensures is_worth(\result, sum_of(entry) - Q(amount)); */
struct entry entry_minus(struct entry entry, mpq_srcptr amount);

/*@ requires is_entry(entry) && prices_ok(ref);
    requires q_in(stake) && Q(stake) > 0 && q_in(value) && Q(value) > 0;
    assigns \nothing;
    ensures D11_D12_adjustment:
      is_worth(\result, sum_of(entry) + \old(adjustment(ref, Q(stake), Q(value)))); */
struct entry entry_adjusted(struct entry entry, const struct mines_ref *ref, mpq_srcptr stake,
                            mpq_srcptr value);

#endif
