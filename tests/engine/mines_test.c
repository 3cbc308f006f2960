/* The engine on known figures, and the parts of its interface that the protocol does not show. */
#include "tests/engine/support.h"

#include <math.h>

static struct mines_engine_rules *loaded;
static struct mines_engine game;

static void open_game(struct mines_rules *rules)
{
    mines_engine_free(loaded);
    loaded = must_load(rules);
    mines_rules_free(rules);
    mines_engine_init(&game, loaded);
}

static uint64_t label(unsigned number)
{
    return UINT64_C(1) << (number - 1);
}

static bool start_avoiding(unsigned hazards, const char *stake, uint64_t safe)
{
    struct amount amount = amount_of(stake);
    uint64_t draw = 0;
    while ((mines_engine_layout(loaded, hazards, draw) & safe) != 0)
        draw++;
    return mines_engine_start(&game, hazards, &amount, mines_engine_layout(loaded, hazards, draw));
}

/* Reveals the cells in ascending order, and collects unless the game has banked. */
static void win(unsigned hazards, const char *stake, uint64_t cells)
{
    assert_true(start_avoiding(hazards, stake, cells));
    for (; cells != 0; cells &= cells - 1)
        assert_true(mines_engine_reveal(&game, (unsigned)__builtin_ctzll(cells)));
    mines_engine_collect(&game);
}

static const char *shown(void (*read)(const struct mines_engine *, struct wide_fraction *))
{
    static char text[WIDE_TEXT_SIZE];
    struct wide_fraction fraction;
    read(&game, &fraction);
    wide_fraction_format(text, &fraction);
    return text;
}

static bool import(const char *balance, const char *carry)
{
    struct wide_fraction parts[2];
    assert_true(wide_fraction_parse(&parts[0], balance) && wide_fraction_parse(&parts[1], carry));
    return mines_engine_import_wallet(&game, &parts[0], &parts[1]);
}

TEST(plays_the_worked_example_in_doubles)
{
    open_game(rules_in(NULL));
    win(3, "20", label(4));
    assert_string_equal(shown(mines_engine_last_payout), "27");
    assert_string_equal(shown(mines_engine_exact_balance), "1007");
    assert_string_equal(shown(mines_engine_exact_carry), "134/595");
    assert_int_equal(game.last.ending, MINES_ENGINE_COLLECTED);
    assert_int_equal(game.settlement_fallbacks, 0);
}

TEST(pays_whole_totals_through_the_fallback)
{
    open_game(rules_in(NULL));
    win(3, "100", label(3) | label(7) | label(11));
    assert_string_equal(shown(mines_engine_last_payout), "167");
    for (int i = 0; i < 50; i++)
        win(5, "20", label(5));
    assert_string_equal(shown(mines_engine_last_payout), "22");
    assert_string_equal(shown(mines_engine_exact_carry), "0");
    assert_int_equal(game.settlement_fallbacks, 2);
}

TEST(opens_a_cell_exactly_on_the_cap)
{
    struct mines_rules *rules = rules_in("spec/rules/cap-edge.json");
    unsigned hazards = (unsigned)__builtin_popcountll(rules->layouts[0].cells);
    open_game(rules);
    win(hazards, "20", label(1) | label(2));
    assert_string_equal(shown(mines_engine_last_payout), "20000");
    assert_int_equal(game.last.ending, MINES_ENGINE_AUTO_BANKED);
    assert_true(game.cap_fallbacks > 0);
}

TEST(says_why_each_cell_is_closed)
{
    open_game(rules_of("'cells':5,'hazards':[2],'rtp':1,'stakes':[10],'settlement':'carry',"
                       "'cap':{'multiple':2,'mode':'close'},'support':{'kind':'listed','layouts':["
                       "{'cells':[1,2],'weight':6},{'cells':[1,3],'weight':2}]}"));
    struct mines_engine_cell cells[MINES_MAX_CELLS];
    assert_false(mines_engine_cells(&game, cells));
    assert_true(start_avoiding(2, "10", 0) && mines_engine_reveal(&game, 4));
    assert_true(mines_engine_cells(&game, cells));
    assert_int_equal(cells[0].state, MINES_ENGINE_CELL_CERTAIN_HAZARD);
    assert_int_equal(cells[1].state, MINES_ENGINE_CELL_OVER_CAP);
    assert_int_equal(cells[2].state, MINES_ENGINE_CELL_OPEN);
    assert_int_equal(cells[4].state, MINES_ENGINE_CELL_REVEALED);
    assert_true(cells[1].chance == 0.25 && cells[1].next_value == 40);
    assert_true(cells[3].chance == 1 && cells[3].next_value == 10);
}

