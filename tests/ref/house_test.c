/* The house rules, D15 to D26, on values worked by hand.
 *
 * Unless a test says otherwise there are 5 cells, 1 hazard in the last of them, and an RTP of 0.9.
 * After 1, 2, 3 and 4 picks the multiplier is then 1.125, 1.5, 2.25 and 4.5. */
#include "tests/ref/table.h"

#define BOARD "'cells':5,'hazards':[1],'support':{'kind':'uniform'},"
#define ODDS BOARD "'rtp':'0.9','stakes':[10,20],"
#define CARRY ODDS "'settlement':'carry',"
#define TABLE BOARD "'pays':{'1':['1.2','0.75','3']},'stakes':[10,20],'settlement':'carry'"

enum { HAZARD = 4, LAYOUT = 1 << HAZARD };

static struct mines_ref *ref;
static struct mines_ref_game game;
static mpq_t number;

static int close_table(void **state)
{
    (void)state;
    if (ref != NULL) {
        mines_ref_game_clear(&game);
        mpq_clear(number);
        drop_table(ref);
    }
    ref = NULL;
    return 0;
}

static void open_table(const char *keys)
{
    close_table(NULL);
    ref = table_of(rules_of(keys));
    mines_ref_game_init(ref, &game);
    mpq_init(number);
}

static mpq_srcptr exactly(const char *text)
{
    struct problem problem;
    assert_true(number_read(number, text, &problem));
    return number;
}

static bool start(const char *stake)
{
    return mines_ref_start(ref, &game, 1, exactly(stake), LAYOUT);
}

static void play(const char *stake, unsigned picks)
{
    assert_true(start(stake));
    for (unsigned cell = 0; cell < picks; cell++)
        assert_true(mines_ref_reveal(ref, &game, cell));
}

static void win(const char *stake, unsigned picks)
{
    play(stake, picks);
    assert_true(mines_ref_collect(ref, &game));
}

static mpq_srcptr shown_value(void)
{
    mines_ref_shown_value(ref, number, &game);
    return number;
}

static mpq_srcptr shown_balance(void)
{
    mines_ref_shown_balance(ref, number, &game);
    return number;
}

static mpq_srcptr payout(const char *stake, const char *multiplier)
{
    mpq_t staked;
    mpq_init(staked);
    mpq_set(staked, exactly(stake));
    mines_ref_payout(ref, number, staked, exactly(multiplier));
    mpq_clear(staked);
    return number;
}

