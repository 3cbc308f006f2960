/* Doubles decide how many units to pay. Knowing that, the exact carry follows by multiplication
 * alone, and the long division is left to the fallback. */
#include "engine/money/win.h"

static const uint64_t *share_paid(const struct money_engine *money, struct money_win win,
                                  const uint64_t *of_multiplier)
{
    if (win.source == MONEY_WIN_MULTIPLIER)
        return of_multiplier;
    return win.source == MONEY_WIN_STEPS ? money->step.share.word : money->minimum.share.word;
}

static void add_cap_to_carry(const struct money_engine *money, uint64_t *carry, uint64_t stake)
{
    enum money_cap_basis basis = money->rules.cap_basis;
    unsigned size = money->denominator.size;
    words_add_multiple(carry, money->cap.share.word, size, basis == MONEY_CAP_MULTIPLE ? stake : 1);
    if (basis == MONEY_CAP_PROFIT)
        words_add_multiple(carry, money->denominator.word, size, stake);
}

/* The carry's words wrap on the way, but the result lies below the denominator and so is exact.
 * False, with nothing changed, when a factor does not fit in a word. */
static bool update_carry(const struct money_engine *money, struct money_engine_wallet *wallet,
                         const struct money_units *stake, struct money_win win,
                         const uint64_t *share)
{
    unsigned size = money->denominator.size;
    uint64_t excess = 0;
    uint64_t times = word_multiply_add(&excess, stake->word[0], win.steps, 0);
    if (stake->size > 1 || excess != 0)
        return false;
    if (win.source == MONEY_WIN_CAP)
        add_cap_to_carry(money, wallet->carry, stake->word[0]);
    else
        words_add_multiple(wallet->carry, share_paid(money, win, share), size, times);
    words_subtract_multiple(wallet->carry, money->denominator.word, size, win.paid);
    money_engine_refresh_carry(money, wallet);
    return true;
}

bool money_engine_bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                       struct money_units *paid, const struct money_stake *stake, double multiplier,
                       const uint64_t *share)
{
    struct money_win win = money_estimate_win(money, wallet, stake, multiplier);
    if (win.source == MONEY_WIN_IN_DOUBT)
        return false;
    if (money->rules.settlement == MONEY_CARRY &&
        !update_carry(money, wallet, &stake->units, win, share))
        return false;
    money_units_set(paid, win.paid);
    money_units_add_word(&wallet->balance, win.paid);
    return true;
}
