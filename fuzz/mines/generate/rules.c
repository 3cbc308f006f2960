/* Generated rules: money and payout, from everyday values to the limits of the format. */
#include "fuzz/mines/generate/generate.h"
#include "lib/games/mines/rules_file.h"
#include "lib/io/memory.h"

#include <string.h>

/* The wallet holds this many of the highest stake, unless it is poor. */
#define RICH_IN_STAKES 64
/* One over this, as an RTP or a step, lets a stake of two words win a sum that doubles can count. */
#define TINY (UINT64_C(1) << 30)

static void any_integer(mpz_ptr out, struct random *random, unsigned bits)
{
    uint64_t words[AMOUNT_WORDS];
    for (size_t i = 0; i < AMOUNT_WORDS; i++)
        words[i] = random_one_in(random, 4) ? UINT64_MAX : random_next(random);
    integer_from_words(out, words, AMOUNT_WORDS);
    mpz_fdiv_r_2exp(out, out, bits);
    mpz_setbit(out, bits - 1);
}

struct amount mines_long_ratio(struct random *random, struct mines_ratio ratio, unsigned bits)
{
    struct amount amount = amount_from_ratio(ratio.num, ratio.den);
    mpq_t number;
    mpq_init(number);
    any_integer(mpq_numref(number), random, bits);
    any_integer(mpq_denref(number), random, bits);
    mpz_mul_ui(mpq_numref(number), mpq_numref(number), ratio.num);
    mpz_mul_ui(mpq_denref(number), mpq_denref(number), ratio.den);
    mpq_canonicalize(number);
    amount_from_mpq(&amount, number);
    mpq_clear(number);
    return amount;
}

struct amount mines_any_ratio(struct tape *tape, const struct mines_ratio *usual, size_t count)
{
    static const unsigned lengths[] = {4, 10, 31, 33, 54, 65, 130, MINES_LONGEST_TERMS};
    struct mines_ratio ratio = usual[tape_below(tape, count)];
    struct random random = {tape_byte(tape)};
    if (!tape_one_in(tape, 6))
        return amount_from_ratio(ratio.num, ratio.den);
    return mines_long_ratio(&random, ratio, lengths[random.state % COUNT_OF(lengths)]);
}

/* Leaves `out` alone, and returns false, when the product does not fit the format. */
static bool set_units(struct amount *out, const struct mines_rules *rules, mpz_srcptr units)
{
    struct amount amount;
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, &rules->money.unit);
    mpz_mul(mpq_numref(number), mpq_numref(number), units);
    mpq_canonicalize(number);
    bool fits = amount_from_mpq(&amount, number);
    mpq_clear(number);
    if (fits)
        *out = amount;
    return fits;
}

struct amount mines_plus_units(const struct mines_rules *rules, struct amount amount, long units)
{
    mpq_t sum;
    mpq_t unit;
    mpq_inits(sum, unit, NULL);
    amount_to_mpq(unit, &rules->money.unit);
    amount_to_mpq(sum, &amount);
    mpq_div(sum, sum, unit);
    if (units < 0)
        mpz_sub_ui(mpq_numref(sum), mpq_numref(sum), (unsigned long)-units);
    else
        mpz_add_ui(mpq_numref(sum), mpq_numref(sum), (unsigned long)units);
    if (number_is_whole(sum))
        set_units(&amount, rules, mpq_numref(sum));
    mpq_clears(sum, unit, NULL);
    return amount;
}

