/* Requests that were sent ahead, and then not needed. */
#include "lib/games/mines/mines.h"
#include "lib/transport/remote.h"
#include "tests/support/unit.h"

#define NO_TIMEOUT 3600

/* It takes a load, and answers the next request only when no test still waits, with nonsense. */
static const char stalling_build[] =
    "read -r load; echo '{\"ok\":true}'; read -r next; sleep 3000; yes nonsense";

TEST(a_new_session_does_not_wait_for_the_replies_of_an_abandoned_one)
{
    struct problem problem;
    struct remote *remote = remote_command(&mines_game, stalling_build, NO_TIMEOUT);
    const struct subject *build = remote_subject(remote);
    void *rules = game_read_rules(&mines_game, NULL, &problem);
    const struct mines_command ahead[] = {{.op = MINES_RELOAD}, {.op = MINES_RELOAD}};
    for (unsigned attempt = 0; attempt < 2; attempt++) {
        void *session;
        assert_int_equal(build->open(build->context, &session, rules, &problem), SUBJECT_READY);
        build->announce(session, ahead, sizeof ahead / sizeof *ahead);
        build->close(session);
    }
    mines_game.rules_free(rules);
    remote_free(remote);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_session_does_not_wait_for_the_replies_of_an_abandoned_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
