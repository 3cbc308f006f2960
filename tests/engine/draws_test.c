/* The generator's known answers, and that its draws are made uniform without bias. */
#include "engine/mines/simulate/plan.h"
#include "tests/engine/support.h"

/* From the state {1, 2, 3, 4}, as listed in the tests of the rand_xoshiro crate. */
static const uint64_t xoshiro_answers[] = {
    41943041U,
    58720359U,
    3588806011781223U,
    3591011842654386U,
    9228616714210784205U,
    9973669472204895162U,
    14011001112246962877U,
    12406186145184390807U,
    15849039046786891736U,
    10450023813501588000U,
};

static void assert_known_answers(draws_fill *fill)
{
    for (unsigned lane = 0; lane < GENERATOR_LANES; lane++) {
        struct draws_generator generator = {0};
        for (unsigned word = 0; word < GENERATOR_WORDS; word++)
            generator.state[word][lane] = word + 1;
        for (size_t i = 0; i < COUNT_OF(xoshiro_answers); i++) {
            uint16_t draws[DRAWS_PER_STEP];
            fill(&generator, draws, 1);
            for (unsigned part = 0; part < 4; part++)
                assert_int_equal(draws[4 * lane + part], xoshiro_answers[i] >> 16 * part & 0xffff);
        }
    }
}

TEST(xoshiro_gives_its_known_answers_in_every_lane)
{
    assert_known_answers(draws_fill_portable);
#ifdef MINES_SIMULATE_HAS_AVX2
    if (mines_simulate_best_kernel() == MINES_SIMULATE_AVX2)
        assert_known_answers(mines_simulate_fill_avx2);
#endif
}

TEST(splitmix_gives_its_known_answers)
{
    uint64_t position = 1234567;
    assert_int_equal(draws_splitmix(&position), 6457827717110365317U);
    assert_int_equal(draws_splitmix(&position), 3203168211198807973U);
    assert_int_equal(draws_splitmix(&position), 9817491932198370423U);
}

TEST(every_result_gets_the_same_number_of_draws)
{
    static const uint32_t bounds[] = {1, 3, 13, 167, 176, 209, 256, 2300, 53130, DRAW_RANGE};
    for (size_t i = 0; i < COUNT_OF(bounds); i++) {
        uint32_t *counts = memory_zeroed(bounds[i], sizeof *counts);
        struct draws draws;
        draws_open(&draws, draws_fill_portable, 1, 0);
        for (uint32_t draw = 0; draw < DRAW_RANGE; draw++) {
            draws.unread = 0;
            struct draws_generator before = draws.generator;
            uint32_t result = draws_scale(&draws, (uint16_t)draw, bounds[i]);
            bool was_replaced = draws.generator.state[0][0] != before.state[0][0];
            counts[result] += !was_replaced;
        }
        for (uint32_t result = 0; result < bounds[i]; result++)
            assert_int_equal(counts[result], DRAW_RANGE / bounds[i]);
        free(counts);
    }
}

/* Without rejection, multiples of 3 would come up half of the time below each of these bounds. */
TEST(replacements_and_large_draws_are_unbiased_too)
{
    enum { TRIALS = 30000, SPREAD = 500 };
    struct draws draws;
    draws_open(&draws, draws_fill_portable, 2, 0);
    unsigned small = 0;
    unsigned large = 0;
    for (int i = 0; i < TRIALS; i++) {
        small += draws_small(&draws, 3 << 14) % 3 == 0;
        large += draws_large(&draws, UINT64_C(3) << 62) % 3 == 0;
    }
    assert_in_range(small, TRIALS / 3 - SPREAD, TRIALS / 3 + SPREAD);
    assert_in_range(large, TRIALS / 3 - SPREAD, TRIALS / 3 + SPREAD);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(xoshiro_gives_its_known_answers_in_every_lane),
        cmocka_unit_test(splitmix_gives_its_known_answers),
        cmocka_unit_test(every_result_gets_the_same_number_of_draws),
        cmocka_unit_test(replacements_and_large_draws_are_unbiased_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
