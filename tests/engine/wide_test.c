/* Wide integers against GMP. */
#include "engine/wide/leading.h"
#include "tests/engine/support.h"

#include <math.h>
#include <string.h>

#define TRIALS 20000

struct operands {
    struct wide a, b;
    mpz_t x, y, expected, second;
};

static void random_wide(struct wide *out, struct random *random, unsigned most_words)
{
    uint64_t words[WIDE_WORDS];
    unsigned count = (unsigned)random_below(random, random_one_in(random, 8) ? most_words + 1 : 6);
    for (unsigned i = 0; i < count; i++)
        words[i] = awkward_word(random);
    wide_set_words(out, words, count);
}

static void for_operands(unsigned most_words, int trials, void (*check)(struct operands *))
{
    struct random random = {most_words};
    struct operands o;
    mpz_inits(o.x, o.y, o.expected, o.second, NULL);
    for (int i = 0; i < trials; i++) {
        random_wide(&o.a, &random, most_words);
        random_wide(&o.b, &random, most_words);
        wide_to_mpz(o.x, &o.a);
        wide_to_mpz(o.y, &o.b);
        check(&o);
    }
    mpz_clears(o.x, o.y, o.expected, o.second, NULL);
}

static void assert_wide(const struct wide *actual, mpz_srcptr expected)
{
    assert_int_equal(actual->size, mpz_size(expected));
    for (unsigned i = 0; i < actual->size; i++)
        assert_int_equal(actual->word[i], mpz_getlimbn(expected, i));
}

/* Into a third object, over the first operand, and over the second. */
static void assert_operation(void (*operation)(struct wide *, const struct wide *,
                                               const struct wide *),
                             const struct operands *o)
{
    struct wide out;
    operation(&out, &o->a, &o->b);
    assert_wide(&out, o->expected);
    wide_copy(&out, &o->a);
    operation(&out, &out, &o->b);
    assert_wide(&out, o->expected);
    wide_copy(&out, &o->b);
    operation(&out, &o->a, &out);
    assert_wide(&out, o->expected);
}

static void check_sums(struct operands *o)
{
    int order = mpz_cmp(o->x, o->y);
    assert_int_equal(wide_compare(&o->a, &o->b), (order > 0) - (order < 0));
    mpz_add(o->expected, o->x, o->y);
    assert_operation(wide_add, o);
    if (order >= 0) {
        mpz_sub(o->expected, o->x, o->y);
        assert_operation(wide_subtract, o);
    }
    mpz_add_ui(o->expected, o->x, mpz_get_ui(o->y));
    wide_add_word(&o->a, &o->a, mpz_get_ui(o->y));
    assert_wide(&o->a, o->expected);
}

static void check_products(struct operands *o)
{
    mpz_mul(o->expected, o->x, o->y);
    assert_operation(wide_multiply, o);
}

static void check_quotients(struct operands *o)
{
    if (o->b.size == 0)
        return;
    struct wide first;
    struct wide second;
    mpz_tdiv_qr(o->expected, o->second, o->x, o->y);
    wide_copy(&first, &o->a);
    wide_copy(&second, &o->b);
    wide_divide(&first, &second, &first, &second);
    assert_wide(&first, o->expected);
    assert_wide(&second, o->second);
    wide_divide(&o->b, &o->a, &o->a, &o->b);
    assert_wide(&o->b, o->expected);
    assert_wide(&o->a, o->second);
}

static void check_divisors(struct operands *o)
{
    mpz_gcd(o->expected, o->x, o->y);
    assert_operation(wide_gcd, o);
}

