/* The audit's kept positions, beside the bare model. Rounds that differ in one thing follow each
 * other, so a key that lacked it would give the last round's answer. */
#include "lib/audit/positions.h"
#include "lib/harness/game.h"
#include "lib/harness/random.h"
#include "tests/support/unit.h"

#include <string.h>

#define ROUNDS 400
#define MINES(support, cap)                                                                        \
    "{\"format\":1,\"game\":\"mines\",\"cells\":6,\"hazards\":[1,2],\"rtp\":\"0.99\","             \
    "\"stakes\":[1,3],\"unit\":\"0.01\",\"settlement\":\"floor\",\"support\":" support             \
    ",\"cap\":" cap "}"
#define UNIFORM "{\"kind\":\"uniform\"}"

static void check_position(struct positions *positions, const struct model_round *round,
                           struct position at)
{
    const struct model *model = round->model;
    mpq_t bare;
    mpq_init(bare);
    model->reach(round, bare, at.state);
    assert_true(mpq_equal(at.worth->reach, bare));
    model->multiplier(round, bare, at.state);
    assert_true(mpq_equal(at.worth->multiplier, bare));
    mpq_clear(bare);
    assert_int_equal(positions_has_choice(positions, round, at),
                     model->has_choice(round, at.state));
}

/* Half of the draws have the right size, and a few of those are off the board. */
static void check_draw(struct positions *positions, const struct model_round *round,
                       struct position start, struct random *random)
{
    const struct model *model = round->model;
    int size = (int)round->setting + random_one_in(random, 2);
    model_draw draw = 0;
    while (__builtin_popcountll(draw) < size)
        draw |= UINT64_C(1) << random_below(random, model->actions.count + 1);
    bool is_well_formed =
        size == (int)round->setting && 63U - (unsigned)__builtin_clzll(draw) < model->actions.count;
    assert_int_equal(positions_can_draw(positions, round, start, draw, is_well_formed),
                     model->can_draw(model, round->setting, draw));
}

static void play_board(struct positions *positions, const struct model_round *round,
                       struct random *random)
{
    const struct model *model = round->model;
    struct position at = positions_start(positions, round);
    check_draw(positions, round, at, random);
    check_position(positions, round, at);
    while (model->has_choice(round, at.state)) {
        enum model_exit way = (enum model_exit)random_below(random, MODEL_RESTART + 1);
        assert_int_equal(positions_leave(positions, round, at, way),
                         model->leave(round, at.state, way));
        unsigned action = (unsigned)random_below(random, model->actions.count);
        if (at.state >> action & 1)
            continue;
        bool is_open = model->is_open(round, at.state, action);
        at = positions_after(positions, round, at, action);
        assert_int_equal(at.worth != NULL, is_open);
        if (!is_open)
            return;
        check_position(positions, round, at);
    }
}

static void play_rules(const char *name, const char *text)
{
    struct problem problem = {""};
    struct random random = {1};
    struct positions positions = {0};
    const struct game *game = game_find(name, &problem);
    text = text ? text : game->default_rules;
    void *rules = game_parse_rules(game, text, strlen(text), &problem);
    assert_string_equal(problem.message, "");
    struct model *model = game->open_model(rules, &problem);
    struct model *other = model->resize ? model->resize(model, 5, &problem) : NULL;
    positions_init(&positions);
    for (int i = 0; i < ROUNDS; i++) {
        struct model_round round = model_usual_round(
            other && random_one_in(&random, 2) ? other : model,
            model->settings[random_below(&random, 4) ? 0 : model->setting_count - 1],
            model->money->stakes[random_below(&random, 2)]);
        round.target += round.target ? random_below(&random, 2) : 0;
        if (model->form == MODEL_BOARD)
            play_board(&positions, &round, &random);
        else
            assert_int_equal(
                positions_has_choice(&positions, &round, positions_start(&positions, &round)),
                model->has_choice(&round, MODEL_START));
    }
    positions_clear(&positions);
    if (other)
        other->close(other);
    model->close(model);
    game->rules_free(rules);
}

TEST(where_steps_are_alike_answers_go_by_the_board_and_the_setting)
{
    play_rules("mines", MINES(UNIFORM, "{\"multiple\":3,\"mode\":\"close\"}"));
}

TEST(under_a_cap_that_closes_at_an_amount_they_go_by_the_stake)
{
    play_rules("mines", MINES(UNIFORM, "{\"payout\":5,\"mode\":\"close\"}"));
}

TEST(in_the_published_game_they_go_by_the_cells)
{
    play_rules("mines", NULL);
}

TEST(a_start_goes_by_its_target)
{
    play_rules("draw", "{\"format\":1,\"game\":\"draw\",\"stakes\":[1,3],\"unit\":\"0.01\","
                       "\"settlement\":\"floor\","
                       "\"cap\":{\"multiple\":2,\"mode\":\"close\"},\"modes\":[{\"name\":\"a\","
                       "\"rtp\":\"0.98\",\"draw\":{\"kind\":\"target\",\"rolls\":100,"
                       "\"step\":\"0.5\",\"min\":2,\"max\":10}}]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_steps_are_alike_answers_go_by_the_board_and_the_setting),
        cmocka_unit_test(under_a_cap_that_closes_at_an_amount_they_go_by_the_stake),
        cmocka_unit_test(in_the_published_game_they_go_by_the_cells),
        cmocka_unit_test(a_start_goes_by_its_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
