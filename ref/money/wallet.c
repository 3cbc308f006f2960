#include "ref/money/wallet.h"

#include "ref/exact/exact.h"
#include "ref/money/payout.h"
#include "ref/money/stakes.h"

void money_ref_wallet_init(const struct money_ref *money, struct money_wallet *wallet)
{
    mpq_init(wallet->balance);
    mpq_init(wallet->carry);
    mpq_set(wallet->balance, money->wallet_start);
}

void money_ref_wallet_clear(struct money_wallet *wallet)
{
    mpq_clear(wallet->balance);
    mpq_clear(wallet->carry);
}

void money_ref_wallet_copy(struct money_wallet *to, const struct money_wallet *from)
{
    mpq_set(to->balance, from->balance);
    mpq_set(to->carry, from->carry);
}

bool money_ref_reset(const struct money_ref *money, struct money_wallet *wallet, mpq_srcptr balance)
{
    if (mpq_sgn(balance) < 0 || !exact_is_multiple(balance, money->unit))
        return false;
    mpq_set(wallet->balance, balance);
    mpq_set_ui(wallet->carry, 0, 1);
    return true;
}

bool money_ref_take_stake(const struct money_ref *money, struct money_wallet *wallet,
                          mpq_srcptr stake)
{
    if (!money_ref_offers_stake(money, stake) || mpq_cmp(stake, wallet->balance) > 0)
        return false;
    mpq_sub(wallet->balance, wallet->balance, stake);
    //@ assert adds_up(balance_in(wallet), \at(Q(stake), Pre), balance_in{Pre}(wallet));
    return true;
}

void money_ref_refund(struct money_wallet *wallet, mpq_srcptr stake)
{
    mpq_add(wallet->balance, wallet->balance, stake);
}

void money_ref_bank(const struct money_ref *money, struct money_wallet *wallet, mpq_srcptr stake,
                    mpq_srcptr value)
{
    mpq_t gross;
    mpq_init(gross);
    money_ref_gross(money, gross, stake, value);
    money_ref_settle(money, wallet->balance, wallet->carry, gross);
    mpq_clear(gross);
}

bool money_ref_restore(const struct money_ref *money, struct money_wallet *wallet)
{
    if (mpq_cmp(wallet->balance, money->restore_below) >= 0)
        return false;
    mpq_set(wallet->balance, money->restore_to);
    return true;
}

void money_ref_shown_balance(const struct money_ref *money, mpq_ptr out,
                             const struct money_wallet *wallet)
{
    if (money->balance_shows_carry)
        mpq_add(out, wallet->balance, wallet->carry);
    else
        mpq_set(out, wallet->balance);
}
