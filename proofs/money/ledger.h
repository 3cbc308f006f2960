/* The ledger, as a program: any stakes and banked values, with books kept beside the wallet. */
#ifndef PROOFS_MONEY_LEDGER_H
#define PROOFS_MONEY_LEDGER_H

#include "proofs/money/books.h"

enum dealing_kind { DEAL_RESET, DEAL_STAKE, DEAL_REFUND, DEAL_BANK, DEAL_RESTORE };

/* The numbers may hold anything. A refund or a bank needs a stake that is on offer, and a bank a
 * value of 0 or more. Neither needs that stake to have been taken. */
struct dealing {
    enum dealing_kind kind;
    mpq_t amount; /* the balance of a reset, and otherwise the stake */
    mpq_t value;
};

/*@ requires in_use(money, wallet) && balanced(money, wallet, books);
    requires \valid_read(dealings + (0 .. count - 1));
    requires \forall integer i; 0 <= i < count ==>
      live(&dealings[i].amount[0]) && live(&dealings[i].value[0]);
    requires \separated(dealings + (0 .. count - 1), wallet);
    assigns FUNDS(wallet);
    ensures books_ok(money, \result);
    ensures M10_M13_ledger: balance_in(wallet) + carry_in(wallet) == booked(\result);
    ensures D13_whole_and_never_negative: is_balance(balance_in(wallet), unit_of(money));
    ensures M10_D12_carry_under_a_unit: carry_ok(money, carry_in(wallet));
    ensures M10_nothing_taken_or_given: pays_in_full(money) ==> sum_of(\result.adjustments) == 0; */
struct books book_dealings(const struct money_ref *money, struct money_wallet *wallet,
                           struct books books, const struct dealing *dealings, size_t count);

#endif
