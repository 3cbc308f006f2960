/* The engine's exact arithmetic, which play reaches only near a rounding tie: its residues, its
 * signs, and what it charges for them. */
#include "fuzz/dice/inside.h"

#include <math.h>
#include <stdlib.h>

#define MOST_BITS 400
/* As docs/dice.md gives them. */
#define STEP_CHARGE 2
#define PRIME_CHARGE 50000
/* Enough that joining them outweighs the odd step of a division. */
#define MANY_PRIMES 24

/* The doubt's numerator, as a fraction over 1. */
static mpz_t numerator;

static double given_residue(const struct dice_engine *engine, struct residues *prime,
                            const struct doubt *doubt)
{
    (void)engine;
    (void)doubt;
    return (double)mpz_fdiv_ui(numerator, (unsigned long)prime->field.prime);
}

static struct doubt doubt_of_primes(double primes, bool chartless)
{
    return (struct doubt){
        .residue = given_residue, .bits = FIELD_PRIME_BITS * primes - 1, .chartless = chartless};
}

static void check_signs(struct dice_engine *engine, struct random *random)
{
    struct doubt doubt = {.residue = given_residue, .chartless = true};
    doubt.bits = (double)random_below(random, MOST_BITS);
    int sign = (int)random_between(random, -1, 1);
    mpz_init_set_ui(numerator, 0);
    mpz_setbit(numerator, random_one_in(random, 2) ? (unsigned)doubt.bits
                                                   : random_below(random, (unsigned)doubt.bits));
    mpz_sub_ui(numerator, numerator, 1);
    mpz_mul_si(numerator, numerator, sign);
    match_require(dice_doubt_prepare(engine, &doubt) &&
                      dice_doubt_sign(engine, &doubt) == mpz_sgn(numerator),
                  "residues give the sign of any number within their bits");

    doubt = doubt_of_primes(1, true);
    mpz_set_si(numerator, sign * ((long)engine->primes[0].field.prime / 2));
    match_require(dice_doubt_sign(engine, &doubt) == sign, "and of any within half a modulus");
    mpz_clear(numerator);
}

/* Each prime holds the reference's chances, and the ways clear all their denominators. */
static void check_residues(struct dice_engine *engine, const struct dice_table *table,
                           mpz_srcptr all)
{
    struct doubt doubt = doubt_of_primes(2, false);
    match_require(dice_doubt_prepare(engine, &doubt), "a small roll is counted exactly");
    mpz_t number;
    mpz_t ways;
    mpz_inits(number, ways, NULL);
    dice_ways_to_fall(ways, engine->roll);
    match_require(mpz_divisible_p(ways, all), "the ways clear each denominator");
    for (size_t i = 0; i < 2; i++) {
        const struct residues *residues = &engine->primes[i];
        uint64_t prime = (uint64_t)residues->field.prime;
        uint64_t whole = mpz_fdiv_ui(all, prime);
        mpz_set_ui(number, prime);
        match_require(mpz_probab_prime_p(number, 1) && prime >> FIELD_PRIME_BITS == 1, "a prime");
        match_require(residues->ways == (double)mpz_fdiv_ui(ways, prime), "the ways modulo it");
        for (size_t total = 0, next = 0; total < table->length; total++) {
            if (mpz_sgn(&table->counts[total]) == 0)
                continue;
            uint64_t chance = (uint64_t)residues_between(residues, next, next + 1);
            next++;
            match_require(chance * whole % prime == mpz_fdiv_ui(&table->counts[total], prime),
                          "each chance is exact modulo a prime");
        }
    }
    double bits = log2(mpz_get_d(ways));
    match_require(engine->bits >= bits && engine->bits <= bits * (1 + 3e-7), "the ways' bits");
    mpz_clears(number, ways, NULL);
}

/* A copy of the engine stands for a heavier roll. Its first prime is counted already. */
static void check_limits(const struct dice_engine *engine)
{
    struct doubt doubt = doubt_of_primes(1, false);
    match_require(engine->steps >= (double)engine->chart.count, "each total costs a step");
    match_require(!dice_doubt_prepare(&(struct dice_engine){0}, &(struct doubt){.bits = 1e15}),
                  "a doubt far past the limits is given up before any work");
    for (unsigned past = 0; past <= 1; past++) {
        struct dice_engine slow = *engine;
        struct dice_engine wide = *engine;
        slow.steps += (DICE_MAX_STEPS + past - dice_doubt_cost(engine, &doubt).steps) / STEP_CHARGE;
        wide.chart.count = (size_t)DICE_MAX_MEGABYTES * 1000000 / sizeof(uint32_t) + past;
        match_require(dice_doubt_prepare(&slow, &doubt) == !past &&
                          dice_doubt_prepare(&wide, &doubt) == !past,
                      "a doubt is settled up to either limit, and not past it");
    }
}

