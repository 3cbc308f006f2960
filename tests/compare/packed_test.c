/* A duel that packs sets must judge as one that lists them. */
#include "lib/games/mines/board.h"
#include "lib/games/mines/mines.h"
#include "lib/harness/duel.h"
#include "tests/support/unit.h"

static enum telling { PACKED, LISTED, ONE_MORE, ONE_LESS, SHIFTED } telling;

/* The engine, with its open cells told again. */
static bool step(void *session, struct observation *seen, const void *command,
                 struct problem *problem)
{
    bool answered = mines_engine_subject.step(session, seen, command, problem);
    struct value *open = &seen->values[MINES_FIELD_OPEN];
    if (telling == LISTED)
        observation_unpack(seen);
    if (telling == ONE_MORE)
        observe_integer(seen, MINES_FIELD_OPEN, 17);
    if (telling == ONE_LESS)
        open->packed &= open->packed - 1;
    if (telling == SHIFTED)
        open->packed_offset++;
    return answered;
}

static void assert_judged(enum telling how, enum outcome expected, size_t items_seen)
{
    struct problem problem;
    struct mines_rules *rules = game_read_rules(&mines_game, NULL, &problem);
    struct subject subject = mines_engine_subject;
    struct duel duel = {.packs = true};
    subject.step = step;
    telling = how;
    assert_int_equal(duel_open(&duel, &mines_game, &subject, rules), OUTCOME_AGREED);
    const struct mines_session *session = duel.reference_session;
    struct mines_command start = mines_start(rules, 3, rules->money.default_stake,
                                             mines_find_layout(&session->ref, NULL, 3, 0, 0));
    assert_int_equal(duel_step(&duel, &start), expected);
    assert_int_equal(duel.latest.field,
                     expected == OUTCOME_AGREED ? MINES_FIELD_COUNT : MINES_FIELD_OPEN);
    struct divergence copy = {0};
    divergence_copy(&copy, &duel.latest);
    assert_int_equal(copy.exact.values[MINES_FIELD_OPEN].count, 16);
    assert_int_equal(copy.seen.values[MINES_FIELD_OPEN].count, items_seen);
    assert_int_equal(duel.latest.seen.values[MINES_FIELD_OPEN].count,
                     how == PACKED ? 0 : items_seen);
    divergence_free(&copy);
    duel_free(&duel);
    mines_game.rules_free(rules);
}

TEST(the_same_set_agrees_whether_packed_or_listed)
{
    assert_judged(PACKED, OUTCOME_AGREED, 16);
    assert_judged(LISTED, OUTCOME_AGREED, 16);
}

TEST(another_set_differs_and_is_then_listed)
{
    assert_judged(ONE_MORE, OUTCOME_DIVERGED, 17);
    assert_judged(ONE_LESS, OUTCOME_DIVERGED, 15);
    assert_judged(SHIFTED, OUTCOME_DIVERGED, 16);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_set_agrees_whether_packed_or_listed),
        cmocka_unit_test(another_set_differs_and_is_then_listed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
