/* The wallet between rounds: reset, restore, and exact fractions of money going out and in. */
#include "engine/money/money.h"

/* An imported balance leaves the top word free for winnings. */
#define IMPORTED_UNITS_WORDS (MONEY_UNITS_WORDS - 1)

void money_engine_set_carry(const struct money_engine *money, struct money_engine_wallet *wallet,
                            const struct wide *numerator)
{
    unsigned size = money->denominator.size;
    //@ assert spelled(numerator) && reaches_top(&numerator->word[0], numerator->size);
    //@ assert spelled(&money->denominator) && numerator->size <= size;
    /*@ loop invariant i <= size;
        loop invariant number(&wallet->carry[0], i) ==
          number{Pre}(&numerator->word[0], \min(i, numerator->size));
        loop assigns i, wallet->carry[0 .. MONEY_CARRY_WORDS - 1];
        loop variant size - i; */
    for (unsigned i = 0; i < size; i++) {
        wallet->carry[i] = i < numerator->size ? numerator->word[i] : 0;
        //@ assert same_number{LoopCurrent, Here}(&wallet->carry[0], &wallet->carry[0], i);
        //@ assert splits(&wallet->carry[0], i) && splits{Pre}(&numerator->word[0], i);
    }
    money_engine_refresh_carry(money, wallet);
    //@ assert carry_spelled(wallet, size);
}

bool money_engine_reset(const struct money_engine *money, struct money_engine_wallet *wallet,
                        const struct amount *balance)
{
    struct money_units units;
    struct wide nothing;
    wide_set(&nothing, 0);
    if (!money_units_count(&units, balance, &money->rules.unit))
        return false;
    wallet->balance = units;
    money_engine_set_carry(money, wallet, &nothing);
    return true;
}

bool money_engine_restore(const struct money_engine *money, struct money_engine_wallet *wallet)
{
    if (money_units_compare(&wallet->balance, &money->restore_below) >= 0)
        return false;
    wallet->balance = money->restore_to;
    return true;
}

static void from_units(const struct money_engine *money, struct wide_fraction *amount)
{
    struct wide_fraction unit;
    money_widen(&unit, &money->rules.unit);
    wide_multiply(&amount->num, &amount->num, &unit.num);
    wide_multiply(&amount->den, &amount->den, &unit.den);
    wide_reduce(amount);
}

void money_engine_amount(const struct money_engine *money, struct wide_fraction *out,
                         const struct money_units *units)
{
    money_units_widen(&out->num, units);
    wide_set(&out->den, 1);
    from_units(money, out);
}

void money_engine_carry(const struct money_engine *money, struct wide_fraction *out,
                        const struct money_engine_wallet *wallet)
{
    wide_set_words(&out->num, wallet->carry, money->denominator.size);
    wide_copy(&out->den, &money->denominator);
    from_units(money, out);
}

void money_engine_shown_balance(const struct money_engine *money, struct wide_fraction *out,
                                const struct money_engine_wallet *wallet)
{
    if (!money->rules.balance_shows_carry) {
        money_engine_amount(money, out, &wallet->balance);
        return;
    }
    struct wide carry;
    wide_set_words(&carry, wallet->carry, money->denominator.size);
    money_units_widen(&out->num, &wallet->balance);
    wide_multiply(&out->num, &out->num, &money->denominator);
    wide_add(&out->num, &out->num, &carry);
    wide_copy(&out->den, &money->denominator);
    from_units(money, out);
}

/* In lowest terms. False for terms that no wallet could have exported. */
static bool to_units(const struct money_engine *money, struct wide_fraction *out,
                     const struct wide_fraction *amount)
{
    unsigned most = WIDE_WORDS - AMOUNT_WORDS;
    if (amount->num.size > most || amount->den.size > most || amount->den.size == 0)
        return false;
    wide_copy(&out->num, &amount->num);
    wide_copy(&out->den, &amount->den);
    money_divide_by_unit(out, &money->rules.unit);
    wide_reduce(out);
    return true;
}

bool money_engine_import(const struct money_engine *money, struct money_engine_wallet *wallet,
                         const struct wide_fraction *balance, const struct wide_fraction *carry)
{
    struct wide_fraction whole;
    struct wide_fraction part;
    struct wide numerator;
    struct wide rest;
    if (!to_units(money, &whole, balance) || whole.den.size != 1 || whole.den.word[0] != 1 ||
        whole.num.size > IMPORTED_UNITS_WORDS)
        return false;
    if (!to_units(money, &part, carry) || wide_compare(&part.num, &part.den) >= 0)
        return false;
    wide_divide(&numerator, &rest, &money->denominator, &part.den);
    if (rest.size != 0)
        return false;
    wide_multiply(&numerator, &numerator, &part.num);
    money_units_from_wide(&wallet->balance, &whole.num);
    money_engine_set_carry(money, wallet, &numerator);
    return true;
}
