#include "lib/games/money/telling.h"

#include "lib/io/number.h"

#include <stdlib.h>
#include <string.h>

/* The last few convergents come closest. */
#define KEPT_CONVERGENTS 2
/* The best prize of a 5x5 board then stays under 2^53 units. */
#define TOP_UNITS_WITH_NO_MAX 100000000
#define TOP_UNROUNDED_UNITS (MOST_UNROUNDED_UNITS / 100)
#define LEAST_TOP_OVER_MIN 100

bool aim_rounds_at_ties(const struct money_ref *money)
{
    return money->settlement == MONEY_HALF_UP || money->settlement == MONEY_HALF_EVEN;
}

void aim_set_power_of_two(const struct money_ref *money, mpq_ptr out, unsigned bits)
{
    mpq_mul_2exp(out, money->unit, bits);
}

static void set_multiple(mpq_ptr out, mpq_srcptr amount, unsigned long times)
{
    mpq_set_ui(out, times, 1);
    mpq_mul(out, out, amount);
}

void aim_top_stake(const struct money_ref *money, mpq_ptr out)
{
    mpq_srcptr last = money->stakes[money->stake_count - 1];
    mpq_set(out, last);
    if (!money->stakes_are_range || !(money->stakes_have_no_max || money->balance_shows_carry))
        return;
    mpq_t least;
    mpq_init(least);
    set_multiple(least, money->stakes[0], LEAST_TOP_OVER_MIN);
    set_multiple(out, money->unit,
                 money->stakes_have_no_max ? TOP_UNITS_WITH_NO_MAX : TOP_UNROUNDED_UNITS);
    if (mpq_cmp(out, least) < 0)
        mpq_set(out, least);
    money_ref_round(out, out, money->stake_step, MONEY_FLOOR);
    if (!money->stakes_have_no_max && mpq_cmp(out, last) > 0)
        mpq_set(out, last);
    mpq_clear(least);
}

struct amount aim_stake_within(const struct money_ref *money, mpq_srcptr limit)
{
    size_t at = money->stake_count - 1;
    while (at > 0 && mpq_cmp(money->stakes[at], limit) > 0)
        at--;
    struct amount stake;
    amount_from_mpq(&stake, money->stakes[at]);
    mpq_t on_step;
    mpq_init(on_step);
    money_ref_round(on_step, limit, money->stake_step, MONEY_FLOOR);
    if (money_ref_offers_stake(money, on_step))
        amount_from_mpq(&stake, on_step);
    mpq_clear(on_step);
    return stake;
}

bool aim_stake_at_cap(const struct money_ref *money, mpq_ptr out, mpq_srcptr multiplier)
{
    if (money->cap_mode == MONEY_CAP_NONE || money->cap_basis == MONEY_CAP_MULTIPLE)
        return false;
    mpq_set_ui(out, money->cap_basis == MONEY_CAP_PROFIT, 1);
    mpq_sub(out, multiplier, out);
    if (mpq_sgn(out) <= 0)
        return false;
    mpq_div(out, money->cap, out);
    return true;
}

void aim_stakes_free(struct stakes *stakes)
{
    free(stakes->items);
}

void aim_stakes_add(struct stakes *stakes, mpq_srcptr stake)
{
    struct amount added;
    if (!money_ref_offers_stake(stakes->money, stake) || !amount_from_mpq(&added, stake))
        return;
    for (size_t i = 0; i < stakes->count; i++)
        if (memcmp(&stakes->items[i], &added, sizeof added) == 0)
            return;
    stakes->items =
        memory_reserve(stakes->items, &stakes->capacity, stakes->count + 1, sizeof added);
    stakes->items[stakes->count++] = added;
}

void aim_stakes_add_around(struct stakes *stakes, mpq_srcptr amount)
{
    mpq_t stake;
    mpq_init(stake);
    money_ref_round(stake, amount, stakes->money->stake_step, MONEY_FLOOR);
    aim_stakes_add(stakes, stake);
    mpq_add(stake, stake, stakes->money->stake_step);
    aim_stakes_add(stakes, stake);
    mpq_clear(stake);
}

void aim_stakes_add_named(struct stakes *stakes)
{
    const struct money_ref *money = stakes->money;
    for (size_t i = 0; i < money->stake_count; i++)
        aim_stakes_add(stakes, money->stakes[i]);
    aim_stakes_add(stakes, money->default_stake);
    mpq_t top;
    mpq_init(top);
    aim_top_stake(money, top);
    aim_stakes_add(stakes, top);
    mpq_clear(top);
}

/* A number times each power of ten, from the least stake to the top one. */
static void add_decades(struct stakes *stakes, unsigned number)
{
    mpq_t ten;
    mpq_t stake;
    mpq_t top;
    mpq_inits(ten, stake, top, NULL);
    mpq_set_ui(ten, 10, 1);
    aim_top_stake(stakes->money, top);
    for (mpq_set_ui(stake, number, 1); mpq_cmp(stake, stakes->money->stakes[0]) > 0;)
        mpq_div(stake, stake, ten);
    for (; mpq_cmp(stake, top) <= 0; mpq_mul(stake, stake, ten))
        aim_stakes_add(stakes, stake);
    mpq_clears(ten, stake, top, NULL);
}

void aim_stakes_add_short(struct stakes *stakes, unsigned digits)
{
    unsigned end = 1;
    while (digits--)
        end *= 10;
    for (unsigned number = 1; number < end; number++)
        if (number % 10 != 0)
            add_decades(stakes, number);
}

void aim_stakes_add_round(struct stakes *stakes)
{
    static const unsigned numbers[] = {1, 2, 5, 25};
    aim_stakes_add_named(stakes);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        add_decades(stakes, numbers[i]);
}

