#include "assay/assay.h"
#include "tests/support/unit.h"

#include <stdlib.h>

TEST(both_sides_answer_the_protocol)
{
    for (enum assay_side side = ASSAY_REFERENCE; side <= ASSAY_ENGINE; side++) {
        struct assay_session *game = assay_open("mines", side, NULL, NULL);
        assay_ask(game, "{\"op\":\"start\",\"hazards\":3,\"stake\":20,\"layout\":[2,8,9]}");
        assay_ask(game, "{\"op\":\"reveal\",\"cell\":4}");
        const char *reply = assay_ask(game, "{\"op\":\"collect\"}");
        assert_contains(reply, "\"balance\":\"1007\"");
        assert_contains(assay_ask(game, reply), "op: is missing");
        assay_close(game);
    }
}

TEST(bad_input_is_explained)
{
    struct assay_error error;
    assert_null(assay_open("mnies", ASSAY_REFERENCE, NULL, &error));
    assert_contains(error.message, "did you mean \"mines\"");
    assert_null(assay_open("mines", ASSAY_ENGINE, "{\"format\":1,\"game\":\"mines\"}", &error));
    assert_contains(error.message, "cells: is missing");
    assert_int_equal(assay_compare_mines(NULL, NULL, 1, 0, NULL, &error), ASSAY_BAD_INPUT);
    assert_contains(error.message, "ASSAY_ADAPTER_VERSION");
}

static void *open_anything(const struct assay_mines_rules *rules)
{
    return (void *)rules;
}

static void refuse_everything(void *game, struct assay_mines_state *state,
                              const struct assay_mines_command *command)
{
    (void)command;
    state->balance = ((const struct assay_mines_rules *)game)->wallet_start;
}

static void close_nothing(void *game)
{
    (void)game;
}

TEST(an_adapter_is_compared_in_process)
{
    const struct assay_mines_adapter adapter = {ASSAY_ADAPTER_VERSION, open_anything,
                                                refuse_everything, close_nothing};
    char *report;
    assert_int_equal(assay_compare_mines(&adapter, NULL, 1, ASSAY_QUICK, &report, NULL),
                     ASSAY_FAIL);
    assert_contains(report, "\"kind\": \"reload-refused\"");
    free(report);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_sides_answer_the_protocol),
        cmocka_unit_test(bad_input_is_explained),
        cmocka_unit_test(an_adapter_is_compared_in_process),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
