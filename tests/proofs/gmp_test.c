/* Holds real GMP to each contract of proofs/model/gmp.h.
 *
 * Operands are negative, zero and many limbs long, and are aliased in every way. Results are judged
 * by cross-multiplying integers, and integers by their remainders in machine arithmetic. */
#include "tests/support/unit.h"

#include <limits.h>

enum { ROUNDS = 300, SEED = 97, SLOTS = 3, ALIASINGS = SLOTS * SLOTS, MAX_BITS = 400 };
enum { WORD_BITS = 64, SMALL_BITS = 3, CHECK_MODULUS = 2147483647 };

static gmp_randstate_t generator;

/* A call takes its operands from z or q, and writes to slot 0. `old` keeps what they were. */
static mpz_t z[SLOTS], old_z[SLOTS];
static mpq_t q[SLOTS], old_q[SLOTS];
static mpz_t left, right;

static unsigned long below(unsigned long limit)
{
    return gmp_urandomm_ui(generator, limit);
}

/* Small numbers make ties and zeros; long runs of ones make carries. */
static void draw_integer(mpz_ptr out)
{
    if (below(3) == 0)
        mpz_urandomb(out, generator, SMALL_BITS);
    else
        mpz_rrandomb(out, generator, 1 + below(MAX_BITS));
    if (below(2) == 0)
        mpz_neg(out, out);
}

static unsigned long draw_word(void)
{
    const unsigned long words[] = {0, 1, 2, ULONG_MAX, gmp_urandomb_ui(generator, WORD_BITS)};
    return words[below(sizeof words / sizeof *words)];
}

static void draw_operands(void)
{
    for (int i = 0; i < SLOTS; i++) {
        draw_integer(z[i]);
        draw_integer(mpq_numref(q[i]));
        do
            draw_integer(mpq_denref(q[i]));
        while (mpz_sgn(mpq_denref(q[i])) == 0);
        mpq_canonicalize(q[i]);
        mpz_set(old_z[i], z[i]);
        mpq_set(old_q[i], q[i]);
    }
}

/* Every live rational is in lowest terms, and a call assigns nothing but its result. */
static void assert_frame(void)
{
    assert_true(mpz_sgn(mpq_denref(q[0])) > 0);
    mpz_gcd(left, mpq_numref(q[0]), mpq_denref(q[0]));
    assert_int_equal(mpz_cmp_ui(left, 1), 0);
    for (int i = 1; i < SLOTS; i++) {
        assert_int_equal(mpz_cmp(z[i], old_z[i]), 0);
        assert_true(mpq_equal(q[i], old_q[i]));
    }
}

/* Runs a property with its two inputs in every pair of slots. */
static void for_all(void (*property)(int a, int b))
{
    for (int round = 0; round < ROUNDS * ALIASINGS; round++) {
        draw_operands();
        property(round % SLOTS, round / SLOTS % SLOTS);
        assert_frame();
    }
}

