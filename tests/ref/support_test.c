/* Supports against brute force, which multiplies the labels out, as the proofs do not. */
#include "tests/ref/table.h"

enum { PUBLISHED_CELLS = 16, SMALL_CELLS = 8 };

static unsigned distinct_primes_of_product(uint64_t mask)
{
    uint64_t product = 1;
    for (unsigned cell = 0; cell < PUBLISHED_CELLS; cell++)
        product *= (mask >> cell & 1) ? cell + 1 : 1;
    unsigned count = 0;
    for (uint64_t divisor = 2; product > 1; divisor++) {
        count += product % divisor == 0;
        while (product % divisor == 0)
            product /= divisor;
    }
    return count;
}

static void assert_enumerates(const struct mines_ref *ref, unsigned hazards, unsigned primes)
{
    const struct mines_layout *layouts = mines_ref_layouts(ref, hazards);
    size_t count = 0;
    for (uint64_t mask = 0; mask < UINT64_C(1) << ref->cells; mask++) {
        if ((unsigned)__builtin_popcountll(mask) != hazards ||
            distinct_primes_of_product(mask) != primes)
            continue;
        assert_true(count < mines_ref_layout_count(ref, hazards));
        assert_int_equal(layouts[count++].cells, mask);
    }
    assert_int_equal(mines_ref_layout_count(ref, hazards), count);
}

/* With proofs/mines/cap.c, this shows that the published cap never binds. */
TEST(the_published_game_meets_the_premises_of_the_cap_corollary)
{
    static const uint64_t sizes[] = {167, 209, 176};
    struct mines_ref *ref = table_of(rules_in(NULL));
    for (unsigned i = 0; i < COUNT_OF(sizes); i++) {
        assert_enumerates(ref, 3 + i, 2);
        assert_int_equal(mines_ref_weight(ref, 3 + i, 0), sizes[i]);
    }
    assert_number(ref->rtp, "0.97");
    assert_number(ref->money.cap, "1000");
    assert_int_equal(ref->money.cap_basis, MONEY_CAP_MULTIPLE);
    drop_table(ref);
}

TEST(other_prime_counts_match_brute_force)
{
    for (unsigned primes = 1; primes <= 4; primes++) {
        struct text keys = {0};
        text_format(&keys,
                    "'cells':16,'hazards':[3,4,5],'rtp':'1','stakes':[1],'settlement':'carry',"
                    "'support':{'kind':'distinct-primes','count':%u}",
                    primes);
        struct mines_ref *ref = table_of(rules_of(keys.bytes));
        for (unsigned hazards = 3; hazards <= 5; hazards++)
            assert_enumerates(ref, hazards, primes);
        drop_table(ref);
        text_free(&keys);
    }
}

TEST(binomial_counts_match_enumeration)
{
    struct mines_ref *ref = table_of(
        rules_of("'cells':8,'hazards':{'min':1,'max':7},'support':{'kind':'uniform'},'rtp':'1',"
                 "'stakes':[1],'settlement':'carry'"));
    for (uint64_t revealed = 0; revealed < 1 << SMALL_CELLS; revealed++) {
        uint64_t counts[SMALL_CELLS + 1] = {0};
        for (uint64_t layout = 0; layout < 1 << SMALL_CELLS; layout++)
            counts[__builtin_popcountll(layout)] += (layout & revealed) == 0;
        for (unsigned hazards = 1; hazards < SMALL_CELLS; hazards++)
            assert_int_equal(mines_ref_weight(ref, hazards, revealed), counts[hazards]);
    }
    drop_table(ref);
}

TEST(the_largest_binomial_is_exact)
{
    struct mines_ref *ref =
        table_of(rules_of("'cells':64,'hazards':[32],'support':{'kind':'uniform'},'rtp':'1',"
                          "'stakes':[1],'settlement':'carry'"));
    mpz_t expected;
    mpz_init(expected);
    mpz_bin_uiui(expected, 64, 32);
    assert_int_equal(mpz_cmp_ui(expected, mines_ref_weight(ref, 32, 0)), 0);
    mpz_clear(expected);
    drop_table(ref);
}

/* LeakSanitizer sees whether a failed load leaves anything behind. */
static void assert_refused(const char *keys, enum mines_ref_status status, unsigned hazards)
{
    static struct mines_ref ref;
    struct mines_rules *rules = rules_of(keys);
    unsigned faulty = 0;
    assert_int_equal(mines_ref_load(&ref, &faulty, rules), status);
    assert_int_equal(faulty, hazards);
    ref = (struct mines_ref){0};
    mines_rules_free(rules);
}

TEST(a_failed_load_names_the_hazard_count)
{
    assert_refused("'cells':6,'hazards':[3,5],'support':{'kind':'distinct-primes','count':1},"
                   "'rtp':'1','stakes':[1],'settlement':'carry'",
                   MINES_REF_EMPTY_SUPPORT, 5);
    assert_refused("'cells':64,'hazards':[4],'support':{'kind':'distinct-primes','count':5},"
                   "'rtp':'1','stakes':[1],'settlement':'carry'",
                   MINES_REF_TOO_MANY_LAYOUTS, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_published_game_meets_the_premises_of_the_cap_corollary),
        cmocka_unit_test(other_prime_counts_match_brute_force),
        cmocka_unit_test(binomial_counts_match_enumeration),
        cmocka_unit_test(the_largest_binomial_is_exact),
        cmocka_unit_test(a_failed_load_names_the_hazard_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
