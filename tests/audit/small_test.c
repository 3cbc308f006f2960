/* The audit's short cuts, each beside the slow way that it stands for. */
#include "lib/audit/fingerprints.h"
#include "lib/audit/small.h"
#include "lib/harness/random.h"
#include "lib/io/table/quick.h"
#include "lib/io/table/rows.h"
#include "lib/model/labels.h"
#include "tests/support/unit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define TRIALS 20000

/* Of any length up to two words, and mostly short. */
static void any_term(mpz_ptr out, struct random *random)
{
    mpz_set_ui(out, random_next(random) >> random_below(random, 64));
    mpz_fdiv_q_2exp(out, out, random_one_in(random, 2) ? 40 : 0);
    mpz_mul_2exp(out, out, random_one_in(random, 20) ? 30 : 0);
}

static void any_amount(mpq_ptr out, struct random *random)
{
    any_term(mpq_numref(out), random);
    any_term(mpq_denref(out), random);
    mpz_add_ui(mpq_denref(out), mpq_denref(out), 1);
    mpq_canonicalize(out);
    if (random_one_in(random, 20))
        mpq_neg(out, out);
}

TEST(doubles_are_those_of_gmp)
{
    struct random random = {1};
    mpq_t amount;
    mpq_init(amount);
    for (int i = 0; i < TRIALS; i++) {
        any_amount(amount, &random);
        assert_true(small_get_d(amount) == mpq_get_d(amount));
    }
    mpq_clear(amount);
}

TEST(a_sum_is_exact_or_refuses_the_term)
{
    struct random random = {2};
    unsigned long_sums = 0;
    mpq_t amount;
    mpq_t expected;
    mpq_inits(amount, expected, NULL);
    for (int i = 0; i < TRIALS; i++) {
        struct small_sum sum = {0, 1};
        unsigned taken = 0;
        for (int term = 0; term < 4; term++) {
            int sign = random_one_in(&random, 2) ? 1 : -1;
            any_amount(amount, &random);
            if (small_sum_add(&sum, small_of(amount), sign)) {
                (sign > 0 ? mpq_sub : mpq_add)(expected, expected, amount);
                taken++;
            }
        }
        small_sum_get(amount, sum);
        mpq_neg(amount, amount);
        assert_true(mpq_equal(amount, expected));
        small_sum_move(expected, &sum);
        assert_int_equal(mpq_sgn(expected), 0);
        long_sums += taken > 2;
    }
    assert_in_range(long_sums, TRIALS / 10, TRIALS * 9 / 10);
    mpq_clears(amount, expected, NULL);
}

TEST(leading_counts_are_those_of_strtoull)
{
    static const char *const texts[] = {"",
                                        "0",
                                        "007",
                                        "12a3",
                                        "a12",
                                        " 5",
                                        "-5",
                                        "+5",
                                        "9999999999999999999",
                                        "18446744073709551615",
                                        "18446744073709551616",
                                        "000000000000000000000042"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        struct leading_count count = small_leading_count(texts[i]);
        char spelt[32];
        snprintf(spelt, sizeof spelt, "%" PRIu64, count.value);
        assert_int_equal(count.value, strtoull(texts[i], NULL, 10));
        assert_true(!count.is_plain || strcmp(spelt, texts[i]) == 0);
    }
    assert_true(small_leading_count("120").is_plain);
}

static void any_text(char *text, size_t most, const char *letters, struct random *random)
{
    size_t length = random_below(random, most);
    for (size_t i = 0; i < length; i++)
        text[i] = letters[random_below(random, strlen(letters))];
    text[length] = '\0';
}

TEST(plain_numbers_are_read_as_any_others)
{
    struct random random = {3};
    unsigned taken = 0;
    mpq_t quick;
    mpq_t slow;
    mpq_inits(quick, slow, NULL);
    for (int i = 0; i < TRIALS; i++) {
        char text[24];
        struct problem problem;
        struct number_style styles[2];
        any_text(text, sizeof text, "000012345567899.", &random);
        if (!number_read_quickly(quick, &styles[0], text))
            continue;
        assert_true(number_read_typed(slow, &styles[1], text, MARK_POINT, &problem));
        assert_true(mpq_equal(quick, slow));
        assert_int_equal(styles[0].decimals, styles[1].decimals);
        assert_int_equal(styles[0].mark, styles[1].mark);
        taken++;
    }
    assert_true(taken > TRIALS / 2);
    mpq_clears(quick, slow, NULL);
}

/* A bracket in front means nothing, and sends a list the long way. */
TEST(short_labels_are_read_as_any_others)
{
    struct random random = {4};
    for (int i = 0; i < TRIALS; i++) {
        char text[12] = "[";
        struct problem problem;
        struct labels quick;
        struct labels slow;
        any_text(text + 1, sizeof text - 1, "001279    ,.x", &random);
        bool is_read = labels_read(&quick, text + 1, &problem);
        assert_int_equal(labels_read(&slow, text, &problem), is_read);
        assert_int_equal(quick.count, slow.count);
        assert_memory_equal(quick.items, slow.items, slow.count * sizeof *slow.items);
    }
}