static void check_ratio(struct operands *o)
{
    if (o->b.size == 0)
        return;
    if (o->a.size > o->b.size + WORDS_APART || o->b.size > o->a.size + WORDS_APART) {
        assert_true(wide_ratio(&o->a, &o->b) == (o->a.size > o->b.size ? 0x1p576 : 0));
        return;
    }
    mpq_t exact;
    mpq_t error;
    mpq_inits(exact, error, NULL);
    mpq_set_num(exact, o->x);
    mpq_set_den(exact, o->y);
    mpq_canonicalize(exact);
    mpq_set_d(error, wide_ratio(&o->a, &o->b));
    mpq_sub(error, error, exact);
    assert_true(fabs(mpq_get_d(error)) <= 6 * 0x1p-53 * mpq_get_d(exact));
    mpq_clears(exact, error, NULL);
}

static void check_text(struct operands *o)
{
    static char text[WIDE_TEXT_SIZE];
    static char expected[WIDE_TEXT_SIZE];
    if (o->b.size == 0)
        return;
    struct wide_fraction fraction = {o->a, o->b};
    gmp_sprintf(expected, mpz_cmp_ui(o->y, 1) == 0 ? "%Zd" : "%Zd/%Zd", o->x, o->y);
    assert_int_equal(wide_fraction_format(text, &fraction), strlen(expected));
    assert_string_equal(text, expected);
    fraction.num.size = fraction.den.size = 0;
    assert_true(wide_fraction_parse(&fraction, text));
    assert_wide(&fraction.num, o->x);
    assert_wide(&fraction.den, o->y);
}

TEST(adds_subtracts_and_compares)
{
    for_operands(WIDE_WORDS - 1, TRIALS, check_sums);
}

TEST(multiplies)
{
    for_operands(WIDE_WORDS / 2, TRIALS, check_products);
}

TEST(divides)
{
    for_operands(WIDE_WORDS, 4 * TRIALS, check_quotients);
}

TEST(finds_common_divisors)
{
    for_operands(20, TRIALS / 20, check_divisors);
}

TEST(estimates_ratios_within_the_stated_error)
{
    for_operands(14, TRIALS, check_ratio);
}

TEST(writes_and_reads_decimal_text)
{
    for_operands(WIDE_WORDS, TRIALS / 50, check_text);
}

TEST(refuses_other_text)
{
    static const char *const faulty[] = {"", "/", "1/", "/2", "1/0", "-1", "1.5", "1/2/3", " 1"};
    static char too_long[WIDE_TEXT_SIZE];
    struct wide_fraction fraction;
    for (size_t i = 0; i < COUNT_OF(faulty); i++)
        assert_false(wide_fraction_parse(&fraction, faulty[i]));
    memset(too_long, '9', sizeof too_long - 1);
    assert_false(wide_fraction_parse(&fraction, too_long));
}

/* Whatever it accepts, GMP reads as the same two integers. */
TEST(reads_random_text_as_gmp_does)
{
    static const char alphabet[] = "00112789///-. e\xff";
    struct random random = {7};
    struct wide_fraction fraction;
    mpq_t expected;
    mpq_init(expected);
    int accepted = 0;
    for (int i = 0; i < 10 * TRIALS; i++) {
        char text[9] = {0};
        for (uint64_t at = random_below(&random, sizeof text); at > 0; at--)
            text[at - 1] = alphabet[random_below(&random, sizeof alphabet - 1)];
        if (wide_fraction_parse(&fraction, text)) {
            accepted++;
            assert_int_equal(mpq_set_str(expected, text, 10), 0);
            assert_wide(&fraction.num, mpq_numref(expected));
            assert_wide(&fraction.den, mpq_denref(expected));
        }
    }
    assert_true(accepted > TRIALS);
    mpq_clear(expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(adds_subtracts_and_compares),
        cmocka_unit_test(multiplies),
        cmocka_unit_test(divides),
        cmocka_unit_test(finds_common_divisors),
        cmocka_unit_test(estimates_ratios_within_the_stated_error),
        cmocka_unit_test(writes_and_reads_decimal_text),
        cmocka_unit_test(refuses_other_text),
        cmocka_unit_test(reads_random_text_as_gmp_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
