#include "proofs/money/ledger.h"

#include "ref/money/stakes.h"
#include "ref/money/wallet.h"

/*@ requires in_use(money, wallet) && balanced(money, wallet, books);
    requires q_in(stake) && Q(stake) > 0 && q_in(value) && Q(value) >= 0;
    assigns FUNDS(wallet);
    ensures in_use(money, wallet);
    ensures M10_return_booked: balanced(money, wallet, \result); */
static struct books deal_bank(const struct money_ref *money, struct money_wallet *wallet,
                              struct books books, mpq_srcptr stake, mpq_srcptr value)
{
    books = book_return(money, books, stake, value);
    money_ref_bank(money, wallet, stake, value);
    return books;
}

/*@ requires in_use(money, wallet) && balanced(money, wallet, books);
    requires q_in(stake) && is_stake(money, Q(stake));
    assigns FUNDS(wallet);
    ensures in_use(money, wallet);
    ensures D16_refund_booked: balanced(money, wallet, \result); */
static struct books deal_refund(const struct money_ref *money, struct money_wallet *wallet,
                                struct books books, mpq_srcptr stake)
{
    (void)money;
    books.stakes = entry_minus(books.stakes, stake);
    money_ref_refund(wallet, stake);
    return books;
}

/*@ requires in_use(money, wallet) && balanced(money, wallet, books);
    requires \valid_read(dealing) && live(&dealing->amount[0]) && live(&dealing->value[0]);
    requires \separated(wallet, dealing);
    assigns FUNDS(wallet);
    ensures in_use(money, wallet);
    ensures balanced(money, wallet, \result); */
static struct books deal(const struct money_ref *money, struct money_wallet *wallet,
                         struct books books, const struct dealing *dealing)
{
    if (dealing->kind == DEAL_RESET)
        return money_ref_reset(money, wallet, dealing->amount) ? book_reset(books, wallet) : books;
    if (dealing->kind == DEAL_RESTORE) {
        books = book_restore(money, books, wallet);
        money_ref_restore(money, wallet);
        return books;
    }
    if (dealing->kind == DEAL_STAKE) {
        if (money_ref_take_stake(money, wallet, dealing->amount))
            books.stakes = entry_plus(books.stakes, dealing->amount);
        return books;
    }
    if (!money_ref_offers_stake(money, dealing->amount))
        return books;
    if (dealing->kind == DEAL_REFUND)
        return deal_refund(money, wallet, books, dealing->amount);
    if (mpq_sgn(dealing->value) < 0)
        return books;
    return deal_bank(money, wallet, books, dealing->amount, dealing->value);
}

struct books book_dealings(const struct money_ref *money, struct money_wallet *wallet,
                           struct books books, const struct dealing *dealings, size_t count)
{
    /*@ loop invariant i <= count && in_use(money, wallet) && balanced(money, wallet, books);
        loop assigns i, books, FUNDS(wallet);
        loop variant count - i; */
    for (size_t i = 0; i < count; i++) {
        //@ assert \separated(wallet, &dealings[i]);
        //@ assert dealings[i].amount[0].q_handle == \at(dealings[\at(i, Here)].amount[0].q_handle, Pre);
        //@ assert dealings[i].value[0].q_handle == \at(dealings[\at(i, Here)].value[0].q_handle, Pre);
        books = deal(money, wallet, books, &dealings[i]);
    }
    return books;
}