/* For plain dice. A division takes about 100 steps, and a binomial term 10. */
static void check_steps(const struct dice_engine *engine)
{
    const struct dice_node *pool = engine->roll->nodes;
    if (engine->roll->count > 1 || pool->kind != DICE_POOL || !dice_is_plain(&pool->die) ||
        dice_kept(pool) == 0 || engine->hits)
        return;
    double dice = pool->count;
    double kept = dice_kept(pool);
    double sides = (double)(pool->die.faces.high - pool->die.faces.low + 1);
    double steps = engine->steps - 1000;
    if (kept == dice)
        match_require(steps <= (5 * fmin(dice, sides) + 20) * (double)engine->chart.count,
                      "a sum takes a few passes for each die, or for each side if they are fewer");
    else if (!pool->drop_low || !pool->drop_high)
        match_require(steps <= sides * kept * (1200 + 15 * dice + 5 * kept * sides),
                      "a keep takes a binomial and a pass for each side and kept die");
}

void dice_require_residues(struct dice_engine *engine, const struct dice_table *table,
                           mpz_srcptr all, struct random *random)
{
    check_signs(engine, random);
    check_residues(engine, table, all);
    check_limits(engine);
    check_steps(engine);
}

/* The steps that it really takes to join so many primes, and to read one sign from them. */
static double steps_to_join(const struct dice_roll *roll, size_t primes)
{
    struct dice_engine engine = {.roll = roll};
    struct doubt doubt = doubt_of_primes((double)primes, true);
    double steps = 0;
    mpz_init_set_si(numerator, -1);
    match_require(dice_doubt_prepare(&engine, &doubt) && dice_doubt_sign(&engine, &doubt) < 0,
                  "a sign needs no chart");
    mpz_clear(numerator);
    for (size_t i = 0; i < engine.prime_count; i++)
        steps += (double)engine.primes[i].field.steps;
    free(engine.primes);
    return steps;
}

static double charge_to_join(const struct dice_engine *engine, size_t primes)
{
    struct doubt doubt = doubt_of_primes((double)primes, true);
    struct doubt_cost cost = dice_doubt_cost(engine, &doubt);
    match_require(cost.bytes == 0, "a doubt that needs no chart is charged for none");
    return cost.steps - PRIME_CHARGE * (double)primes;
}

/* Twice as many primes, less two lots of them, leaves the work on pairs of primes. That goes by
 * the square, so it is twice the work of one lot. */
static void check_joining(const struct dice_engine *engine)
{
    double done =
        steps_to_join(engine->roll, 2 * MANY_PRIMES) - 2 * steps_to_join(engine->roll, MANY_PRIMES);
    double charged = charge_to_join(engine, MANY_PRIMES) * 2;
    match_require(charge_to_join(engine, 2 * MANY_PRIMES) == 2 * charged, "it goes by the square");
    match_require(charged >= STEP_CHARGE * done && charged <= 1.5 * STEP_CHARGE * done,
                  "the charge for joining primes covers the work, and not half as much again");
}

/* With as many primes as can be joined, nothing is left for counting. */
static void check_giving_up(struct dice_engine *engine)
{
    size_t primes = 0;
    for (size_t more = DICE_MAX_STEPS / PRIME_CHARGE; more > 0; more /= 2)
        for (;; primes += more) {
            struct doubt doubt = doubt_of_primes((double)(primes + more), true);
            if (dice_doubt_cost(engine, &doubt).steps > DICE_MAX_STEPS)
                break;
        }
    struct doubt doubt = doubt_of_primes((double)primes, false);
    match_require(!dice_doubt_prepare(engine, &doubt) && engine->prime_count <= 1,
                  "a doubt is given up once its first count shows it to be too dear");
}

void dice_require_charges(const struct dice_roll *roll, struct random *random)
{
    struct dice_engine *engine = dice_engine_open(roll);
    struct doubt doubt = {.bits = (double)random_below(random, 3 * FIELD_PRIME_BITS)};
    if (random_one_in(random, 8)) {
        check_joining(engine);
        check_giving_up(engine);
    }
    match_require(dice_doubt_prepare(engine, &doubt), "a small roll is counted exactly");
    size_t primes = engine->prime_count;
    match_require(primes == (size_t)doubt.bits / FIELD_PRIME_BITS + 1,
                  "a doubt takes the fewest primes that hold it with its sign");
    struct doubt_cost cost = dice_doubt_cost(engine, &doubt);
    double charged = cost.steps - charge_to_join(engine, primes) - PRIME_CHARGE * (double)primes;
    match_require(charged ==
                      STEP_CHARGE * (double)(primes * engine->primes[primes - 1].field.steps),
                  "each count is charged the steps that the last one took");
    match_require(cost.bytes == (double)(primes * engine->chart.count * sizeof(uint32_t)),
                  "and the memory that it holds");
    dice_engine_close(engine);
}