TEST(records_how_a_round_was_lost)
{
    open_game(rules_in(NULL));
    win(3, "20", label(4));
    assert_true(start_avoiding(3, "20", 0));
    uint64_t layout = game.round.layout;
    assert_true(mines_engine_reveal(&game, (unsigned)__builtin_ctzll(layout)));
    assert_int_equal(game.last.ending, MINES_ENGINE_HAZARD);
    assert_int_equal(game.last.layout, layout);
    assert_string_equal(shown(mines_engine_last_payout), "0");
    assert_true(start_avoiding(3, "20", 0) && mines_engine_reload(&game));
    assert_int_equal(game.last.ending, MINES_ENGINE_RELOADED);
    assert_string_equal(shown(mines_engine_exact_carry), "134/595");
}

TEST(imports_the_wallet_that_it_exports)
{
    open_game(rules_in(NULL));
    for (unsigned cell = 1; cell < 15; cell++)
        win(3 + cell % 3, "10", label(cell) | label(15));
    struct mines_engine original = game;
    struct wide_fraction balance;
    struct wide_fraction carry;
    mines_engine_exact_balance(&game, &balance);
    mines_engine_exact_carry(&game, &carry);
    mines_engine_init(&game, loaded);
    assert_true(mines_engine_import_wallet(&game, &balance, &carry));
    assert_memory_equal(game.wallet.carry, original.wallet.carry, sizeof game.wallet.carry);
    assert_true(game.wallet.carry_estimate == original.wallet.carry_estimate);
    assert_int_equal(game.wallet.balance.word[0], original.wallet.balance.word[0]);
}

TEST(refuses_a_wallet_that_the_rules_cannot_hold)
{
    open_game(rules_in(NULL));
    assert_true(import("14/2", "2/4"));
    assert_false(import("15/2", "0"));
    assert_false(import("5", "1"));
    assert_false(import("5", "1/211"));
    assert_string_equal(shown(mines_engine_exact_balance), "7");
    assert_true(fabs(mines_engine_carry(&game) - 0.5) < 1e-15);
}

TEST(keeps_a_balance_past_a_word)
{
    open_game(rules_in(NULL));
    assert_true(import("18446744073709551615", "0"));
    win(3, "20", label(4));
    assert_string_equal(shown(mines_engine_exact_balance), "18446744073709551622");
    assert_true(start_avoiding(3, "20", 0));
    assert_string_equal(shown(mines_engine_exact_balance), "18446744073709551602");
}

TEST(gives_each_layout_as_many_draws_as_its_weight)
{
    open_game(rules_of("'cells':3,'hazards':[1],'rtp':1,'stakes':[1],'settlement':'floor',"
                       "'support':{'kind':'listed','layouts':[{'cells':[3],'weight':10},"
                       "{'cells':[1],'weight':20},{'cells':[2],'weight':30}]}"));
    static const uint64_t expected[] = {1, 1, 2, 2, 2, 4, 0};
    assert_int_equal(mines_engine_total_weight(loaded, 1), 6);
    for (uint64_t draw = 0; draw < COUNT_OF(expected); draw++)
        assert_int_equal(mines_engine_layout(loaded, 1, draw), expected[draw]);
    assert_int_equal(mines_engine_layout(loaded, UINT32_MAX, 0), 0);
}

