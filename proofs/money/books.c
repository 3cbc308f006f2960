#include "proofs/money/books.h"

#include "ref/money/payout.h"

/*@ requires is_entry(entry);
    assigns \nothing;
    ensures is_worth(\result, 0.0); */
static struct entry entry_emptied(struct entry entry)
{
    mpq_set_ui(entry.sum, 0, 1);
    return entry;
}

struct entry entry_plus(struct entry entry, mpq_srcptr amount)
{
    mpq_add(entry.sum, entry.sum, amount);
    return entry;
}

struct entry entry_minus(struct entry entry, mpq_srcptr amount)
{
    mpq_sub(entry.sum, entry.sum, amount);
    return entry;
}

/*@ requires terms_ok(money) && q_out(out) && \separated(out, money);
    requires q_in(stake) && Q(stake) > 0 && \separated(out, stake);
    requires q_in(value) && Q(value) >= 0 && \separated(out, value);
    assigns out->q_handle;
    ensures D11_D12_adjustment: q_out(out) &&
      Q(out) == \old(adjustment(money, Q(stake), Q(value))); */
static void find_adjustment(const struct money_ref *money, mpq_ptr out, mpq_srcptr stake,
                            mpq_srcptr value)
{
    money_ref_gross(money, out, stake, value);
    if (money->settlement != MONEY_CARRY)
        money_ref_round(out, out, money->unit, money->settlement);
    mpq_sub(out, out, value);
}

/*@ requires terms_ok(money) && q_out(total) && q_in(stake) && Q(stake) > 0;
    requires q_in(value) && Q(value) >= 0;
    assigns total->q_handle;
    ensures q_out(total) && Q(total) == \old(Q(total) + adjustment(money, Q(stake), Q(value))); */
static void add_adjustment(const struct money_ref *money, mpq_ptr total, mpq_srcptr stake,
                           mpq_srcptr value)
{
    mpq_t change;
    mpq_init(change);
    find_adjustment(money, change, stake, value);
    mpq_add(total, total, change);
    mpq_clear(change);
}

/*@ requires is_entry(entry) && terms_ok(money);
    requires q_in(stake) && Q(stake) > 0 && q_in(value) && Q(value) >= 0;
    assigns \nothing;
    ensures D11_D12_adjustment:
      is_worth(\result, sum_of(entry) + \old(adjustment(money, Q(stake), Q(value)))); */
static struct entry entry_adjusted(struct entry entry, const struct money_ref *money,
                                   mpq_srcptr stake, mpq_srcptr value)
{
    add_adjustment(money, entry.sum, stake, value);
    return entry;
}

struct books book_reset(struct books books, const struct money_wallet *wallet)
{
    books.start = entry_plus(entry_emptied(books.start), wallet->balance);
    books.stakes = entry_emptied(books.stakes);
    books.returns = entry_emptied(books.returns);
    books.restores = entry_emptied(books.restores);
    books.adjustments = entry_emptied(books.adjustments);
    return books;
}

struct books book_return(const struct money_ref *money, struct books books, mpq_srcptr stake,
                         mpq_srcptr value)
{
    books.returns = entry_plus(books.returns, value);
    books.adjustments = entry_adjusted(books.adjustments, money, stake, value);
    return books;
}

struct books book_restore(const struct money_ref *money, struct books books,
                          const struct money_wallet *wallet)
{
    if (mpq_cmp(wallet->balance, money->restore_below) < 0)
        books.restores =
            entry_minus(entry_plus(books.restores, money->restore_to), wallet->balance);
    return books;
}