static struct fingerprint print_of(uint32_t name)
{
    return fingerprint_bytes((struct fingerprint){0}, &name, sizeof name);
}

TEST(names_that_were_added_as_new_are_all_found)
{
    enum { NAMES = 30000 };
    struct fingerprints set = {0};
    for (uint32_t first = 0; first < 2 * NAMES; first += NAMES) {
        for (uint32_t name = first; name < first + NAMES; name++)
            fingerprints_add_new(&set, print_of(name));
        for (uint32_t name = 0; name < first + NAMES; name++)
            assert_false(fingerprints_add(&set, print_of(name)));
    }
    assert_true(fingerprints_add(&set, print_of(2 * NAMES)));
    fingerprints_clear(&set);
}

TEST(numbers_that_were_added_as_new_are_found_in_their_own_series)
{
    enum { NUMBERS = 10000 };
    struct fingerprints set = {.seed = 7};
    for (uint64_t number = 0; number < NUMBERS; number++)
        fingerprints_add_new_number(&set, number % 3, number);
    for (uint64_t number = 0; number < NUMBERS; number++) {
        assert_false(fingerprints_add(&set, fingerprint_number(&set, number % 3, number)));
        assert_true(fingerprints_add(&set, fingerprint_number(&set, (number + 1) % 3, number)));
    }
    fingerprints_clear(&set);
}

TEST(the_last_print_is_given_only_for_the_same_text_after_the_same_print)
{
    struct random random = {5};
    struct last_print last = {0};
    for (int i = 0; i < 200; i++) {
        char text[3];
        struct fingerprint before = {{random_below(&random, 2), random_below(&random, 2)}};
        any_text(text, sizeof text, "ab", &random);
        assert_true(fingerprints_equal(fingerprint_again(&last, before, text),
                                       fingerprint_text(before, text)));
    }
    text_free(&last.text);
}

/* Rows that have met no field have no room for one, and so take the parser. */
static void read_by_parser(struct rows *rows, struct source source, struct source *after)
{
    struct problem problem;
    *after = source;
    assert_int_equal(rows_next(rows, after, &problem), READ_ITEM);
    assert_false(rows->is_bare);
}

TEST(bare_lines_are_split_as_the_parser_splits_them)
{
    static const char *const breaks[] = {"\n", "\r\n", "\r"};
    static const char *const oddities[] = {" ", "\t", "\"", "\u00a0", "\u00e9", "\x7f", "```", ";"};
    struct random random = {6};
    struct source source = {.ended = true};
    struct problem problem;
    unsigned bare = 0;
    for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
        struct rows quick;
        rows_init(&quick, *delimiter);
        for (int i = 0; i < 1000; i++) {
            text_clear(&source.buffer);
            for (uint64_t left = random_below(&random, 140); left > 0; left--)
                if (random_one_in(&random, 60))
                    text_add(&source.buffer, oddities[random_below(&random, 8)]);
                else
                    text_add_bytes(&source.buffer, random_one_in(&random, 3) ? delimiter : "7", 1);
            text_format(&source.buffer, "%s%070d\n", breaks[random_below(&random, 3)], 0);
            struct source here = source;
            if (rows_next(&quick, &here, &problem) != READ_ITEM || !quick.is_bare)
                continue;
            struct rows slow;
            struct source there;
            rows_init(&slow, *delimiter);
            read_by_parser(&slow, source, &there);
            assert_int_equal(here.at, there.at);
            assert_int_equal(here.line, there.line);
            assert_memory_equal(&quick.row, &slow.row, offsetof(struct table_row, fields));
            for (size_t field = 0; field < slow.row.count; field++)
                assert_string_equal(quick.row.fields[field],
                                    slow.packed.bytes + slow.places[field].as_written);
            for (size_t field = 0; field < slow.row.count; field++)
                assert_string_equal(quick.row.fields[field], slow.row.fields[field]);
            rows_free(&slow);
            bare++;
        }
        rows_free(&quick);
    }
    assert_in_range(bare, 1000, 2800);
    text_free(&source.buffer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doubles_are_those_of_gmp),
        cmocka_unit_test(a_sum_is_exact_or_refuses_the_term),
        cmocka_unit_test(leading_counts_are_those_of_strtoull),
        cmocka_unit_test(plain_numbers_are_read_as_any_others),
        cmocka_unit_test(short_labels_are_read_as_any_others),
        cmocka_unit_test(names_that_were_added_as_new_are_all_found),
        cmocka_unit_test(numbers_that_were_added_as_new_are_found_in_their_own_series),
        cmocka_unit_test(the_last_print_is_given_only_for_the_same_text_after_the_same_print),
        cmocka_unit_test(bare_lines_are_split_as_the_parser_splits_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
