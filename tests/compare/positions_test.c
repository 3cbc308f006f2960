#include "lib/games/mines/board.h"
#include "lib/games/mines/mines.h"
#include "lib/io/memory.h"
#include "tests/support/unit.h"

#define ROUNDS 1500
#define PICKS 12
#define UNIFORM "\"support\":{\"kind\":\"uniform\"},"

static void play_both(struct mines_session *plain, struct mines_session *quick,
                      struct mines_command command)
{
    assert_int_equal(mines_session_play(plain, &command), mines_session_play(quick, &command));
    const struct mines_ref_game *a = &plain->game;
    const struct mines_ref_game *b = &quick->game;
    assert_int_equal(a->active, b->active);
    assert_int_equal(mines_ref_revealed(a), mines_ref_revealed(b));
    assert_int_equal(mines_ref_open_cells(&plain->ref, a), mines_session_open_cells(quick));
    assert_true(mpq_equal(a->value, b->value) && mpq_equal(a->banked, b->banked));
    assert_true(mpq_equal(a->wallet.balance, b->wallet.balance));
    assert_true(mpq_equal(a->wallet.carry, b->wallet.carry));
}

/* The stakes share numerators and denominators, and two are longer than a word. */
static void hold_to_reference(const char *keys)
{
    const struct amount stakes[] = {{{1}, {1}}, {{1}, {2}},    {{7}, {2}},
                                    {{7}, {1}}, {{7, 1}, {1}}, {{7, 2}, {1}}};
    struct problem problem;
    struct text json = {0};
    text_format(&json,
                "{\"format\":1,\"game\":\"mines\",\"cells\":8,\"columns\":4,\"hazards\":[2,3],"
                "\"settlement\":\"carry\",\"wallet\":{\"start\":100},"
                "\"unit\":\"0.5\",\"stakes\":[\"0.5\",1,\"3.5\",7,\"18446744073709551623\","
                "\"36893488147419103239\"],%s}",
                keys);
    struct mines_rules *rules = game_parse_rules(&mines_game, json.bytes, json.length, &problem);
    if (!rules) {
        fail_msg("%s", problem.message);
        return;
    }
    struct mines_session *plain = mines_session_open(rules, &problem);
    struct mines_session *quick = mines_session_open(rules, &problem);
    quick->positions = mines_positions_hold(NULL);
    struct random random = {1};
    unsigned deep_picks = 0;
    for (unsigned round = 0; round < ROUNDS; round++) {
        unsigned hazards = 2 + (unsigned)random_below(&random, 2);
        uint64_t layout = mines_find_layout(&plain->ref, &random, hazards, 0, 0);
        struct amount stake = stakes[random_below(&random, COUNT_OF(stakes))];
        play_both(plain, quick, mines_reset(stake));
        play_both(plain, quick, mines_start(rules, round % 2 ? 0 : 99, stake, layout));
        play_both(plain, quick, mines_start(rules, hazards, amount_from_ratio(0, 1), layout));
        play_both(plain, quick, mines_start(rules, hazards, stake, layout));
        for (unsigned pick = 0; pick < PICKS && plain->game.active; pick++) {
            uint64_t cells = mines_all_cells(rules->cells + 1);
            cells &= random_one_in(&random, PICKS) ? UINT64_MAX : ~layout;
            play_both(plain, quick, mines_reveal(rules, mines_any_cell(&random, cells)));
            deep_picks += __builtin_popcountll(mines_ref_revealed(&plain->game)) > 1;
        }
        play_both(plain, quick, (struct mines_command){.op = MINES_COLLECT});
    }
    assert_true(deep_picks > ROUNDS);
    mines_session_close(plain);
    mines_session_close(quick);
    mines_game.rules_free(rules);
    text_free(&json);
}

TEST(kept_positions_follow_a_cap_that_depends_on_the_stake)
{
    hold_to_reference(UNIFORM "\"rtp\":\"0.97\",\"cap\":{\"payout\":20,\"mode\":\"close\"}");
}

TEST(a_stake_longer_than_a_word_meets_its_own_cap)
{
    hold_to_reference(
        UNIFORM
        "\"rtp\":\"0.97\",\"cap\":{\"profit\":\"90000000000000000000\",\"mode\":\"close\"}");
}

TEST(every_stake_shares_the_positions_under_a_cap_that_is_a_multiple)
{
    hold_to_reference(UNIFORM "\"rtp\":\"0.97\",\"cap\":{\"multiple\":8,\"mode\":\"close\"}");
}

TEST(kept_positions_follow_a_pay_table_that_waits_for_a_collect)
{
    hold_to_reference(
        UNIFORM "\"pays\":{\"2\":[\"1.2\",\"1.7\",3],\"3\":[\"1.5\",\"2.5\",9]},"
                "\"cap\":{\"multiple\":4,\"mode\":\"close\"},\"round\":{\"auto_bank\":false}");
}

TEST(kept_positions_follow_a_listed_support)
{
    hold_to_reference("\"rtp\":\"0.97\",\"support\":{\"kind\":\"distinct-primes\",\"count\":2}");
}

TEST(values_longer_than_a_word_are_left_to_the_reference)
{
    hold_to_reference(UNIFORM "\"rtp\":\"0.970000000000000001\"");
    hold_to_reference(UNIFORM "\"rtp\":\"0.970000000000000000001\"");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kept_positions_follow_a_cap_that_depends_on_the_stake),
        cmocka_unit_test(a_stake_longer_than_a_word_meets_its_own_cap),
        cmocka_unit_test(every_stake_shares_the_positions_under_a_cap_that_is_a_multiple),
        cmocka_unit_test(kept_positions_follow_a_pay_table_that_waits_for_a_collect),
        cmocka_unit_test(kept_positions_follow_a_listed_support),
        cmocka_unit_test(values_longer_than_a_word_are_left_to_the_reference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