TEST(ranks_every_uniform_layout_once)
{
    open_game(rules_of("'cells':64,'hazards':[2,32],'rtp':1,'stakes':[1],'settlement':'carry',"
                       "'support':{'kind':'uniform'}"));
    assert_int_equal(mines_engine_total_weight(loaded, 2), 2016);
    for (uint64_t draw = 0, previous = 0; draw < 2016; draw++) {
        uint64_t layout = mines_engine_layout(loaded, 2, draw);
        assert_true(layout > previous && __builtin_popcountll(layout) == 2);
        previous = layout;
    }
    assert_int_equal(mines_engine_layout(loaded, 32, UINT64_C(1832624140942590533)),
                     UINT64_C(0xffffffff00000000));
}

/* Three hazards on 25 cells, where one pick at an RTP of 0.99 is worth 9/8. */
#define CLASSIC "'cells':25,'hazards':[3],'support':{'kind':'uniform'},'stakes':{'min':1},"

TEST(closes_the_picks_past_a_pay_table_and_may_wait_for_the_collect)
{
    open_game(rules_of(CLASSIC "'pays':{'3':[1.12,'4/3']},'settlement':'none',"
                               "'round':{'auto_bank':false}"));
    struct mines_engine_cell cells[MINES_MAX_CELLS];
    assert_true(start_avoiding(3, "10", label(1) | label(2)));
    assert_true(mines_engine_value(&game) == 10);
    assert_true(mines_engine_reveal(&game, 0) && mines_engine_reveal(&game, 1));
    assert_true(mines_engine_cells(&game, cells));
    assert_int_equal(cells[24].state, MINES_ENGINE_CELL_PAST_LAST_PICK);
    assert_false(mines_engine_reveal(&game, 24));
    assert_true(mines_engine_collect(&game));
    assert_string_equal(shown(mines_engine_exact_balance), "1003");
    assert_string_equal(shown(mines_engine_shown_balance), "3010/3");
}

TEST(raises_to_the_minimum_then_clamps_the_profit_then_rounds_up)
{
    open_game(rules_of(CLASSIC "'rtp':0.99,'min_multiplier':1.25,'settlement':'ceiling',"
                               "'cap':{'profit':20,'mode':'clamp'}"));
    static const char *const payouts[][2] = {{"8", "10"}, {"9", "12"}, {"100", "120"}};
    for (size_t i = 0; i < sizeof payouts / sizeof *payouts; i++) {
        win(3, payouts[i][0], label(1));
        assert_string_equal(shown(mines_engine_last_payout), payouts[i][1]);
    }
}

TEST(keeps_a_round_through_a_reload_and_a_refused_second_start)
{
    open_game(rules_of(CLASSIC "'rtp':0.99,'settlement':'floor','round':{'reload':'resume',"
                               "'second_start':'forfeit','collect_unplayed':'refund'}"));
    assert_true(start_avoiding(3, "10", 0) && start_avoiding(3, "30", 0));
    assert_int_equal(game.last.ending, MINES_ENGINE_FORFEITED);
    assert_false(start_avoiding(3, "961", 0));
    assert_true(mines_engine_reload(&game) && mines_engine_collect(&game));
    assert_int_equal(game.last.ending, MINES_ENGINE_REFUNDED);
    assert_string_equal(shown(mines_engine_exact_balance), "990");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plays_the_worked_example_in_doubles),
        cmocka_unit_test(pays_whole_totals_through_the_fallback),
        cmocka_unit_test(opens_a_cell_exactly_on_the_cap),
        cmocka_unit_test(says_why_each_cell_is_closed),
        cmocka_unit_test(records_how_a_round_was_lost),
        cmocka_unit_test(imports_the_wallet_that_it_exports),
        cmocka_unit_test(refuses_a_wallet_that_the_rules_cannot_hold),
        cmocka_unit_test(keeps_a_balance_past_a_word),
        cmocka_unit_test(gives_each_layout_as_many_draws_as_its_weight),
        cmocka_unit_test(ranks_every_uniform_layout_once),
        cmocka_unit_test(closes_the_picks_past_a_pay_table_and_may_wait_for_the_collect),
        cmocka_unit_test(raises_to_the_minimum_then_clamps_the_profit_then_rounds_up),
        cmocka_unit_test(keeps_a_round_through_a_reload_and_a_refused_second_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