void aim_stakes_add_nearly_round(struct stakes *stakes)
{
    static const unsigned numbers[] = {3, 4, 6, 7, 8, 9, 15, 75, 125, 777, 888, 999};
    const struct money_ref *money = stakes->money;
    mpq_t stake;
    mpq_t top;
    mpq_inits(stake, top, NULL);
    for (size_t i = 0, count = stakes->count; i < count; i++) {
        amount_to_mpq(stake, &stakes->items[i]);
        aim_stakes_add_around(stakes, stake);
        mpq_sub(stake, stake, money->stake_step);
        aim_stakes_add(stakes, stake);
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        add_decades(stakes, numbers[i]);
    aim_top_stake(money, top);
    for (mpq_set(stake, money->unit); mpq_cmp(stake, top) < 0; mpq_mul_2exp(stake, stake, 1))
        aim_stakes_add(stakes, stake);
    mpq_clears(stake, top, NULL);
}

/* The least multiple of so many steps that is past the minimum, and the next. */
static void add_multiples(struct stakes *stakes, mpz_srcptr steps)
{
    mpq_t step;
    mpq_t stake;
    mpq_inits(step, stake, NULL);
    mpq_set_z(step, steps);
    mpq_mul(step, step, stakes->money->stake_step);
    money_ref_round(stake, stakes->money->stakes[0], step, MONEY_FLOOR);
    for (int i = 0; i < 2; i++) {
        mpq_add(stake, stake, step);
        aim_stakes_add(stakes, stake);
    }
    mpq_clears(step, stake, NULL);
}

/* n times a ratio is closest to a whole number when n is the denominator of a convergent of its
 * continued fraction, and exactly on one at the last. */
static void add_convergents(struct stakes *stakes, mpq_srcptr ratio)
{
    mpz_t kept[KEPT_CONVERGENTS]; /* the newest first */
    mpz_t top;
    mpz_t bottom;
    mpz_t next;
    mpq_t most;
    mpz_inits(kept[0], kept[1], top, bottom, next, NULL);
    mpq_init(most);
    aim_top_stake(stakes->money, most);
    mpq_div(most, most, stakes->money->stake_step);
    mpz_set_ui(kept[0], 1);
    mpz_set(top, mpq_denref(ratio));
    mpz_fdiv_r(bottom, mpq_numref(ratio), top);
    while (mpz_sgn(bottom) != 0) {
        mpz_fdiv_qr(next, top, top, bottom);
        mpz_swap(top, bottom);
        mpz_mul(next, next, kept[0]);
        mpz_add(next, next, kept[1]);
        if (mpq_cmp_z(most, next) < 0)
            break;
        mpz_swap(kept[1], kept[0]);
        mpz_swap(kept[0], next);
    }
    for (size_t i = 0; i < KEPT_CONVERGENTS && mpz_sgn(kept[i]) > 0; i++)
        add_multiples(stakes, kept[i]);
    mpz_clears(kept[0], kept[1], top, bottom, next, NULL);
    mpq_clear(most);
}

/* The multiplier that is banked, before any clamp. */
static void banked_multiplier(const struct money_ref *money, mpq_ptr out, mpq_srcptr multiplier)
{
    mpq_set(out, multiplier);
    if (money->rounds_multiplier)
        money_ref_round(out, out, money->multiplier_step, money->multiplier_mode);
    if (money->has_min_multiplier && mpq_cmp(out, money->min_multiplier) < 0)
        mpq_set(out, money->min_multiplier);
}

/* What one step of stake returns, in units, or in half units where a tie is the boundary. */
static void return_of_step(const struct money_ref *money, mpq_ptr out, mpq_srcptr multiplier)
{
    banked_multiplier(money, out, multiplier);
    mpq_mul(out, out, money->stake_step);
    mpq_div(out, out, money->unit);
    mpq_mul_2exp(out, out, aim_rounds_at_ties(money));
}

void aim_stakes_add_telling(struct stakes *stakes, mpq_srcptr multiplier)
{
    const struct money_ref *money = stakes->money;
    aim_stakes_add_named(stakes);
    if (!money->stakes_are_range)
        return;
    mpq_t ratio;
    mpq_t stake;
    mpq_inits(ratio, stake, NULL);
    banked_multiplier(money, ratio, multiplier);
    if (aim_stake_at_cap(money, stake, money->cap_mode == MONEY_CAP_CLAMP ? ratio : multiplier))
        aim_stakes_add_around(stakes, stake);
    return_of_step(money, ratio, multiplier);
    add_convergents(stakes, ratio);
    mpq_clears(ratio, stake, NULL);
}

void aim_stakes_add_landings(struct stakes *stakes, struct random *random, mpq_srcptr multiplier,
                             size_t count)
{
    const struct money_ref *money = stakes->money;
    mpq_t period; /* every multiple of this stake lands, or every odd one where ties count */
    mpq_t stake;
    mpq_inits(period, stake, NULL);
    return_of_step(money, stake, multiplier);
    mpq_set_z(period, mpq_denref(stake));
    mpq_mul(period, period, money->stake_step);
    aim_top_stake(money, stake);
    mpq_div(stake, stake, period);
    double room = mpq_get_d(stake);
    uint64_t most = room < 0x1p62 ? (uint64_t)room : UINT64_C(1) << 62;
    for (size_t i = 0; money->stakes_are_range && i < count && i < most; i++) {
        uint64_t times = 1 + (most <= count ? i : random_below(random, most));
        set_multiple(stake, period, times - (aim_rounds_at_ties(money) && times % 2 == 0));
        aim_stakes_add(stakes, stake);
    }
    mpq_clears(period, stake, NULL);
}