TEST(d15_the_opening_value_is_only_shown)
{
    static const char *const cases[][2] = {
        {CARRY "'round':{'opening_value':'rtp'}", "18"},
        {CARRY "'round':{'opening_value':'stake'}", "20"},
        {CARRY "'round':{'opening_value':'zero'}", "0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_table(cases[i][0]);
        assert_number(shown_value(), "0");
        play("20", 0);
        assert_number(shown_value(), cases[i][1]);
        assert_true(mines_ref_reveal(ref, &game, 0));
        assert_number(shown_value(), "22.5");
        assert_true(mines_ref_collect(ref, &game));
        assert_number(game.balance, "1002");
    }
}

TEST(d16_an_unplayed_round_is_refused_refunded_or_forfeited)
{
    static const struct {
        const char *keys;
        bool ends;
        const char *balance;
    } cases[] = {
        {CARRY "'round':{'collect_unplayed':'refuse'}", false, "981"},
        {CARRY "'round':{'collect_unplayed':'refund'}", true, "1001"},
        {CARRY "'round':{'collect_unplayed':'forfeit'}", true, "981"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_table(cases[i].keys);
        win("10", 1);
        assert_false(mines_ref_collect(ref, &game));
        play("20", 0);
        assert_int_equal(mines_ref_collect(ref, &game), cases[i].ends);
        assert_int_equal(game.active, !cases[i].ends);
        assert_number(game.balance, cases[i].balance);
        assert_number(game.carry, "0.25");
    }
}

TEST(d16_a_refund_is_not_rounded_raised_or_clamped)
{
    open_table(CARRY "'round':{'collect_unplayed':'refund'},'min_multiplier':'1.3',"
                     "'multiplier_rounding':{'step':'0.7','mode':'ceiling'},"
                     "'cap':{'payout':15,'mode':'clamp'}");
    win("10", 0);
    assert_number(game.balance, "1000");
    win("20", 0);
    assert_number(game.balance, "1000");
}

TEST(d17_a_reload_resumes_a_round_and_still_resets_idle_controls)
{
    open_table(CARRY "'round':{'reload':'resume'}");
    play("20", 2);
    assert_true(mines_ref_reload(ref, &game));
    assert_int_equal(mines_ref_revealed(&game), 3);
    assert_true(mines_ref_collect(ref, &game));
    assert_number(game.balance, "1010");
    assert_number(game.stake, "20");
    assert_true(mines_ref_reload(ref, &game));
    assert_number(game.stake, "10");

    play("20", 1);
    assert_true(mines_ref_reset(ref, &game, exactly("50")));
    assert_false(game.active);
}

TEST(d18_a_cleared_board_waits_for_a_collect)
{
    open_table(CARRY "'round':{'auto_bank':true}");
    play("20", 4);
    assert_number(game.balance, "1070");

    open_table(CARRY "'round':{'auto_bank':false}");
    play("20", 4);
    assert_number(game.balance, "980");
    assert_int_equal(mines_ref_open_cells(ref, &game), 0);
    assert_false(mines_ref_reveal(ref, &game, HAZARD));
    assert_true(mines_ref_collect(ref, &game));
    assert_number(game.balance, "1070");
}

TEST(d18_certainly_safe_cells_stay_open)
{
    open_table("'cells':5,'hazards':[1],'rtp':'0.9','stakes':[20],'settlement':'carry',"
               "'support':{'kind':'listed','layouts':[{'cells':[1]},{'cells':[5]}]},"
               "'round':{'auto_bank':false}");
    play("20", 1);
    assert_int_equal(mines_ref_open_cells(ref, &game), 0xE);
    assert_true(mines_ref_reveal(ref, &game, 2));
    assert_number(game.value, "36");
}

TEST(d18_a_round_with_no_choice_still_cannot_start)
{
    open_table(CARRY "'round':{'auto_bank':false},'cap':{'payout':20,'mode':'close'}");
    assert_false(start("20"));
    assert_true(start("10"));
}

TEST(d19_a_second_start_forfeits_the_live_round)
{
    open_table(CARRY "'round':{'second_start':'forfeit'}");
    assert_true(mines_ref_reset(ref, &game, exactly("35")));
    play("20", 2);
    assert_false(start("20"));
    assert_false(start("11"));
    assert_false(mines_ref_choose(ref, &game, 1, exactly("10")));
    assert_number(game.value, "30");

    assert_true(start("10"));
    assert_number(game.balance, "5");
    assert_number(game.value, "9");
    assert_int_equal(mines_ref_revealed(&game), 0);
    assert_false(mines_ref_restore(ref, &game));
}

TEST(d20_the_reference_still_checks_the_layout)
{
    open_table(CARRY "'round':{'checks_layout':false}");
    assert_false(mines_ref_start(ref, &game, 1, exactly("10"), LAYOUT | 1));
    assert_true(start("10"));
}

TEST(d21_stakes_keep_to_their_step_and_need_no_maximum)
{
    open_table(BOARD "'rtp':'0.9','settlement':'floor','unit':'0.01',"
                     "'stakes':{'min':'0.5','max':2,'step':'0.25'}");
    assert_true(mines_ref_offers_stake(ref, exactly("0.75")));
    assert_true(mines_ref_offers_stake(ref, exactly("2")));
    assert_false(mines_ref_offers_stake(ref, exactly("0.76")));
    assert_false(mines_ref_offers_stake(ref, exactly("0.25")));
    assert_false(mines_ref_offers_stake(ref, exactly("2.25")));

    open_table(BOARD "'rtp':'0.9','settlement':'floor','stakes':{'min':2}");
    assert_false(start("1"));
    assert_false(start("2.5"));
    assert_false(start("1001"));
    assert_true(start("1000"));
}

TEST(d22_a_pay_table_may_fall_and_ends_the_round)
{
    open_table(TABLE);
    play("20", 0);
    assert_number(shown_value(), "20");
    assert_true(mines_ref_reveal(ref, &game, 3));
    assert_number(game.value, "24");
    assert_true(mines_ref_reveal(ref, &game, 0));
    assert_number(game.value, "15");
    mines_ref_multiplier(ref, number, 1, mines_ref_revealed(&game));
    assert_number(number, "0.75");
    assert_true(mines_ref_reveal(ref, &game, 1));
    assert_false(game.active);
    assert_number(game.balance, "1040");

    open_table(TABLE ",'round':{'auto_bank':false}");
    play("20", 3);
    assert_false(mines_ref_reveal(ref, &game, 3));
    assert_number(game.value, "60");
}

/* By the odds, the third pick would be worth 2.5 times the stake, and open under either cap. */
TEST(d22_a_closing_cap_looks_at_the_listed_value)
{
    open_table(TABLE ",'cap':{'payout':59,'mode':'close'}");
    play("20", 2);
    assert_false(game.active);
    assert_number(game.balance, "995");

    open_table(TABLE ",'cap':{'payout':60,'mode':'close'}");
    play("20", 3);
    assert_number(game.balance, "1040");
}

TEST(d23_the_last_pick_closes_every_cell)
{
    open_table(CARRY "'max_picks':{'1':2}");
    play("20", 2);
    assert_false(game.active);
    assert_number(game.balance, "1010");

    open_table(CARRY "'max_picks':{'1':2},'round':{'auto_bank':false}");
    play("20", 1);
    assert_int_equal(mines_ref_open_cells(ref, &game), 0x1E);
    assert_true(mines_ref_reveal(ref, &game, 1));
    assert_int_equal(mines_ref_open_cells(ref, &game), 0);
    assert_false(mines_ref_reveal(ref, &game, HAZARD));
}

/* 1.125 is floored to 1, then raised to 1.3. The other order would pay 1. */
TEST(d24_the_minimum_comes_after_rounding_and_before_the_clamp)
{
    open_table(CARRY "'min_multiplier':'1.3','multiplier_rounding':{'step':'0.5','mode':'floor'},"
                     "'cap':{'payout':25,'mode':'clamp'}");
    play("10", 1);
    assert_number(shown_value(), "11.25");
    assert_true(mines_ref_collect(ref, &game));
    assert_number(game.balance, "1003");
    assert_number(payout("10", "1.5"), "15");
    assert_number(payout("20", "1.125"), "25");

    play("10", 0);
    assert_true(mines_ref_reveal(ref, &game, HAZARD));
    assert_number(game.balance, "993");
}

TEST(d24_a_closing_cap_knows_nothing_of_the_minimum)
{
    open_table(CARRY "'min_multiplier':'1.3','cap':{'payout':23,'mode':'close'}");
    play("20", 1);
    assert_number(game.balance, "1006");
}

TEST(d25_a_profit_cap_is_the_stake_plus_the_amount)
{
    open_table(CARRY "'cap':{'profit':12,'mode':'clamp'}");
    assert_number(payout("10", "2.25"), "22");
    assert_number(payout("20", "2.25"), "32");
    assert_number(payout("20", "1.5"), "30");

    open_table(CARRY "'cap':{'profit':25,'mode':'close'}");
    play("20", 3);
    assert_false(game.active);
    assert_number(game.balance, "1025");
}

TEST(d26_a_ceiling_rounds_up_all_but_whole_amounts)
{
    open_table(ODDS "'settlement':'ceiling'");
    win("10", 1);
    assert_number(game.balance, "1002");
    assert_number(game.carry, "0");
    assert_number(payout("10", "1.5"), "15");

    open_table(CARRY "'multiplier_rounding':{'step':'0.1','mode':'ceiling'}");
    assert_number(payout("20", "1.125"), "24");
    assert_number(payout("20", "1.5"), "30");
}

TEST(d26_with_no_settlement_the_carry_is_shown_in_the_balance)
{
    open_table(BOARD "'rtp':'0.9','stakes':[10],'settlement':'none'");
    assert_number(payout("10", "1.125"), "11.25");
    win("10", 1);
    assert_number(shown_balance(), "1001.25");
    assert_number(game.balance, "1001");
    assert_false(mines_ref_reset(ref, &game, exactly("10.5")));

    open_table(ODDS "'settlement':'carry'");
    win("10", 1);
    assert_number(shown_balance(), "1001");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(d15_the_opening_value_is_only_shown),
        cmocka_unit_test(d16_an_unplayed_round_is_refused_refunded_or_forfeited),
        cmocka_unit_test(d16_a_refund_is_not_rounded_raised_or_clamped),
        cmocka_unit_test(d17_a_reload_resumes_a_round_and_still_resets_idle_controls),
        cmocka_unit_test(d18_a_cleared_board_waits_for_a_collect),
        cmocka_unit_test(d18_certainly_safe_cells_stay_open),
        cmocka_unit_test(d18_a_round_with_no_choice_still_cannot_start),
        cmocka_unit_test(d19_a_second_start_forfeits_the_live_round),
        cmocka_unit_test(d20_the_reference_still_checks_the_layout),
        cmocka_unit_test(d21_stakes_keep_to_their_step_and_need_no_maximum),
        cmocka_unit_test(d22_a_pay_table_may_fall_and_ends_the_round),
        cmocka_unit_test(d22_a_closing_cap_looks_at_the_listed_value),
        cmocka_unit_test(d23_the_last_pick_closes_every_cell),
        cmocka_unit_test(d24_the_minimum_comes_after_rounding_and_before_the_clamp),
        cmocka_unit_test(d24_a_closing_cap_knows_nothing_of_the_minimum),
        cmocka_unit_test(d25_a_profit_cap_is_the_stake_plus_the_amount),
        cmocka_unit_test(d26_a_ceiling_rounds_up_all_but_whole_amounts),
        cmocka_unit_test(d26_with_no_settlement_the_carry_is_shown_in_the_balance),
    };
    return cmocka_run_group_tests(tests, NULL, close_table);
}
