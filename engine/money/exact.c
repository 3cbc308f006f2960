/* The exact fallback: the same decisions as the fast path, on wide integers alone. */
#include "engine/money/fraction.h"
#include "engine/money/money.h"

/*@ predicate same_terms{K, L}(struct money_engine *money, struct money_units *stake) =
      exact_terms_ok{L}(money) && units_ok{L}(stake) && units_of{K}(stake) == units_of{L}(stake) &&
      \at(fraction_of(&money->cap.exact), K) == \at(fraction_of(&money->cap.exact), L) &&
      \at(fraction_of(&money->minimum.exact), K) == \at(fraction_of(&money->minimum.exact), L);
*/

/*@ requires exact_terms_ok(money) && money->rules.cap_mode != MONEY_CAP_NONE && units_ok(stake);
    requires \valid(cap) && \separated(cap, money) && \separated(cap, stake);
    assigns cap->num, cap->den;
    exits \false;
    ensures D10_D25_cap: fraction_ok(cap) && fraction_of(cap) == \old(cap_on(money, units_of(stake)));
    ensures size: fraction_size(cap) <= 2 * MONEY_UNITS_WORDS + 1; */
static void cap_in_units(const struct money_engine *money, struct wide_fraction *cap,
                         const struct money_units *stake)
{
    enum money_cap_basis basis = money->rules.cap_basis;
    fraction_copy(cap, &money->cap.exact);
    if (basis == MONEY_CAP_MULTIPLE)
        fraction_multiply(cap, stake);
    else if (basis == MONEY_CAP_PROFIT)
        fraction_add(cap, stake);
}

/*@ requires exact_terms_ok(money) && money->rules.cap_mode != MONEY_CAP_NONE && units_ok(stake);
    requires \valid(value) && \separated(value, money) && \separated(value, stake);
    requires fraction_ok(value) && fraction_size(value) <= 4 * MONEY_UNITS_WORDS + 1;
    assigns value->num, value->den;
    exits \false;
    ensures M7_exceeds: \result != 0 <==> \old(fraction_of(value) > cap_on(money, units_of(stake)));
    ensures D10_clamps: fraction_ok(value) &&
      fraction_of(value) == \old(\result != 0 ? cap_on(money, units_of(stake)) : fraction_of(value));
    ensures size: fraction_size(value) <= 4 * MONEY_UNITS_WORDS + 1; */
static bool lower_to_cap(const struct money_engine *money, struct wide_fraction *value,
                         const struct money_units *stake)
{
    struct wide_fraction cap;
    cap_in_units(money, &cap, stake);
    if (!fraction_exceeds(value, &cap))
        return false;
    fraction_copy(value, &cap);
    return true;
}

bool money_engine_exact_within_cap(const struct money_engine *money,
                                   const struct money_stake *stake,
                                   const struct wide_fraction *multiplier)
{
    struct wide_fraction cap;
    struct wide_fraction value;
    cap_in_units(money, &cap, &stake->units);
    fraction_copy(&value, multiplier);
    fraction_multiply(&value, &stake->units);
    return !fraction_exceeds(&value, &cap);
}

/*@ requires exact_terms_ok(money) && fraction_ok(multiplier) && is_short(multiplier);
    requires \valid(out) && \separated(out, money) && \separated(out, multiplier);
    assigns out->num, out->den;
    exits \false;
    ensures D11_steps: fraction_ok(out) &&
      fraction_of(out) == \old(stepped(money, fraction_of(multiplier)));
    ensures size: fraction_size(out) <= 3 * MONEY_UNITS_WORDS + 1; */
static void round_multiplier(const struct money_engine *money, struct wide_fraction *out,
                             const struct wide_fraction *multiplier)
{
    fraction_copy(out, multiplier);
    if (money->rules.rounds_multiplier)
        fraction_round_to_step(out, &money->step.exact, money->rules.multiplier_mode);
}

/* Turns a multiplier into a return. */
/*@ requires exact_terms_ok(money) && units_ok(stake);
    requires \valid(value) && \separated(value, money) && \separated(value, stake);
    requires fraction_ok(value) && fraction_size(value) <= 3 * MONEY_UNITS_WORDS + 1;
    assigns value->num, value->den;
    exits \false;
    ensures D24_raises: fraction_ok(value) && fraction_of(value) ==
      \old(raised(money, units_of(stake), times(fraction_of(value), units_of(stake))));
    ensures size: fraction_size(value) <= 4 * MONEY_UNITS_WORDS + 1; */
static void apply_to_stake(const struct money_engine *money, struct wide_fraction *value,
                           const struct money_units *stake)
{
    //@ assert keeps_order(fraction_of(value), fraction_of(&money->minimum.exact), units_of(stake));
    if (money->rules.has_min_multiplier && fraction_exceeds(&money->minimum.exact, value))
        fraction_copy(value, &money->minimum.exact);
    fraction_multiply(value, stake);
}

