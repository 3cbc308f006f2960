#define SHOW_WINS
#include "ref/money/wins.h"

#include "ref/money/payout.h"
#include "ref/money/stakes.h"
#include "ref/money/wallet.h"

bool money_ref_allows(const struct money_ref *money, mpq_srcptr stake, mpq_srcptr multiplier)
{
    mpq_t value;
    mpq_init(value);
    money_ref_at_multiplier(value, stake, multiplier);
    bool within = money_ref_within_cap(money, stake, value);
    mpq_clear(value);
    return within;
}

void money_ref_winnings(const struct money_ref *money, mpq_ptr amount, mpq_srcptr stake)
{
    if (mpq_sgn(amount) == 0)
        return;
    money_ref_at_multiplier(amount, stake, amount);
    money_ref_gross(money, amount, stake, amount);
    if (money->settlement != MONEY_CARRY)
        money_ref_round(amount, amount, money->unit, money->settlement);
}

void money_ref_win(const struct money_ref *money, struct money_wallet *wallet, mpq_srcptr stake,
                   mpq_srcptr multiplier)
{
    if (mpq_sgn(multiplier) == 0)
        return;
    mpq_t value;
    mpq_init(value);
    money_ref_at_multiplier(value, stake, multiplier);
    money_ref_bank(money, wallet, stake, value);
    mpq_clear(value);
}
