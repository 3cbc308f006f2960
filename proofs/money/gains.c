#include "proofs/money/gains.h"

void borrow_wallet(struct money_wallet *copy, const struct money_wallet *wallet)
{
    mpq_init(copy->balance);
    mpq_init(copy->carry);
    money_ref_wallet_copy(copy, wallet);
}

void return_wallet(mpq_ptr out, struct money_wallet *copy, const struct money_wallet *wallet,
                   mpq_srcptr stake)
{
    mpq_add(out, copy->balance, copy->carry);
    mpq_sub(out, out, wallet->balance);
    mpq_sub(out, out, wallet->carry);
    mpq_add(out, out, stake);
    money_ref_wallet_clear(copy);
}
