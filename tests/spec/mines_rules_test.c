/* The house rules in a Mines rules file: what each key sets, and what is written back. */
#include "lib/games/mines/display.h"
#include "lib/io/memory.h"
#include "tests/support/unit.h"

#define EXAMPLE "spec/mines/examples/house-rules.json"
#define PLAIN "spec/rules/classic-99.json"

/* The file's rules, with the members of `changes` in place of its own. */
static struct mines_rules *read_changed(const char *path, const char *changes)
{
    struct problem problem = {""};
    json_object *root = json_read_file(path, &problem);
    json_object *members = json_tokener_parse(changes);
    json_object_iter member;
    json_object_object_foreachC(members, member)
        json_object_object_add(root, member.key, json_object_get(member.val));
    struct mines_rules *rules = mines_rules_read(root, &problem);
    assert_string_equal(problem.message, "");
    json_object_put(members);
    json_object_put(root);
    return rules;
}

static void assert_amount(const struct amount *amount, uint64_t numerator, uint64_t denominator)
{
    struct amount expected = amount_from_ratio(numerator, denominator);
    assert_memory_equal(amount, &expected, sizeof expected);
}

static bool are_written_alike(const struct mines_rules *first, const struct mines_rules *second)
{
    json_object *left = mines_rules_write(first);
    json_object *right = mines_rules_write(second);
    bool alike = json_object_equal(left, right);
    json_object_put(left);
    json_object_put(right);
    return alike;
}

static void assert_is_the_example(const struct mines_rules *rules)
{
    assert_amount(&rules->rtp, 1, 1);
    assert_int_equal(rules->paid_picks[3], 4);
    assert_int_equal(rules->paid_picks[24], 1);
    assert_amount(&rules->pays[MINES_PAY_AT(3, 1)], 112, 100);
    assert_amount(&rules->pays[MINES_PAY_AT(3, 4)], 171, 100);
    assert_amount(&rules->pays[MINES_PAY_AT(24, 1)], 2475, 100);
    assert_int_equal(rules->max_picks[3], 3);
    assert_int_equal(rules->max_picks[24], 0);
    assert_int_equal(rules->money.cap_basis, MONEY_CAP_PROFIT);
    assert_amount(&rules->money.cap, 5000, 1);
    assert_true(rules->money.stakes_have_no_max && rules->money.has_stake_step &&
                rules->money.has_min_multiplier);
    assert_amount(&rules->money.stakes[1], 1, 2);
    assert_amount(&rules->money.stake_step, 1, 4);
    assert_amount(&rules->money.min_multiplier, 115, 100);
    assert_int_equal(rules->money.settlement, MONEY_CEILING);
    assert_int_equal(rules->opening_value, MINES_OPENING_ZERO);
    assert_int_equal(rules->collect_unplayed, MINES_UNPLAYED_REFUND);
    assert_true(rules->reload_resumes && rules->waits_for_collect && rules->second_start_forfeits &&
                rules->trusts_layout);
}

TEST(every_key_is_read_copied_and_written)
{
    struct problem problem = {""};
    struct mines_rules *rules = read_changed(EXAMPLE, "{}");
    assert_is_the_example(rules);
    struct mines_rules *copy = mines_rules_copy(rules);
    mines_rules_free(rules);
    json_object *written = mines_rules_write(copy);
    struct mines_rules *again = mines_rules_read(written, &problem);
    assert_is_the_example(again);
    json_object_put(written);
    mines_rules_free(again);
    mines_rules_free(copy);
}

TEST(a_key_alone_is_written_back_as_it_was_given)
{
    static const char *const changes[] = {
        "{\"round\":{\"opening_value\":\"stake\"}}",
        "{\"round\":{\"collect_unplayed\":\"forfeit\"}}",
        "{\"round\":{\"reload\":\"resume\"}}",
        "{\"round\":{\"auto_bank\":false}}",
        "{\"round\":{\"second_start\":\"forfeit\"}}",
        "{\"round\":{\"checks_layout\":false}}",
        "{\"stakes\":{\"min\":\"1\"}}",
        "{\"stakes\":{\"min\":\"1\",\"max\":\"9\",\"step\":\"0.5\"}}",
        "{\"max_picks\":{\"1\":24,\"3\":17}}",
        "{\"settlement\":\"none\"}",
        "{\"multiplier_rounding\":{\"step\":\"0.01\",\"mode\":\"ceiling\"}}",
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        struct mines_rules *rules = read_changed(PLAIN, changes[i]);
        json_object *written = mines_rules_write(rules);
        assert_null(json_member(written, "pays"));
        json_object *given = json_tokener_parse(changes[i]);
        json_object_iter member;
        json_object_object_foreachC(given, member)
            assert_true(json_object_equal(json_member(written, member.key), member.val));
        json_object_put(given);
        json_object_put(written);
        mines_rules_free(rules);
    }
}

TEST(no_settlement_is_a_carry_that_shows)
{
    struct mines_rules *rules = read_changed(PLAIN, "{\"settlement\":\"none\"}");
    assert_int_equal(rules->money.settlement, MONEY_CARRY);
    assert_true(rules->money.balance_shows_carry);
    mines_rules_free(rules);
}

static void assert_alike(const char *path, const char *first, const char *second)
{
    struct mines_rules *left = read_changed(path, first);
    struct mines_rules *right = read_changed(path, second);
    assert_true(are_written_alike(left, right));
    mines_rules_free(left);
    mines_rules_free(right);
}

TEST(a_default_spelled_out_is_not_written)
{
    assert_alike(PLAIN, "{}",
                 "{\"max_picks\":{},\"round\":{\"opening_value\":\"rtp\",\"collect_unplayed\":"
                 "\"refuse\",\"reload\":\"forfeit\",\"auto_bank\":true,\"second_start\":\"refuse\","
                 "\"checks_layout\":true}}");
    assert_alike(PLAIN, "{\"stakes\":{\"min\":1}}", "{\"stakes\":{\"min\":1,\"step\":0.01}}");
    assert_alike(EXAMPLE, "{\"round\":{}}", "{\"round\":{\"opening_value\":\"stake\"}}");
}

TEST(null_leaves_out_a_stake_limit_or_a_cap_basis)
{
    assert_alike(PLAIN, "{\"stakes\":{\"min\":1}}",
                 "{\"stakes\":{\"min\":1,\"max\":null,\"step\":null}}");
    assert_alike(PLAIN, "{\"cap\":{\"profit\":9,\"mode\":\"clamp\"}}",
                 "{\"cap\":{\"payout\":null,\"multiple\":null,\"profit\":9,\"mode\":\"clamp\"}}");
    assert_alike(PLAIN, "{\"cap\":{\"payout\":9,\"mode\":\"close\"}}",
                 "{\"cap\":{\"profit\":null,\"payout\":9,\"mode\":\"close\"}}");
}

TEST(stakes_are_offered_in_words)
{
    struct text words = {0};
    struct mines_rules *rules = read_changed(EXAMPLE, "{\"default_stake\":1000}");
    mines_add_offer(&words, rules, "stakes");
    assert_string_equal(text_string(&words), "0.5 or more in steps of 0.25");
    text_free(&words);
    mines_rules_free(rules);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_read_copied_and_written),
        cmocka_unit_test(a_key_alone_is_written_back_as_it_was_given),
        cmocka_unit_test(no_settlement_is_a_carry_that_shows),
        cmocka_unit_test(a_default_spelled_out_is_not_written),
        cmocka_unit_test(null_leaves_out_a_stake_limit_or_a_cap_basis),
        cmocka_unit_test(stakes_are_offered_in_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
