/* The engine's two arithmetics on their own, at values that few rolls meet. */
#include "fuzz/dice/inside.h"

#include <math.h>

#define LARGEST_ROOT 8191 /* of a modulus */
#define MOST_TRIALS 12
#define TRIED_SIDES 16

static bool is_prime(unsigned long number)
{
    mpz_t wide;
    mpz_init_set_ui(wide, number);
    bool is = mpz_probab_prime_p(wide, 1);
    mpz_clear(wide);
    return is;
}

/* A square is the last composite that trial division finds out. */
static arithmetic check_prime(struct random *random)
{
    int64_t root = random_between(random, 3, random_one_in(random, 2) ? LARGEST_ROOT : 40);
    unsigned long limit = (unsigned long)(root * root + random_between(random, 0, 2));
    if (random_one_in(random, 2))
        limit = FIELD_LIMIT - random_below(random, 1 + random_below(random, 400));
    arithmetic field = dice_field_below((double)limit);
    while (!is_prime(--limit))
        continue;
    match_require(field.prime == (double)limit, "a field has the largest prime below its limit");
    return field;
}

/* Beside a multiple of the prime, a quotient in doubles can fall on the wrong side. */
static void check_residues(arithmetic *field, struct random *random)
{
    int64_t prime = (int64_t)field->prime;
    for (int64_t offset = -1; offset <= 1; offset++) {
        int64_t value = prime * random_between(random, 1, prime - 1) + offset;
        double rest = (double)(value % prime);
        double negated = (double)((prime - value % prime) % prime);
        match_require(field_reduce(field, (double)value) == rest &&
                          dice_field_integer(field, value) == rest &&
                          dice_field_integer(field, -value) == negated &&
                          field_add(field, rest, negated) == 0 &&
                          field_subtract(field, rest, rest) == 0,
                      "a residue is from 0 to below its prime");
    }
    double ones[MOST_TRIALS] = {1};
    double row[MOST_TRIALS] = {0};
    field->steps = 0;
    dice_field_add_scaled(field, row, ones, MOST_TRIALS, 0);
    dice_field_add_scaled(field, row, ones, MOST_TRIALS, 1);
    match_require(field->steps == MOST_TRIALS, "a row takes a step a product, and none for 0");
    field_times(field, 1, 1);
    match_require(field->steps == MOST_TRIALS + 2, "a product on its own takes two");
    dice_field_divide(field, 1, 1);
    match_require(!field->failed, "a field divides by 1");
    dice_field_divide(field, 1, 0);
    dice_field_divide(field, 1, 1);
    match_require(field->failed, "and stays failed once it has divided by 0");
}

static void check_tiny_chances(struct random *random)
{
    arithmetic doubles = {0};
    double near = FIELD_TINY * (double)random_between(random, 1, 12) / 4;
    match_require(field_times(&doubles, near, 1) == fmax(near, FIELD_TINY) &&
                      dice_field_divide(&doubles, near, 1) == fmax(near, FIELD_TINY),
                  "a chance is lifted to the least that there is, and no further");
    double terms[MOST_TRIALS + 1];
    double hit = ldexp(1, -(int)random_between(random, 60, 250));
    size_t trials = 1 + random_below(random, MOST_TRIALS);
    dice_field_binomial(&doubles, terms, trials + 1, trials, hit, 1);
    double term = 1;
    for (size_t i = 0; i <= trials; i++) {
        match_require(fabs(terms[i] / fmax(term, FIELD_TINY) - 1) < 1e-12, "so is a binomial term");
        term *= hit * (double)(trials - i) / (double)(i + 1);
    }
}

static void check_sure_binomials(arithmetic *field, struct random *random)
{
    double terms[MOST_TRIALS + 1];
    size_t trials = random_below(random, 3);
    for (size_t hits = 0; hits <= 1; hits++) {
        for (size_t i = 0; i <= trials; i++)
            terms[i] = -1;
        dice_field_binomial(field, terms, trials + 1, trials, (double)hits, (double)!hits);
        for (size_t i = 0; i <= trials; i++)
            match_require(terms[i] == (i == hits * trials), "what cannot happen has no chance");
    }
}

static double steps_to_repeat(arithmetic field, const struct spread *die, unsigned count)
{
    field.steps = 0;
    struct spread sum = dice_spread_repeat(&field, die, count);
    dice_spread_free(&sum);
    return (double)field.steps;
}

static double steps_one_by_one(arithmetic field, const struct spread *die, unsigned count)
{
    field.steps = 0;
    struct spread sum = dice_spread_certain(0);
    for (unsigned i = 0; i < count; i++) {
        struct spread next = dice_spread_sum(&field, &sum, die);
        dice_spread_free(&sum);
        sum = next;
    }
    dice_spread_free(&sum);
    return (double)field.steps;
}

/* The recurrence costs as much for each die however many there are, so many dice show its price. */
static void check_choice_of_method(struct random *random)
{
    arithmetic field = dice_field_below(FIELD_LIMIT);
    bool is_fair = random_one_in(random, 2);
    struct spread die = dice_spread_new((struct dice_span){1, TRIED_SIDES}, 1);
    for (size_t i = 0; i < die.length; i++)
        die.chances[i] = is_fair ? 1 : (double)i + 1;
    unsigned many = is_fair ? 6 * TRIED_SIDES : TRIED_SIDES;
    unsigned count = many / 3 + (unsigned)random_below(random, many / 2);
    double least = fmin(steps_one_by_one(field, &die, count),
                        steps_to_repeat(field, &die, many) * count / many);
    match_require(steps_to_repeat(field, &die, count) <= 1.1 * least,
                  "dice are added the cheaper way, or within a tenth of it");
    dice_spread_free(&die);
}

void dice_require_fields(struct random *random)
{
    arithmetic field = check_prime(random);
    check_residues(&field, random);
    check_tiny_chances(random);
    check_sure_binomials(random_one_in(random, 2) ? &field : &(arithmetic){0}, random);
    if (random_one_in(random, 16))
        check_choice_of_method(random);
    dice_engine_close(NULL);
}
