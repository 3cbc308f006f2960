/* The exact fallback: the same decisions as the fast path, on wide integers alone. */
#include "engine/money/money.h"

static void copy_fraction(struct wide_fraction *out, const struct wide_fraction *value)
{
    wide_copy(&out->num, &value->num);
    wide_copy(&out->den, &value->den);
}

static void multiply_by_stake(struct wide_fraction *ratio, const struct money_stake *stake)
{
    struct wide factor;
    money_units_widen(&factor, &stake->units);
    wide_multiply(&ratio->num, &ratio->num, &factor);
}

static void cap_in_units(const struct money_engine *money, struct wide_fraction *cap,
                         const struct money_stake *stake)
{
    copy_fraction(cap, &money->cap.exact);
    if (money->rules.cap_basis == MONEY_CAP_MULTIPLE) {
        multiply_by_stake(cap, stake);
    } else if (money->rules.cap_basis == MONEY_CAP_PROFIT) {
        struct wide addend;
        money_units_widen(&addend, &stake->units);
        wide_multiply(&addend, &addend, &cap->den);
        wide_add(&cap->num, &cap->num, &addend);
    }
}

static bool exceeds(const struct wide_fraction *a, const struct wide_fraction *b)
{
    struct wide first;
    struct wide second;
    wide_multiply(&first, &a->num, &b->den);
    wide_multiply(&second, &b->num, &a->den);
    return wide_compare(&first, &second) > 0;
}

bool money_engine_exact_within_cap(const struct money_engine *money,
                                   const struct money_stake *stake,
                                   const struct wide_fraction *multiplier)
{
    struct wide_fraction value;
    struct wide_fraction cap;
    copy_fraction(&value, multiplier);
    multiply_by_stake(&value, stake);
    cap_in_units(money, &cap, stake);
    return !exceeds(&value, &cap);
}

/* `against_half` compares the fractional part with one half. */
static bool rounds_up(enum money_rounding mode, int against_half, bool floor_is_odd)
{
    if (mode == MONEY_HALF_UP)
        return against_half >= 0;
    return mode == MONEY_HALF_EVEN && (against_half > 0 || (against_half == 0 && floor_is_odd));
}

static void round_to_whole(struct wide_fraction *value, enum money_rounding mode)
{
    struct wide *whole = &value->num;
    struct wide rest;
    wide_divide(whole, &rest, whole, &value->den);
    wide_add(&rest, &rest, &rest);
    bool is_odd = whole->size > 0 && whole->word[0] % 2 == 1;
    if (mode == MONEY_CEILING)
        wide_add_word(whole, whole, rest.size > 0);
    else if (rounds_up(mode, wide_compare(&rest, &value->den), is_odd))
        wide_add_word(whole, whole, 1);
    wide_set(&value->den, 1);
}

static void round_multiplier(const struct money_engine *money, struct wide_fraction *multiplier)
{
    const struct wide_fraction *step = &money->step.exact;
    wide_multiply(&multiplier->num, &multiplier->num, &step->den);
    wide_multiply(&multiplier->den, &multiplier->den, &step->num);
    round_to_whole(multiplier, money->rules.multiplier_mode);
    wide_multiply(&multiplier->num, &multiplier->num, &step->num);
    wide_copy(&multiplier->den, &step->den);
}

void money_engine_exact_payout(const struct money_engine *money, struct wide_fraction *payout,
                               const struct money_stake *stake,
                               const struct wide_fraction *multiplier)
{
    copy_fraction(payout, multiplier);
    if (money->rules.rounds_multiplier)
        round_multiplier(money, payout);
    if (money->rules.has_min_multiplier && exceeds(&money->minimum.exact, payout))
        copy_fraction(payout, &money->minimum.exact);
    multiply_by_stake(payout, stake);
    if (money->rules.cap_mode == MONEY_CAP_CLAMP) {
        struct wide_fraction cap;
        cap_in_units(money, &cap, stake);
        if (exceeds(payout, &cap))
            copy_fraction(payout, &cap);
    }
    if (money->rules.settlement != MONEY_CARRY)
        round_to_whole(payout, money->rules.settlement);
}

/* M10. Loading chose the denominator so that every payout is a whole number over it. */
static void settle_with_carry(const struct money_engine *money, struct money_engine_wallet *wallet,
                              struct wide_fraction *payout)
{
    struct wide sum;
    struct wide carry;
    wide_multiply(&sum, &payout->num, &money->denominator);
    wide_divide(&sum, &carry, &sum, &payout->den);
    WIDE_REQUIRE(carry.size == 0);
    wide_set_words(&carry, wallet->carry, money->denominator.size);
    wide_add(&sum, &sum, &carry);
    wide_divide(&payout->num, &carry, &sum, &money->denominator);
    wide_set(&payout->den, 1);
    money_engine_set_carry(money, wallet, &carry);
}

void money_engine_exact_bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                             struct money_units *paid, const struct money_stake *stake,
                             const struct wide_fraction *multiplier)
{
    struct wide_fraction payout;
    money_engine_exact_payout(money, &payout, stake, multiplier);
    if (money->rules.settlement == MONEY_CARRY)
        settle_with_carry(money, wallet, &payout);
    money_units_from_wide(paid, &payout.num);
    money_units_add(&wallet->balance, paid);
}
