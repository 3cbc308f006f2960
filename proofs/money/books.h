/* The ledger's books. They are passed by value, so a proof sees at once that keeping them touches
 * no wallet. Each function takes over what it is given: the old copy is never read again. */
#ifndef PROOFS_MONEY_BOOKS_H
#define PROOFS_MONEY_BOOKS_H

#include "ref/money/types.h"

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

    predicate are_entries(struct books books) =
      is_entry(books.start) && is_entry(books.stakes) && is_entry(books.returns) &&
      is_entry(books.restores) && is_entry(books.adjustments);

    predicate books_ok{L}(struct money_ref *money, struct books books) =
      are_entries(books) && (pays_in_full(money) ==> sum_of(books.adjustments) == 0);

    logic real booked(struct books books) =
      sum_of(books.start) - sum_of(books.stakes) + sum_of(books.returns) + sum_of(books.restores) +
      sum_of(books.adjustments);

    predicate balanced{L}(struct money_ref *money, struct money_wallet *wallet, struct books books) =
      books_ok(money, books) && wealth_in(wallet) == booked(books);

    logic real owed{L}(struct money_ref *money, real stake, real value) =
      value + adjustment(money, stake, value);

    lemma M10_banking_pays_what_is_owed{K, L}:
      \forall struct money_ref *money, struct money_wallet *wallet, real stake, value;
        pays_for{K, L}(money, wallet, stake, value) && carry_ok{K}(money, carry_in{K}(wallet)) ==>
        wealth_in{L}(wallet) == wealth_in{K}(wallet) + owed{K}(money, stake, value);
*/

/*@ requires is_entry(entry) && q_in(amount);
    assigns \nothing;
    ensures is_worth(\result, sum_of(entry) + Q(amount)); */
struct entry entry_plus(struct entry entry, mpq_srcptr amount);

/*@ requires is_entry(entry) && q_in(amount);
    assigns \nothing;
    ensures is_worth(\result, sum_of(entry) - Q(amount)); */
struct entry entry_minus(struct entry entry, mpq_srcptr amount);

/* After a reset. */
/*@ requires are_entries(books) && is_wallet(wallet);
    assigns \nothing;
    ensures are_entries(\result) && sum_of(\result.adjustments) == 0;
    ensures D13_books_reopened: booked(\result) == balance_in(wallet); */
struct books book_reset(struct books books, const struct money_wallet *wallet);

/*@ requires terms_ok(money) && books_ok(money, books);
    requires q_in(stake) && Q(stake) > 0 && q_in(value) && Q(value) >= 0;
    assigns \nothing;
    ensures books_ok(money, \result);
    ensures M10_return_booked: booked(\result) == booked(books) + owed(money, Q(stake), Q(value)); */
struct books book_return(const struct money_ref *money, struct books books, mpq_srcptr stake,
                         mpq_srcptr value);

/* Before a restore. */
/*@ requires money_ok(money) && is_wallet(wallet) && books_ok(money, books);
    assigns \nothing;
    ensures books_ok(money, \result);
    ensures M13_credit_booked: booked(\result) == booked(books) +
      (runs_low(money, wallet) ? Q(&money->restore_to[0]) - balance_in(wallet) : 0.0); */
struct books book_restore(const struct money_ref *money, struct books books,
                          const struct money_wallet *wallet);

#endif
