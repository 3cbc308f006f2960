#include "lib/harness/random.h"
#include "lib/io/memory.h"
#include "lib/io/number.h"
#include "tests/support/unit.h"

static void assert_reads(const char *typed, enum decimal_mark mark, long numerator,
                         long denominator)
{
    struct problem problem = {""};
    mpq_t number;
    mpq_init(number);
    bool read = number_read_typed(number, NULL, typed, mark, &problem);
    int order = mpq_cmp_si(number, numerator, (unsigned long)denominator);
    mpq_clear(number);
    if (!read || order != 0)
        fail_msg("\"%s\" was misread: %s", typed, problem.message);
}

static void assert_refuses(const char *typed, const char *cause)
{
    struct problem problem = {""};
    mpq_t number;
    mpq_init(number);
    bool read = number_read_typed(number, NULL, typed, MARK_UNKNOWN, &problem);
    mpq_clear(number);
    if (read)
        fail_msg("\"%s\" was accepted", typed);
    assert_contains(problem.message, cause);
}

TEST(reads_the_three_forms_exactly)
{
    assert_reads("0.97", MARK_UNKNOWN, 97, 100);
    assert_reads("-16199/595", MARK_UNKNOWN, -16199, 595);
    assert_reads("6/4", MARK_UNKNOWN, 3, 2);
    assert_reads("1.5e3", MARK_UNKNOWN, 1500, 1);
    assert_reads("25E-2", MARK_UNKNOWN, 1, 4);
    assert_reads("0.010000000000000000000000", MARK_UNKNOWN, 1, 100);
}

TEST(reads_numbers_as_people_type_them)
{
    assert_reads(" 97 % ", MARK_UNKNOWN, 97, 100);
    assert_reads("1.13x", MARK_UNKNOWN, 113, 100);
    assert_reads("\u00d71,13", MARK_UNKNOWN, 113, 100);
    assert_reads("0,970", MARK_UNKNOWN, 97, 100);
    assert_reads("1,000,000", MARK_UNKNOWN, 1000000, 1);
    assert_reads("1.000.000", MARK_UNKNOWN, 1000000, 1);
    assert_reads("1.234,5", MARK_UNKNOWN, 12345, 10);
    assert_reads("1,234.5", MARK_UNKNOWN, 12345, 10);
    assert_reads("1\u00a0234,5", MARK_UNKNOWN, 12345, 10);
    assert_reads("\u22121'000", MARK_UNKNOWN, -1000, 1);
}

TEST(a_known_mark_settles_what_is_ambiguous)
{
    assert_refuses("1,000", "ambiguous");
    assert_reads("1,000", MARK_POINT, 1000, 1);
    assert_reads("1,000", MARK_COMMA, 1, 1);
    assert_reads("1.000", MARK_COMMA, 1000, 1);
    assert_reads("1.000", MARK_UNKNOWN, 1, 1);
}

TEST(refuses_what_is_not_a_number)
{
    static const char *const bad[] = {"",      "-",     ".",     "NaN",   "1e",    "1/",   "/2",
                                      "1/2/3", "1.5/2", "1,2,3", "1.2.3", "12 34", "0x10", "1e5x5"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_refuses(bad[i], "not a number");
    assert_refuses("1/0", "divides by zero");
    assert_refuses("1e99999999999999999999", "limit");
}

static void assert_prints(void (*print)(struct text *, mpq_srcptr), const char *fraction,
                          const char *expected)
{
    struct text text = {0};
    mpq_t number;
    mpq_init(number);
    mpq_set_str(number, fraction, 10);
    print(&text, number);
    assert_string_equal(text.bytes, expected);
    mpq_clear(number);
    text_free(&text);
}

static void two_places(struct text *text, mpq_srcptr number)
{
    text_add_decimal(text, number, 2);
}

TEST(prints_decimals_half_away_from_zero)
{
    assert_prints(two_places, "553/40", "13.83");
    assert_prints(two_places, "-287/40", "-7.18");
    assert_prints(two_places, "-1/1000", "0.00");
    assert_prints(two_places, "1/20", "0.05");
    assert_prints(text_add_exact, "97/100", "0.97");
    assert_prints(text_add_exact, "1/3", "1/3");
    assert_prints(text_add_readable, "134/595", "134/595 (0.2252100840)");
}

TEST(a_near_miss_does_not_print_as_a_whole_number)
{
    struct text text = {0};
    mpq_t number;
    mpq_init(number);
    mpq_set_str(number, "3098991240797/3098991240800", 10);
    text_add_readable(&text, number);
    assert_contains(text.bytes, "(0.9999999999990");
    mpq_clear(number);
    text_free(&text);
}

TEST(what_is_written_reads_back)
{
    struct random random = {1};
    struct problem problem;
    mpq_t number;
    mpq_t again;
    mpq_inits(number, again, NULL);
    for (int i = 0; i < 2000; i++) {
        mpq_set_si(number, (int64_t)random_next(&random) / 2, 1 + random_below(&random, 40));
        mpq_canonicalize(number);
        mpq_mul_2exp(number, number, random_below(&random, 100));
        mpq_div_2exp(number, number, random_below(&random, 100));
        struct text text = {0};
        text_add_exact(&text, number);
        assert_true(number_read(again, text.bytes, &problem));
        assert_true(mpq_equal(number, again));
        text_free(&text);

        struct amount amount;
        assert_int_equal(amount_from_mpq(&amount, number), mpq_sgn(number) >= 0);
        if (mpq_sgn(number) >= 0)
            amount_to_mpq(again, &amount);
        assert_true(mpq_equal(number, again));
    }
    mpq_clears(number, again, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_three_forms_exactly),
        cmocka_unit_test(reads_numbers_as_people_type_them),
        cmocka_unit_test(a_known_mark_settles_what_is_ambiguous),
        cmocka_unit_test(refuses_what_is_not_a_number),
        cmocka_unit_test(prints_decimals_half_away_from_zero),
        cmocka_unit_test(a_near_miss_does_not_print_as_a_whole_number),
        cmocka_unit_test(what_is_written_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
