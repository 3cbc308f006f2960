/* The stakes that a sheet covers. */
#include "lib/par/sheet.h"

/* An amount has at most 77 digits above or below the line. */
#define MAX_EXPONENT 77
#define MAX_STEPS 24
#define STEPS_PER_DECADE 3

static void add_stake(struct par_sheet *sheet, mpq_srcptr stake)
{
    size_t at = 0;
    while (at < sheet->stake_count && mpq_cmp(sheet->stakes[at], stake) < 0)
        at++;
    if (at < sheet->stake_count && mpq_equal(sheet->stakes[at], stake))
        return;
    mpq_init(sheet->stakes[sheet->stake_count]);
    mpq_set(sheet->stakes[sheet->stake_count], stake);
    for (size_t i = sheet->stake_count++; i > at; i--)
        mpq_swap(sheet->stakes[i], sheet->stakes[i - 1]);
}

/* With no maximum, a sheet goes as far as the starting balance, and well past the least stake and
 * any cap that is an amount, so that it shows what the cap does to a large stake. */
static bool is_far_enough(const struct money_ref *money, mpq_srcptr stake)
{
    bool cap_is_amount =
        money->cap_mode != MONEY_CAP_NONE && money->cap_basis != MONEY_CAP_MULTIPLE;
    mpq_t tenth;
    mpq_init(tenth);
    mpq_set_ui(tenth, 1, 10);
    mpq_mul(tenth, tenth, stake);
    bool is_far = mpq_cmp(stake, money->wallet_start) > 0 && mpq_cmp(tenth, money->stakes[0]) > 0 &&
                  (!cap_is_amount || mpq_cmp(tenth, money->cap) > 0);
    mpq_clear(tenth);
    return is_far;
}

/* Goes through 1, 2, 5, 10, 20... cut to the stakes' step, and counts those on offer. Adds every
 * `stride`-th to the sheet, or none for 0. */
static size_t walk_steps(struct par_sheet *sheet, size_t stride)
{
    static const unsigned long digits[STEPS_PER_DECADE] = {1, 2, 5};
    size_t offered = 0;
    mpq_t stake;
    mpq_init(stake);
    for (size_t step = 0; step < 2 * MAX_EXPONENT * STEPS_PER_DECADE; step++) {
        mpz_ui_pow_ui(mpq_numref(stake), 10, step / STEPS_PER_DECADE);
        mpz_mul_ui(mpq_numref(stake), mpq_numref(stake), digits[step % STEPS_PER_DECADE]);
        mpz_ui_pow_ui(mpq_denref(stake), 10, MAX_EXPONENT);
        mpq_canonicalize(stake);
        money_ref_round(stake, stake, sheet->money->stake_step, MONEY_FLOOR);
        if (!money_ref_offers_stake(sheet->money, stake))
            continue;
        if (sheet->money->stakes_have_no_max && is_far_enough(sheet->money, stake))
            break;
        offered++;
        if (stride > 0 && step % stride == 0)
            add_stake(sheet, stake);
    }
    mpq_clear(stake);
    return offered;
}

/* A range too wide for 1, 2, 5 gets powers of ten. */
static void add_round_steps(struct par_sheet *sheet)
{
    size_t steps = walk_steps(sheet, 0);
    size_t decades_apart = 1 + steps / (MAX_STEPS * STEPS_PER_DECADE);
    walk_steps(sheet, steps <= MAX_STEPS ? 1 : decades_apart * STEPS_PER_DECADE);
}

void par_choose_stakes(struct par_sheet *sheet)
{
    const struct money_ref *money = sheet->money;
    if (sheet->request.stake != NULL) {
        add_stake(sheet, sheet->request.stake);
        return;
    }
    mpq_t stake;
    mpq_init(stake);
    for (size_t i = 0; i < money->stake_count; i++) {
        /* The top of a range need not be on its step (D21). */
        money_ref_round(stake, money->stakes[i], money->stake_step, MONEY_FLOOR);
        add_stake(sheet, stake);
    }
    mpq_clear(stake);
    add_stake(sheet, money->default_stake);
    if (money->stakes_are_range)
        add_round_steps(sheet);
    while (!mpq_equal(sheet->stakes[sheet->featured], money->default_stake))
        sheet->featured++;
}
