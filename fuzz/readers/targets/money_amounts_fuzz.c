/* The engine's money below any game, against GMP: amounts with any pattern of empty words, stakes
 * in any order, and the distance from a threshold at which doubles begin to decide. */
#include "engine/money/money.h"
#include "engine/wide/word.h"
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/number.h"

#include <math.h>
#include <stdlib.h>

const struct fuzz_limits fuzz_limits = {.max_length = TAPE_RECORD};

/* docs/engine.md gives the bound: 2^-48, or this many steps of 2^-52. */
#define BOUND_IN_STEPS 16
#define AMOUNTS_AN_INPUT 8
#define STEP 0x1p-52

static void any_term(uint64_t *words, struct random *random)
{
    const uint64_t half = UINT64_C(1) << WORD_HALF_BITS;
    const uint64_t edges[] = {0, 1, 1, 1, 2, 3, 6, half - 1, half, half + 1, UINT64_MAX};
    uint64_t filled = random_one_in(random, 2) ? 1
                      : random_one_in(random, 2)
                          ? 1 | word_bit(1 + (unsigned)random_below(random, AMOUNT_WORDS - 1))
                          : random_next(random);
    for (size_t i = 0; i < AMOUNT_WORDS; i++)
        words[i] = filled >> i & 1 ? RANDOM_PICK(random, edges) : 0;
}

static bool any_amount(struct amount *amount, mpq_ptr exact, struct random *random)
{
    any_term(amount->num, random);
    any_term(amount->den, random);
    integer_from_words(mpq_numref(exact), amount->num, AMOUNT_WORDS);
    integer_from_words(mpq_denref(exact), amount->den, AMOUNT_WORDS);
    bool is_positive = mpz_sgn(mpq_numref(exact)) && mpz_sgn(mpq_denref(exact));
    match_require(money_is_positive(amount) == is_positive, "an amount is above 0");
    return is_positive;
}

static void check_count(struct random *random)
{
    struct amount amount;
    struct amount unit;
    struct money_units units;
    mpq_t exact;
    mpq_t exact_unit;
    mpz_t seen;
    mpq_inits(exact, exact_unit, NULL);
    mpz_init(seen);
    any_amount(&amount, exact, random);
    while (!any_amount(&unit, exact_unit, random))
        continue;
    bool is_whole = money_units_count(&units, &amount, &unit);
    mpz_ptr num = mpq_numref(exact);
    mpz_ptr den = mpq_denref(exact);
    mpz_mul(num, num, mpq_denref(exact_unit));
    mpz_mul(den, den, mpq_numref(exact_unit));
    match_require(is_whole == (mpz_sgn(den) && mpz_divisible_p(num, den)), "whole units");
    if (mpz_sgn(den)) {
        mpz_fdiv_q(num, num, den);
        integer_from_words(seen, units.word, units.size);
        match_require(mpz_cmp(seen, num) == 0 && units.size == mpz_size(num), "a count of units");
    }
    mpq_clears(exact, exact_unit, NULL);
    mpz_clear(seen);
}

static void any_units(struct money_units *units, mpz_ptr exact, struct random *random)
{
    uint64_t words[AMOUNT_WORDS];
    struct wide wide;
    any_term(words, random);
    wide_set_words(&wide, words, AMOUNT_WORDS);
    money_units_from_wide(units, &wide);
    integer_from_words(exact, words, AMOUNT_WORDS);
}

/* A balance grows by a word, and is written out as money. */
static void check_balance(struct random *random)
{
    static struct money_engine money;
    struct money_units units;
    struct wide_fraction amount;
    uint64_t added[AMOUNT_WORDS];
    mpq_t exact;
    mpq_t seen;
    mpq_inits(exact, seen, NULL);
    while (!any_amount(&money.rules.unit, seen, random))
        continue;
    mpq_canonicalize(seen);
    any_units(&units, mpq_numref(exact), random);
    any_term(added, random);
    money_units_add_word(&units, added[0]);
    mpz_add_ui(mpq_numref(exact), mpq_numref(exact), added[0]);
    mpq_mul(exact, exact, seen);
    money_engine_amount(&money, &amount, &units);
    integer_from_words(mpq_numref(seen), amount.num.word, amount.num.size);
    integer_from_words(mpq_denref(seen), amount.den.word, amount.den.size);
    match_require(mpq_equal(seen, exact), "units are written as money, in lowest terms");
    mpq_clears(exact, seen, NULL);
}

/* A program that embeds the engine need not sort its stakes. */
static void check_highest_multiplier(struct random *random)
{
    static struct money_engine money;
    static struct money_rules rules;
    const enum money_cap_basis bases[] = {MONEY_CAP_MULTIPLE, MONEY_CAP_PAYOUT, MONEY_CAP_PROFIT};
    uint64_t cap = 1 + random_below(random, 1000);
    uint64_t least = UINT64_MAX;
    rules.unit = rules.wallet_start = rules.restore_to = rules.restore_below =
        amount_from_ratio(1, 1);
    rules.cap_mode = MONEY_CAP_CLOSE;
    rules.cap_basis = RANDOM_PICK(random, bases);
    rules.cap = amount_from_ratio(cap, 1);
    rules.stake_count = random_one_in(random, 16) ? MONEY_MAX_STAKES : 1 + random_below(random, 4);
    for (size_t i = 0; i < rules.stake_count; i++) {
        uint64_t stake = 1 + random_below(random, 9);
        rules.stakes[i] = amount_from_ratio(stake, 1);
        least = stake < least ? stake : least;
    }
    match_require(money_engine_load(&money, &rules) == NULL, "stakes load in any order");
    struct wide_fraction highest;
    money_engine_cap_multiplier(&money, &highest);
    uint64_t most = rules.cap_basis == MONEY_CAP_MULTIPLE ? cap * least
                    : rules.cap_basis == MONEY_CAP_PROFIT ? cap + least
                                                          : cap;
    match_require(highest.num.word[0] * least == most * highest.den.word[0],
                  "the least stake has the highest multiplier under the cap");
}

/* Within a step of the bound itself, either answer will do. */
static void check_doubt(struct random *random)
{
    double whole = (double)random_below(random, UINT64_C(1) << random_below(random, 40));
    int64_t steps = random_between(random, -40, 40);
    double value = whole + (whole + 1) * (double)steps * STEP;
    if (llabs(llabs(steps) - BOUND_IN_STEPS) <= 1 || value < 0)
        return;
    bool is_clear = llabs(steps) > BOUND_IN_STEPS;
    enum money_side side = steps < 0 ? MONEY_BELOW : MONEY_ABOVE;
    match_require(money_estimate_compare((whole + 1) * (1 + (double)steps * STEP), whole + 1) ==
                      (is_clear ? side : MONEY_IN_DOUBT),
                  "doubles compare just what lies beyond the error bound");
    uint64_t below = 0;
    match_require(money_estimate_floor(&below, value) == is_clear &&
                      (!is_clear || (double)below == floor(value)),
                  "doubles round just what lies beyond the error bound");
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct tape tape = {.data = data, .size = size};
    tape_next(&tape);
    struct random random = {tape_below(&tape, UINT64_MAX)};
    for (unsigned i = 0; i < AMOUNTS_AN_INPUT; i++) {
        check_count(&random);
        check_balance(&random);
    }
    check_highest_multiplier(&random);
    check_doubt(&random);
    return 0;
}
