/* Inference on small boards, and on evidence that no rules made. */
#include "tests/infer/secrets.h"
#include "tests/support/unit.h"

#define SMALL_SETS 8
#define SMALL_BOARD 7
#define JUMBLES 24

static void hidden_rules_on_a_small_board_are_recovered(void **state)
{
    (void)state;
    struct random random = {1};
    for (unsigned i = 0; i < SMALL_SETS; i++) {
        struct secret secret = secret_generate(&random, SMALL_BOARD);
        assert_true(secret_is_recovered(&secret));
        secret_free(&secret);
    }
}

static void draw_amount(mpq_ptr amount, struct random *random)
{
    mpq_set_str(amount,
                ANY(random, "0", "1", "1", "2", "113/100", "1/3", "1/100000000", "25", "999999999",
                    "1000000000000000000", "1/1000000000000000000"),
                10);
}

/* Whatever it is shown, it gives valid rules or a reason, and accounts for every sighting. */
static void a_jumble_gives_rules_or_a_reason(void **state)
{
    (void)state;
    struct problem problem;
    struct random random = {2};
    struct mines_rules *base = mines_usual_base();
    struct model *model = mines_game.open_model(base, &problem);
    mpq_t stake, paid;
    mpq_inits(stake, paid, NULL);
    unsigned answered = 0;
    for (unsigned i = 0; i < JUMBLES; i++) {
        struct evidence evidence;
        evidence_init(&evidence, model, i % 2 ? EVIDENCE_ROUNDS : EVIDENCE_ANSWERS);
        uint64_t count = random_below(&random, 8);
        for (uint64_t j = 0; j < count; j++) {
            draw_amount(stake, &random);
            draw_amount(paid, &random);
            uint32_t cell = evidence_cell_at(&evidence, random_below(&random, 26), 1 + j % 3);
            struct sighting sighting = {cell, stake, random_one_in(&random, 6) ? NULL : paid,
                                        .player = "a"};
            assert_true(evidence_add(&evidence, &sighting, &problem));
        }
        assert_int_equal(count, evidence.used + evidence.unused[GAP_IMPOSSIBLE] +
                                    evidence.unused[GAP_NO_AMOUNT]);
        struct inference inference;
        problem.message[0] = '\0';
        struct mines_rules *rules =
            inference_draw(&inference, &evidence, &problem)
                ? mines_inferred_rules(&inference, base, (struct mines_basis){0}, &problem)
                : NULL;
        assert_true((rules != NULL) == (problem.message[0] == '\0'));
        answered += rules != NULL;
        struct text report = {0};
        if (rules)
            text_add_inference(&report, &inference);
        text_free(&report);
        mines_rules_free(rules);
        inference_clear(&inference);
        evidence_clear(&evidence);
    }
    assert_in_range(answered, JUMBLES / 4, JUMBLES - 1);
    mpq_clears(stake, paid, NULL);
    model->close(model);
    mines_rules_free(base);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hidden_rules_on_a_small_board_are_recovered),
        cmocka_unit_test(a_jumble_gives_rules_or_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