/* Leaves the highest stake, in units, in `units`. */
static void choose_stakes(struct mines_rules *rules, struct tape *tape, mpz_ptr units)
{
    static const unsigned lengths[] = {1, 2, 4, 5, 7, 7, 10, 10, 14, 20, 32, 44, 53, 64, 65, 190};
    unsigned bits = TAPE_PICK(tape, lengths);
    size_t count = 1 + tape_below(tape, 4);
    struct random random = tape_random(tape);
    any_integer(units, &random, bits);
    if (!set_units(&rules->money.stakes[0], rules, units)) {
        mpz_set_ui(units, 1);
        rules->money.stakes[0] = rules->money.unit;
    }
    rules->money.stakes_are_range = tape_one_in(tape, 3);
    rules->money.stake_count = rules->money.stakes_are_range ? 2 : count;
    for (size_t i = 1; i < rules->money.stake_count; i++) {
        mpz_mul_ui(units, units, 2 + random_below(&random, 4));
        if (!set_units(&rules->money.stakes[i], rules, units)) {
            rules->money.stakes_are_range = false;
            rules->money.stake_count = i;
        }
    }
    rules->money.default_stake = rules->money.stakes[0];
}

static void choose_wallet(struct mines_rules *rules, struct tape *tape, mpz_ptr top_stake)
{
    bool poor = tape_one_in(tape, 8);
    bool fractional_limit = tape_one_in(tape, 4);
    rules->money.restore_below = rules->money.stakes[0];
    rules->money.wallet_start = rules->money.restore_to =
        rules->money.stakes[rules->money.stake_count - 1];
    mpz_mul_ui(top_stake, top_stake, RICH_IN_STAKES);
    set_units(&rules->money.restore_to, rules, top_stake);
    if (!poor)
        rules->money.wallet_start = rules->money.restore_to;
    if (fractional_limit)
        rules->money.restore_below = amount_from_ratio(1 + 2 * tape_below(tape, 16), 2);
}

void mines_generate_money(struct mines_rules *rules, struct tape *tape)
{
    static const struct mines_ratio units[] = {{1, 1},         {1, 1}, {1, 1}, {1, 100},
                                               {1, 100000000}, {1, 4}, {5, 1}, {2, 3}};
    mpz_t top_stake;
    mpz_init(top_stake);
    tape_next(tape);
    rules->money.unit = mines_any_ratio(tape, units, COUNT_OF(units));
    choose_stakes(rules, tape, top_stake);
    choose_wallet(rules, tape, top_stake);
    mpz_clear(top_stake);
}

static void choose_cap(struct mines_rules *rules, struct tape *tape)
{
    static const struct mines_ratio caps[] = {{1000, 1}, {100, 1}, {10, 1}, {5, 1},
                                              {7, 3},    {3, 2},   {1, 1},  {9, 10}};
    rules->money.cap_mode = (enum money_cap_mode)tape_below(tape, MONEY_CAP_CLAMP + 1);
    rules->money.cap = mines_any_ratio(tape, caps, COUNT_OF(caps));
    if (!tape_one_in(tape, 3))
        return;
    struct amount payout;
    mpq_t cap;
    mpq_t stake;
    mpq_inits(cap, stake, NULL);
    amount_to_mpq(cap, &rules->money.cap);
    amount_to_mpq(stake, &rules->money.stakes[rules->money.stake_count - 1]);
    mpq_mul(cap, cap, stake);
    rules->money.cap_basis = MONEY_CAP_PAYOUT;
    if (amount_from_mpq(&payout, cap))
        rules->money.cap = payout;
    mpq_clears(cap, stake, NULL);
}

void mines_generate_payout(struct mines_rules *rules, struct tape *tape)
{
    static const enum money_rounding settlements[] = {MONEY_CARRY, MONEY_CARRY,   MONEY_CARRY,
                                                      MONEY_FLOOR, MONEY_HALF_UP, MONEY_HALF_EVEN};
    static const struct mines_ratio rtps[] = {{97, 100}, {97, 100}, {99, 100}, {999, 1000},
                                              {1, 1},    {2, 3},    {3, 2},    {1, TINY}};
    static const struct mines_ratio steps[] = {{1, 100}, {1, 10000}, {1, 8},   {1, 3},
                                               {1, 1},   {5, 2},     {1, TINY}};
    tape_next(tape);
    rules->money.settlement = TAPE_PICK(tape, settlements);
    rules->rtp = mines_any_ratio(tape, rtps, COUNT_OF(rtps));
    choose_cap(rules, tape);
    rules->money.rounds_multiplier = tape_one_in(tape, 3);
    if (rules->money.rounds_multiplier) {
        rules->money.multiplier_mode = (enum money_rounding)(MONEY_FLOOR + tape_below(tape, 3));
        rules->money.multiplier_step = mines_any_ratio(tape, steps, COUNT_OF(steps));
    }
}

