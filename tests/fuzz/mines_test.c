/* The Mines control, generator and sweep, and the mutator that feeds them. */
#include "fuzz/mines/control.h"
#include "fuzz/mines/generate/generate.h"
#include "fuzz/mines/sweep.h"
#include "lib/games/mines/rules_file.h"
#include "lib/harness/finding.h"
#include "lib/io/memory.h"
#include "tests/support/unit.h"

#include <string.h>

/* The control must agree up to the play's step `last`, and show this fault there. */
static void assert_fault(const char *path, size_t last, enum mines_control_fault fault)
{
    struct problem problem;
    struct script script;
    struct duel duel = {0};
    json_object *root = json_read_file(path, &problem);
    assert_true(stored_script_read(&script, root, &problem));
    assert_int_equal(duel_play(&duel, mines_control.subject, &script), OUTCOME_DIVERGED);
    assert_int_equal(duel.steps, last);
    script.count = duel.steps;
    assert_int_equal(mines_control.classify(&script, &duel.latest), fault);
    duel_free(&duel);
    stored_script_free(&script);
    json_object_put(root);
}

TEST(the_control_has_the_three_faults_of_the_rules_sheet)
{
    assert_fault("fuzz/regressions/mines-round-a-coin-short.json", 5, MINES_FAULT_SHORT_ROUND);
    assert_fault("fuzz/regressions/mines-carry-a-coin-short.json", 150, MINES_FAULT_SHORT_CARRY);
    assert_fault("fuzz/regressions/mines-closed-on-the-cap.json", 2, MINES_FAULT_CAP_CLOSED);
}

/* Otherwise a finding on them could not be replayed. */
static void assert_readable(const struct mines_rules *rules)
{
    struct problem problem = {""};
    json_object *written = mines_rules_write(rules);
    struct mines_rules *again = mines_game.rules_read(written, &problem);
    assert_string_equal(problem.message, "");
    assert_string_equal(game_hash_rules(&mines_game, again).hex,
                        game_hash_rules(&mines_game, rules).hex);
    mines_rules_free(again);
    json_object_put(written);
}

TEST(generated_rules_are_valid_and_span_the_format)
{
    struct random random = {1};
    bool seen[MINES_SUPPORT_UNIFORM + 1][MONEY_CAP_CLAMP + 1][MONEY_HALF_EVEN + 1][2] = {0};
    for (unsigned i = 0; i < 2000; i++) {
        uint8_t data[TAPE_MAX_SIZE];
        struct mines_goal goal;
        size_t size = tape_mutate(&random, data, 0, sizeof data, MINES_RULES_RECORDS);
        struct mines_rules *rules =
            mines_generate_rules(&(struct tape){.data = data, .size = size}, &goal);
        assert_readable(rules);
        seen[rules->support][rules->money.cap_mode][rules->money.settlement]
            [rules->money.rounds_multiplier] = true;
        mines_rules_free(rules);
    }
    assert_null(memchr(seen, false, sizeof seen));
}

TEST(generated_house_rules_are_valid_and_have_every_key)
{
    static const char *const marks[] = {"\"opening_value\":\"stake",
                                        "\"opening_value\":\"zero",
                                        "\"collect_unplayed\":\"refund",
                                        "\"collect_unplayed\":\"forfeit",
                                        "\"reload\"",
                                        "\"auto_bank\"",
                                        "\"second_start\"",
                                        "\"checks_layout\"",
                                        "\"pays\"",
                                        "\"max_picks\"",
                                        "\"min_multiplier\"",
                                        "\"profit\"",
                                        "\"settlement\":\"ceiling",
                                        "\"settlement\":\"none",
                                        "\"mode\":\"ceiling"};
    struct random random = {3};
    bool seen[COUNT_OF(marks)] = {0};
    bool ranges[2][2] = {0};
    for (unsigned i = 0; i < 1500; i++) {
        uint8_t data[TAPE_MAX_SIZE];
        struct mines_goal goal;
        struct text json = {0};
        size_t size = tape_mutate(&random, data, 0, sizeof data, MINES_HOUSE_RULES_RECORDS);
        struct mines_rules *rules =
            mines_generate_house_rules(&(struct tape){.data = data, .size = size}, &goal);
        assert_readable(rules);
        json_object *written = mines_rules_write(rules);
        text_add_document(&json, written, false);
        for (size_t mark = 0; mark < COUNT_OF(marks); mark++)
            seen[mark] |= strstr(json.bytes, marks[mark]) != NULL;
        ranges[rules->money.has_stake_step][rules->money.stakes_have_no_max] = true;
        text_free(&json);
        json_object_put(written);
        mines_rules_free(rules);
    }
    assert_null(memchr(seen, false, sizeof seen));
    assert_null(memchr(ranges, false, sizeof ranges));
}

TEST(mutation_keeps_whole_records_within_the_capacity)
{
    struct random random = {2};
    uint8_t data[TAPE_MAX_SIZE];
    size_t size = 0;
    for (unsigned i = 0; i < 20000; i++) {
        size_t capacity = 3 * TAPE_RECORD + random_below(&random, sizeof data - 3 * TAPE_RECORD);
        size = tape_mutate(&random, data, size, capacity, 2);
        assert_int_equal(size % TAPE_RECORD, 0);
        assert_in_range(size, 3 * TAPE_RECORD, capacity);
    }
}

TEST(a_tape_reads_zero_past_its_end_and_skips_to_each_record)
{
    const uint8_t data[TAPE_RECORD + 1] = {7, 1, 2, [TAPE_RECORD] = 9};
    struct tape tape = {.data = data, .size = sizeof data};
    assert_true(tape_next(&tape));
    assert_int_equal(tape_below(&tape, 5), 2);
    assert_int_equal(tape_below(&tape, 1000), 0x201);
    assert_true(tape_next(&tape));
    assert_int_equal(tape_below(&tape, UINT64_MAX), 9);
    assert_false(tape_next(&tape));
    assert_false(tape_one_in(&tape, 2));
}

/* With 2 hazards in 8 cells, any set of up to 6 cells is a state, and those of 6 bank. */
TEST(a_sweep_counts_the_states_of_a_uniform_board)
{
    static const char json[] = "{\"format\":1,\"game\":\"mines\",\"cells\":8,\"hazards\":[2],"
                               "\"support\":{\"kind\":\"uniform\"},\"rtp\":1,\"stakes\":[1],"
                               "\"settlement\":\"floor\"}";
    static const struct differential sweep = {.game = &mines_game, .max_commands = SIZE_MAX};
    struct problem problem;
    struct match match = {.target = &sweep};
    struct mines_rules *rules = game_parse_rules(&mines_game, json, strlen(json), &problem);
    assert_true(match_open(&match, rules));
    struct mines_sweep_facts facts = mines_sweep_states(&match, 2, rules->money.stakes[0]);
    assert_int_equal(facts.layouts, 28);
    assert_int_equal(facts.states, 256 - 8 - 1);
    assert_int_equal(facts.auto_banks, 28);
    duel_free(&match.duel);
    script_free(&match.script);
    mines_rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_control_has_the_three_faults_of_the_rules_sheet),
        cmocka_unit_test(generated_rules_are_valid_and_span_the_format),
        cmocka_unit_test(generated_house_rules_are_valid_and_have_every_key),
        cmocka_unit_test(mutation_keeps_whole_records_within_the_capacity),
        cmocka_unit_test(a_tape_reads_zero_past_its_end_and_skips_to_each_record),
        cmocka_unit_test(a_sweep_counts_the_states_of_a_uniform_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
