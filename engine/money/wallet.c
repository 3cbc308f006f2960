/* The wallet between rounds: reset, restore, and exact fractions of money going out and in. */
#include "engine/money/fraction.h"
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

/*@ requires \valid_read(money) && is_positive_amount(&money->rules.unit);
    requires \valid(amount) && fraction_ok(amount);
    assigns amount->num, amount->den;
    ensures multiplies: fraction_ok(amount) &&
      fraction_of(amount) == \old(times(fraction_of(amount), amount_of(&money->rules.unit))); */
static void from_units(const struct money_engine *money, struct wide_fraction *amount)
{
    /*@ assert fraction_times_fraction(wide_of(&amount->num), wide_of(&amount->den),
          from_words(&money->rules.unit.num[0]), from_words(&money->rules.unit.den[0])); */
    struct wide_fraction unit;
    money_widen(&unit, &money->rules.unit);
    wide_multiply(&amount->num, &amount->num, &unit.num);
    wide_multiply(&amount->den, &amount->den, &unit.den);
    wide_reduce(amount);
}

/*@ requires \valid_read(amount);
    assigns \nothing;
    ensures is_one: \result != 0 ==> from_words(&amount->num[0]) == 1 && from_words(&amount->den[0]) == 1; */
static bool is_one(const struct amount *amount)
{
    const uint64_t *num = amount->num;
    const uint64_t *den = amount->den;
    return num[0] == 1 && den[0] == 1 && (num[1] | num[2] | num[3] | den[1] | den[2] | den[3]) == 0;
}

void money_engine_amount(const struct money_engine *money, struct wide_fraction *out,
                         const struct money_units *units)
{
    money_units_widen(&out->num, units);
    wide_set(&out->den, 1);
    //@ assert is_whole_number(wide_of(&out->num)) && same_amount{Pre, Here}(&money->rules.unit);
    //@ assert counts_itself(wide_of(&out->num));
    if (!is_one(&money->rules.unit))
        from_units(money, out);
}

/*@ requires \valid_read(money) && has_denominator(money) && \valid_read(wallet);
    requires \valid(out) && \separated(out, money) && \separated(out, wallet);
    assigns out->num, out->den;
    exits \false;
    ensures fraction_ok(out) && fraction_of(out) == \old(carry_of(money, wallet)); */
static void carry_in_units(const struct money_engine *money, struct wide_fraction *out,
                           const struct money_engine_wallet *wallet)
{
    //@ assert carry_spelled(wallet, money->denominator.size);
    wide_set_words(&out->num, wallet->carry, money->denominator.size);
    wide_copy(&out->den, &money->denominator);
}

void money_engine_carry(const struct money_engine *money, struct wide_fraction *out,
                        const struct money_engine_wallet *wallet)
{
    carry_in_units(money, out, wallet);
    //@ assert same_amount{Pre, Here}(&money->rules.unit);
    from_units(money, out);
}

void money_engine_shown_balance(const struct money_engine *money, struct wide_fraction *out,
                                const struct money_engine_wallet *wallet)
{
    if (!money->rules.balance_shows_carry) {
        money_engine_amount(money, out, &wallet->balance);
        return;
    }
    carry_in_units(money, out, wallet);
    fraction_add(out, &wallet->balance);
    //@ assert same_amount{Pre, Here}(&money->rules.unit);
    from_units(money, out);
}

/* In lowest terms. False for terms that no wallet could have exported. */
/*@ requires \valid_read(money) && is_positive_amount(&money->rules.unit);
    requires wide_ok(&amount->num) && wide_ok(&amount->den);
    requires \valid(out) && \separated(out, amount) && \separated(out, money);
    assigns out->num, out->den;
    exits \false;
    ensures divides: \result != 0 ==> fraction_ok(out) &&
      fraction_of(out) == \old(over(fraction_of(amount), amount_of(&money->rules.unit))); */
static bool to_units(const struct money_engine *money, struct wide_fraction *out,
                     const struct wide_fraction *amount)
{
    unsigned most = WIDE_WORDS - AMOUNT_WORDS;
    if (amount->num.size > most || amount->den.size > most || amount->den.size == 0)
        return false;
    /*@ assert fraction_over_fraction(wide_of(&amount->num), wide_of(&amount->den),
          from_words(&money->rules.unit.num[0]), from_words(&money->rules.unit.den[0])); */
    wide_copy(&out->num, &amount->num);
    wide_copy(&out->den, &amount->den);
    //@ assert same_amount{Pre, Here}(&money->rules.unit);
    money_divide_by_unit(out, &money->rules.unit);
    wide_reduce(out);
    return true;
}

/*@ requires \valid_read(money) && is_positive_amount(&money->rules.unit);
    requires wide_ok(&balance->num) && wide_ok(&balance->den) && \valid(out);
    assigns *out;
    exits \false;
    ensures reads: \result != 0 ==> units_ok(out) &&
      units_of(out) == \old(over(fraction_of(balance), amount_of(&money->rules.unit))); */
static bool read_balance(const struct money_engine *money, struct money_units *out,
                         const struct wide_fraction *balance)
{
    struct wide_fraction whole;
    if (!to_units(money, &whole, balance) || whole.den.size != 1 || whole.den.word[0] != 1 ||
        whole.num.size > IMPORTED_UNITS_WORDS)
        return false;
    //@ assert spelled(&whole.den) && splits(&whole.den.word[0], 0) && spelled(&whole.num);
    //@ assert is_whole_number(wide_of(&whole.num));
    money_units_from_wide(out, &whole.num);
    return true;
}

/* The numerator of a part of one unit, over the common denominator. */
/*@ requires wide_ok(denominator) && wide_of(denominator) > 0 && fraction_ok(part);
    requires \valid(out) && \separated(out, part) && \separated(out, denominator);
    assigns *out;
    ensures reads: \result != 0 ==> \let d = \old(wide_of(denominator));
      wide_ok(out) && wide_of(out) < d && over(wide_of(out), d) == \old(fraction_of(part)) < 1; */
static bool read_carry(struct wide *out, const struct wide_fraction *part,
                       const struct wide *denominator)
{
    if (wide_compare(&part->num, &part->den) >= 0)
        return false;
    struct wide rest;
    wide_divide(out, &rest, denominator, &part->den);
    if (rest.size != 0)
        return false;
    /*@ assert \let a = \at(wide_of(&part->num), Pre); \let b = \at(wide_of(&part->den), Pre);
          \let q = wide_of(out); cancels(a, b, q) && cross_multiplies(1, 1, a, b) &&
          cross_multiplies(1, 1, product(a, q), product(b, q)); */
    wide_multiply(out, out, &part->num);
    return true;
}

bool money_engine_import(const struct money_engine *money, struct money_engine_wallet *wallet,
                         const struct wide_fraction *balance, const struct wide_fraction *carry)
{
    struct money_units units;
    struct wide_fraction part;
    struct wide numerator;
    if (!read_balance(money, &units, balance))
        return false;
    //@ assert same_amount{Pre, Here}(&money->rules.unit);
    if (!to_units(money, &part, carry) || !read_carry(&numerator, &part, &money->denominator))
        return false;
    money_engine_set_carry(money, wallet, &numerator);
    wallet->balance = units;
    return true;
}