static struct mines_rules *generate(struct tape *tape, struct mines_goal *goal, bool has_house)
{
    static const char name[] = "Generated rules";
    struct mines_rules *rules = memory_zeroed(1, sizeof *rules);
    memcpy(rules->name, name, sizeof name);
    rules->rtp = amount_from_ratio(1, 1);
    rules->money.multiplier_step = rules->money.stake_step = rules->money.min_multiplier =
        amount_from_ratio(0, 1);
    mines_generate_money(rules, tape);
    if (tape_one_in(tape, 10)) {
        mines_generate_thousand(rules, tape, goal);
        goal->stake = mines_any_stake(rules, tape_byte(tape));
        for (unsigned unread = has_house ? 3 : 2; unread > 0; unread--)
            tape_next(tape);
        return rules;
    }
    mines_generate_board(rules, tape);
    mines_generate_payout(rules, tape);
    if (has_house)
        mines_generate_house(rules, tape);
    mines_generate_aim(rules, tape, goal);
    if (money_minimum_exceeds_cap(&rules->money)) {
        rules->money.has_min_multiplier = rules->money.cap_basis == MONEY_CAP_MULTIPLE;
        rules->money.min_multiplier = rules->money.cap;
    }
    return rules;
}

struct mines_rules *mines_generate_rules(struct tape *tape, struct mines_goal *goal)
{
    return generate(tape, goal, false);
}

struct mines_rules *mines_generate_house_rules(struct tape *tape, struct mines_goal *goal)
{
    return generate(tape, goal, true);
}

unsigned mines_any_hazards(const struct mines_rules *rules, uint64_t choice)
{
    unsigned offered[MINES_MAX_CELLS] = {0};
    unsigned count = 0;
    for (unsigned hazards = 1; hazards < rules->cells; hazards++)
        if (rules->hazards_offered[hazards])
            offered[count++] = hazards;
    return offered[count ? choice % count : 0];
}

struct amount mines_plus_steps(const struct mines_rules *rules, struct amount amount, long steps)
{
    if (!rules->money.has_stake_step)
        return mines_plus_units(rules, amount, steps);
    struct amount moved;
    mpq_t sum;
    mpq_t term;
    mpq_inits(sum, term, NULL);
    amount_to_mpq(term, &rules->money.stake_step);
    mpq_set_si(sum, steps, 1);
    mpq_mul(sum, sum, term);
    amount_to_mpq(term, &amount);
    mpq_add(sum, sum, term);
    bool fits = amount_from_mpq(&moved, sum);
    mpq_clears(sum, term, NULL);
    return fits ? moved : amount;
}

/* A range with no maximum is played up to a restored wallet. */
struct amount mines_any_stake(const struct mines_rules *rules, uint64_t choice)
{
    if (!rules->money.stakes_are_range)
        return rules->money.stakes[choice % rules->money.stake_count];
    const struct amount *top =
        rules->money.stakes_have_no_max ? &rules->money.restore_to : &rules->money.stakes[1];
    struct amount stake = choice % 2 ? *top : rules->money.stakes[0];
    if (choice % 4 < 2)
        return stake;
    long inward = (long)(choice / 4 % 8);
    struct amount inside = mines_plus_steps(rules, stake, choice % 2 ? -inward : inward);
    bool fits =
        amount_compare(&inside, &rules->money.stakes[0]) >= 0 && amount_compare(&inside, top) <= 0;
    return fits ? inside : stake;
}