#define PROPERTY(name)                                                                             \
    static void name##_holds(int a, int b);                                                        \
    TEST(name)                                                                                     \
    {                                                                                              \
        for_all(name##_holds);                                                                     \
    }                                                                                              \
    static void name##_holds(int a __attribute__((unused)), int b __attribute__((unused)))

static unsigned long residue(mpz_srcptr x)
{
    return mpz_fdiv_ui(x, CHECK_MODULUS);
}

/* z[0] is `left`, and agrees with the same sum done in machine words. */
static void assert_integer(unsigned long expected_residue)
{
    assert_int_equal(mpz_cmp(z[0], left), 0);
    assert_int_equal(residue(z[0]), expected_residue % CHECK_MODULUS);
}

/* q[0] is left / right. */
static void assert_fraction(void)
{
    mpz_mul(left, left, mpq_denref(q[0]));
    mpz_mul(right, right, mpq_numref(q[0]));
    assert_int_equal(mpz_cmp(left, right), 0);
}

/* The result has the sign of x - left / right, where right is above 0. */
static void assert_order(int result, mpq_srcptr x)
{
    mpz_mul(right, right, mpq_numref(x));
    mpz_submul(right, left, mpq_denref(x));
    assert_int_equal((result > 0) - (result < 0), mpz_sgn(right));
    assert_true(mpq_equal(q[0], old_q[0]));
}

static void expect_copy_of(mpq_srcptr x)
{
    mpz_set(left, mpq_numref(x));
    mpz_set(right, mpq_denref(x));
}

PROPERTY(numbers_start_at_zero)
{
    mpz_clear(z[0]);
    mpz_init(z[0]);
    assert_int_equal(mpz_size(z[0]), 0);
    mpq_clear(q[0]);
    mpq_init(q[0]);
    assert_int_equal(mpz_size(mpq_numref(q[0])), 0);
}

PROPERTY(words_are_set)
{
    unsigned long word = draw_word();
    mpz_set_ui(z[0], word);
    assert_true(mpz_fits_ulong_p(z[0]) && mpz_get_ui(z[0]) == word);
    mpq_set_ui(q[0], word, 1);
    mpz_set(left, z[0]);
    mpz_set_ui(right, 1);
    assert_fraction();
}

PROPERTY(integers_add)
{
    mpz_add(z[0], z[a], z[b]);
    mpz_neg(left, old_z[b]);
    mpz_sub(left, old_z[a], left);
    assert_integer(residue(old_z[a]) + residue(old_z[b]));
}

PROPERTY(words_add)
{
    unsigned long word = draw_word();
    mpz_add_ui(z[0], z[a], word);
    mpz_set_ui(left, word);
    mpz_add(left, left, old_z[a]);
    assert_integer(residue(old_z[a]) + word % CHECK_MODULUS);
}

PROPERTY(products_accumulate)
{
    mpz_addmul(z[0], z[a], z[b]);
    mpz_mul(left, old_z[a], old_z[b]);
    mpz_add(left, left, old_z[0]);
    assert_integer(residue(old_z[0]) + residue(old_z[a]) * residue(old_z[b]));
}

PROPERTY(integers_copy)
{
    mpz_set(z[0], z[a]);
    mpz_add_ui(left, old_z[a], 0);
    assert_integer(residue(old_z[a]));
    int order = mpz_cmp_ui(z[0], 0);
    assert_int_equal(mpz_sgn(z[0]), (order > 0) - (order < 0));
}

PROPERTY(integers_multiply)
{
    mpz_mul(z[0], z[a], z[b]);
    mpz_set_ui(left, 0);
    mpz_addmul(left, old_z[a], old_z[b]);
    assert_integer(residue(old_z[a]) * residue(old_z[b]));
}

PROPERTY(words_accumulate)
{
    unsigned long word = draw_word();
    mpz_addmul_ui(z[0], z[a], word);
    mpz_mul_ui(left, old_z[a], word);
    mpz_add(left, left, old_z[0]);
    assert_integer(residue(old_z[0]) + residue(old_z[a]) * (word % CHECK_MODULUS));
}

PROPERTY(powers_are_repeated_products)
{
    unsigned long exponent = below(9);
    unsigned long expected = 1;
    mpz_pow_ui(z[0], z[a], exponent);
    mpz_set_ui(left, 1);
    for (; exponent > 0; exponent--) {
        mpz_mul(left, left, old_z[a]);
        expected = expected * residue(old_z[a]) % CHECK_MODULUS;
    }
    assert_integer(expected);
}

PROPERTY(binomials_follow_pascal)
{
    unsigned long n = below(2) ? below(4) : below(MAX_BITS);
    unsigned long k = below(n + 3);
    mpz_bin_uiui(z[0], n, k);
    mpz_set_ui(left, k == 0);
    if (n > 0 && k > 0) {
        mpz_bin_uiui(left, n - 1, k - 1);
        mpz_bin_uiui(right, n - 1, k);
        mpz_add(left, left, right);
    }
    assert_int_equal(mpz_cmp(z[0], left), 0);
}

PROPERTY(small_integers_become_words)
{
    unsigned long word = draw_word() & UINT32_MAX;
    mpz_set_ui(z[0], word);
    assert_int_equal(mpz_get_ui(z[0]), word);
}

PROPERTY(integers_shift_by_a_word)
{
    mpz_mul_2exp(z[0], z[a], WORD_BITS);
    mpz_mul_ui(left, old_z[a], ULONG_MAX);
    mpz_add(left, left, old_z[a]);
    assert_integer(residue(old_z[a]) * (ULONG_MAX % CHECK_MODULUS + 1));
}

PROPERTY(division_rounds_down)
{
    if (mpz_sgn(z[b]) <= 0)
        return;
    mpz_fdiv_q(z[0], z[a], z[b]);
    mpz_mul(left, z[0], old_z[b]);
    mpz_add(right, left, old_z[b]);
    assert_true(mpz_cmp(left, old_z[a]) <= 0 && mpz_cmp(old_z[a], right) < 0);
}

PROPERTY(parity_ignores_sign)
{
    assert_int_equal(mpz_odd_p(z[a]) != 0, mpz_tdiv_ui(old_z[a], 2));
}

PROPERTY(rationals_copy)
{
    mpq_set(q[0], q[a]);
    expect_copy_of(old_q[a]);
    assert_fraction();
}

PROPERTY(integers_become_rationals)
{
    mpq_set_z(q[0], z[a]);
    mpz_set(left, old_z[a]);
    mpz_set_ui(right, 1);
    assert_fraction();
}

PROPERTY(rationals_add)
{
    mpq_add(q[0], q[a], q[b]);
    mpz_mul(left, mpq_numref(old_q[a]), mpq_denref(old_q[b]));
    mpz_addmul(left, mpq_numref(old_q[b]), mpq_denref(old_q[a]));
    mpz_mul(right, mpq_denref(old_q[a]), mpq_denref(old_q[b]));
    assert_fraction();
}

PROPERTY(rationals_subtract)
{
    mpq_sub(q[0], q[a], q[b]);
    mpz_mul(left, mpq_numref(old_q[a]), mpq_denref(old_q[b]));
    mpz_submul(left, mpq_numref(old_q[b]), mpq_denref(old_q[a]));
    mpz_mul(right, mpq_denref(old_q[a]), mpq_denref(old_q[b]));
    assert_fraction();
}

PROPERTY(rationals_multiply)
{
    mpq_mul(q[0], q[a], q[b]);
    mpz_mul(left, mpq_numref(old_q[a]), mpq_numref(old_q[b]));
    mpz_mul(right, mpq_denref(old_q[a]), mpq_denref(old_q[b]));
    assert_fraction();
}

PROPERTY(rationals_divide)
{
    if (mpz_size(mpq_numref(q[b])) == 0)
        return;
    mpq_div(q[0], q[a], q[b]);
    mpz_mul(left, mpq_numref(old_q[a]), mpq_denref(old_q[b]));
    mpz_mul(right, mpq_denref(old_q[a]), mpq_numref(old_q[b]));
    assert_fraction();
}

/* The model makes them functions of the value, so a number that was reached another way must give
 * the same two. */
PROPERTY(terms_depend_only_on_the_value)
{
    mpq_add(q[0], old_q[a], old_q[b]);
    mpq_sub(q[0], q[0], old_q[b]);
    mpq_get_num(left, q[0]);
    mpq_get_den(right, q[0]);
    assert_int_equal(mpz_cmp(left, mpq_numref(old_q[a])), 0);
    assert_int_equal(mpz_cmp(right, mpq_denref(old_q[a])), 0);
    assert_true(mpz_sgn(right) > 0);
    assert_fraction();
}

PROPERTY(rationals_compare)
{
    expect_copy_of(q[b]);
    assert_order(mpq_cmp(q[a], q[b]), q[a]);
}

PROPERTY(rationals_compare_with_integers)
{
    mpz_set(left, z[b]);
    mpz_set_ui(right, 1);
    assert_order(mpq_cmp_z(q[a], z[b]), q[a]);
}

/* The two words need not be in lowest terms. */
PROPERTY(rationals_compare_with_words)
{
    unsigned long num = draw_word();
    unsigned long den = draw_word();
    if (den == 0)
        return;
    mpz_set_ui(left, num);
    mpz_set_ui(right, den);
    assert_order(mpq_cmp_ui(q[a], num, den), q[a]);
    mpz_set_ui(left, 1);
    mpz_set_ui(right, 2);
    assert_order(mpq_cmp_ui(q[a], 1, 2), q[a]);
}

PROPERTY(signs_are_units)
{
    int order = mpz_cmp_ui(mpq_numref(q[a]), 0);
    assert_int_equal(mpq_sgn(q[a]), (order > 0) - (order < 0));
}

static int set_up(void **state __attribute__((unused)))
{
    gmp_randinit_default(generator);
    gmp_randseed_ui(generator, SEED);
    mpz_inits(left, right, NULL);
    for (int i = 0; i < SLOTS; i++) {
        mpz_inits(z[i], old_z[i], NULL);
        mpq_inits(q[i], old_q[i], NULL);
    }
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_start_at_zero),
        cmocka_unit_test(words_are_set),
        cmocka_unit_test(integers_add),
        cmocka_unit_test(words_add),
        cmocka_unit_test(products_accumulate),
        cmocka_unit_test(integers_copy),
        cmocka_unit_test(integers_multiply),
        cmocka_unit_test(words_accumulate),
        cmocka_unit_test(powers_are_repeated_products),
        cmocka_unit_test(binomials_follow_pascal),
        cmocka_unit_test(small_integers_become_words),
        cmocka_unit_test(integers_shift_by_a_word),
        cmocka_unit_test(division_rounds_down),
        cmocka_unit_test(parity_ignores_sign),
        cmocka_unit_test(rationals_copy),
        cmocka_unit_test(integers_become_rationals),
        cmocka_unit_test(rationals_add),
        cmocka_unit_test(rationals_subtract),
        cmocka_unit_test(rationals_multiply),
        cmocka_unit_test(rationals_divide),
        cmocka_unit_test(terms_depend_only_on_the_value),
        cmocka_unit_test(rationals_compare),
        cmocka_unit_test(rationals_compare_with_integers),
        cmocka_unit_test(rationals_compare_with_words),
        cmocka_unit_test(signs_are_units),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