/*@ requires exact_terms_ok(money) && units_ok(stake);
    requires fraction_ok(multiplier) && is_short(multiplier) && \valid(gross);
    requires \separated(gross, money) && \separated(gross, stake) && \separated(gross, multiplier);
    assigns gross->num, gross->den;
    exits \false;
    ensures M10_gross: fraction_ok(gross) &&
      fraction_of(gross) == \old(gross_of(money, units_of(stake), fraction_of(multiplier)));
    ensures size: fraction_size(gross) <= 4 * MONEY_UNITS_WORDS + 1; */
static void gross_return(const struct money_engine *money, struct wide_fraction *gross,
                         const struct money_units *stake, const struct wide_fraction *multiplier)
{
    round_multiplier(money, gross, multiplier);
    //@ assert same_terms{Pre, Here}(money, stake);
    apply_to_stake(money, gross, stake);
    //@ assert same_terms{Pre, Here}(money, stake);
    if (money->rules.cap_mode == MONEY_CAP_CLAMP)
        lower_to_cap(money, gross, stake);
}

void money_engine_exact_payout(const struct money_engine *money, struct wide_fraction *payout,
                               const struct money_stake *stake,
                               const struct wide_fraction *multiplier)
{
    enum money_rounding settlement = money->rules.settlement;
    gross_return(money, payout, &stake->units, multiplier);
    if (settlement != MONEY_CARRY)
        fraction_round(payout, settlement);
}

/* Loading chose the denominator so that every payout is a whole number over it. */
/*@ requires wide_ok(denominator) && wide_of(denominator) > 0 && fraction_ok(payout);
    requires \valid(out) && \separated(out, payout) && \separated(out, denominator);
    assigns *out;
    ensures rescales: wide_ok(out) &&
      over(wide_of(out), \old(wide_of(denominator))) == \old(fraction_of(payout)); */
static void over_denominator(struct wide *out, const struct wide_fraction *payout,
                             const struct wide *denominator)
{
    struct wide rest;
    wide_multiply(out, &payout->num, denominator);
    wide_divide(out, &rest, out, &payout->den);
    WIDE_REQUIRE(rest.size == 0);
    /*@ assert same_fraction(\at(wide_of(&payout->num), Pre), \at(wide_of(&payout->den), Pre),
                             wide_of(out), \at(wide_of(denominator), Pre)); */
}

/* Leaves the whole part of `whole` / denominator + the carry in `whole`, and the rest in `rest`. */
/*@ requires \valid_read(money) && has_denominator(money) && \valid_read(wallet);
    requires \valid(whole) && wide_ok(whole) && \valid(rest) && \separated(whole, rest, money, wallet);
    assigns *whole, *rest;
    ensures wide_ok(whole) && wide_ok(rest) && wide_of(rest) < \old(wide_of(&money->denominator));
    ensures M10_splits: \let d = \old(wide_of(&money->denominator));
      \let total = \old(over(wide_of(whole), d) + carry_of(money, wallet));
      wide_of(whole) == \floor(total) && over(wide_of(rest), d) == total - wide_of(whole); */
static void split_with_carry(const struct money_engine *money,
                             const struct money_engine_wallet *wallet, struct wide *whole,
                             struct wide *rest)
{
    const struct wide *denominator = &money->denominator;
    //@ assert carry_spelled(wallet, denominator->size);
    /*@ assert adds_numerators(wide_of(whole), carry_below(wallet, denominator->size),
                               wide_of(denominator)); */
    wide_set_words(rest, wallet->carry, denominator->size);
    wide_add(whole, whole, rest);
    wide_divide(whole, rest, whole, denominator);
    /*@ assert has_parts(\at(wide_of(whole) + carry_below(wallet, money->denominator.size), Pre),
                         wide_of{Pre}(denominator), wide_of(whole), wide_of(rest)); */
}

/*@ requires \valid_read(money) && has_denominator(money) && fraction_ok(payout);
    requires \valid(wallet) && \valid(paid) && \separated(wallet, paid, money);
    assigns *paid, wallet->carry[0 .. MONEY_CARRY_WORDS - 1], wallet->carry_estimate;
    ensures units_ok(paid) && carry_is_estimated(money, wallet);
    ensures M10_carries: \let total = \old(fraction_of(payout) + carry_of(money, wallet));
      units_of(paid) == \floor(total) && carry_of(money, wallet) == total - units_of(paid); */
static void settle_with_carry(const struct money_engine *money, struct money_engine_wallet *wallet,
                              struct money_units *paid, const struct wide_fraction *payout)
{
    struct wide whole;
    struct wide rest;
    over_denominator(&whole, payout, &money->denominator);
    split_with_carry(money, wallet, &whole, &rest);
    money_units_from_wide(paid, &whole);
    money_engine_set_carry(money, wallet, &rest);
}

void money_engine_exact_bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                             struct money_units *paid, const struct money_stake *stake,
                             const struct wide_fraction *multiplier)
{
    struct wide_fraction payout;
    money_engine_exact_payout(money, &payout, stake, multiplier);
    if (money->rules.settlement == MONEY_CARRY)
        settle_with_carry(money, wallet, paid, &payout);
    else
        money_units_from_wide(paid, &payout.num);
    //@ assert is_floor(MONEY_CARRY);
    //@ ghost Settled:;
    money_units_add(&wallet->balance, paid);
    //@ assert carry_of(money, wallet) == carry_of{Settled}(money, wallet);
}
