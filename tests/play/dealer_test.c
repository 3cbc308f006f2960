#include "lib/games/mines/mines.h"
#include "lib/games/mines/play/dealer.h"
#include "tests/support/unit.h"

#include <math.h>
#include <string.h>

#define DRAWS 30000
#define CELLS 5

/* Each layout on five cells comes up within five standard deviations of its share of the weight. */
static void assert_fair(const char *support, double (*share)(uint64_t layout))
{
    struct text json = {0};
    struct problem problem;
    text_format(&json,
                "{\"format\":1,\"game\":\"mines\",\"cells\":%d,\"hazards\":[2],\"rtp\":1,"
                "\"stakes\":[1],\"settlement\":\"carry\",\"support\":%s}",
                CELLS, support);
    void *rules = game_parse_rules(&mines_game, json.bytes, json.length, &problem);
    assert_non_null(rules);
    struct mines_session *session = mines_session_open(rules, &problem);
    struct dealer dealer;
    uint64_t seed = 1;
    dealer_init(&dealer, &seed);
    unsigned seen[1 << CELLS] = {0};
    for (unsigned i = 0; i < DRAWS; i++)
        seen[dealer_draw(&dealer, &session->ref, 2)]++;
    for (uint64_t layout = 0; layout < 1 << CELLS; layout++) {
        double expected = DRAWS * share(layout);
        assert_true(fabs(seen[layout] - expected) <= 5 * sqrt(expected));
    }
    mines_session_close(session);
    mines_game.rules_free(rules);
    text_free(&json);
}

static double uniform_share(uint64_t layout)
{
    return __builtin_popcountll(layout) == 2 ? 0.1 : 0;
}

static double listed_share(uint64_t layout)
{
    static const double shares[1 << CELLS] = {[0x3] = 0.1, [0x6] = 0.2, [0x18] = 0.7};
    return shares[layout];
}

static void deals_uniform_layouts_evenly(void **state)
{
    (void)state;
    assert_fair("{\"kind\":\"uniform\"}", uniform_share);
}

static void deals_listed_layouts_by_weight(void **state)
{
    (void)state;
    assert_fair("{\"kind\":\"listed\",\"layouts\":[{\"cells\":[1,2],\"weight\":1},"
                "{\"cells\":[2,3],\"weight\":2},{\"cells\":[4,5],\"weight\":7}]}",
                listed_share);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(deals_uniform_layouts_evenly),
        cmocka_unit_test(deals_listed_layouts_by_weight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
