/* The arithmetic under the tests of luck, and the memory under those of integrity. */
#include "lib/audit/fingerprints.h"
#include "lib/audit/luck/evidence.h"
#include "tests/support/unit.h"

#include <math.h>

#define TRIALS 10

/* Over all 2^10 ways, with each chance chosen by the outcome before, and a player who stops once
 * ahead. The mean is at most 1 whatever the bands, and nearly 1 when they hold one chance each. */
static double mean_e_value(struct tallies tallies, unsigned left, double chance, double spread)
{
    double evidence = evidence_of(tallies.bands, TALLY_BANDS, -INFINITY);
    if (left == 0 || evidence > 1)
        return exp(evidence);
    double mean = 0;
    for (unsigned hit = 0; hit < 2; hit++) {
        struct tallies next = tallies;
        tallies_count(&next, hit, 1, chance);
        mean += (hit ? chance : 1 - chance) *
                mean_e_value(next, left - 1, (hit ? 0.6 : 0.1) + spread * left, spread);
    }
    return mean;
}

TEST(evidence_is_an_e_value_under_any_way_of_playing)
{
    assert_true(fabs(mean_e_value((struct tallies){0}, TRIALS, 0.1, 0) - 1) < 1e-9);
    double mixed = mean_e_value((struct tallies){0}, TRIALS, 0.1, 0.012);
    assert_true(mixed <= 1 && mixed > 0.95);
}

TEST(the_shares_of_endless_cases_sum_to_one_at_most)
{
    double sum = 0;
    for (unsigned rank = 1; rank <= 100000; rank++)
        sum += exp(evidence_share(rank));
    assert_true(fabs(sum - (1 - 1 / log2(100002))) < 1e-9);
}

TEST(the_quick_bound_never_drops_evidence_that_counts)
{
    for (unsigned power = 0; power < 8; power++)
        for (unsigned hits = 0; hits <= 200; hits++) {
            struct tally tally = tally_of(hits, 200, 0.001 * pow(2.6, power));
            double evidence = evidence_of(&tally, 1, -INFINITY);
            assert_true(evidence_of(&tally, 1, evidence) == evidence);
        }
}

TEST(names_are_remembered_in_under_twelve_bytes_each)
{
    enum { NAMES = 1000000 };
    struct fingerprints set = {0};
    for (uint32_t i = 0; i < NAMES + 1000; i++) {
        uint32_t name = i < NAMES ? i : (i - NAMES) * 997;
        struct fingerprint print = fingerprint_bytes((struct fingerprint){0}, &name, sizeof name);
        assert_true(fingerprints_add(&set, print) == (i < NAMES));
    }
    assert_true(fingerprints_bytes(&set) < 12 * (size_t)NAMES);
    fingerprints_clear(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(evidence_is_an_e_value_under_any_way_of_playing),
        cmocka_unit_test(the_shares_of_endless_cases_sum_to_one_at_most),
        cmocka_unit_test(the_quick_bound_never_drops_evidence_that_counts),
        cmocka_unit_test(names_are_remembered_in_under_twelve_bytes_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
