/* Runs the proved drivers on real GMP and real rules, which shows that their premises can be met. */
#include "proofs/mines/fairness.h"
#include "proofs/mines/ledger.h"
#include "proofs/mines/pricing.h"
#include "proofs/money/ledger.h"
#include "tests/ref/table.h"

enum { STRATEGIES = 12, COMMANDS = 4000, VERBS = DO_RELOAD + 1, RESET_ONE_IN = 50 };

static uint64_t strategy_seed;
static unsigned strategy_cells;

/* A fresh random choice for each set of revealed cells. One past the board means "collect". */
unsigned any_strategy(uint64_t revealed)
{
    struct random random = {strategy_seed * UINT32_MAX + revealed};
    return (unsigned)random_below(&random, strategy_cells + (revealed != 0));
}

static void assert_fair(struct mines_rules *rules, unsigned hazards, const char *of_twenty)
{
    struct mines_ref *ref = table_of(rules);
    mpq_t stake;
    mpq_t mean;
    mpq_inits(stake, mean, NULL);
    mpq_set_ui(stake, 20, 1);
    strategy_cells = ref->cells;
    for (strategy_seed = 1; strategy_seed <= STRATEGIES; strategy_seed++) {
        mpq_set_ui(mean, 0, 1);
        expected_return(ref, mean, hazards, stake);
        assert_number(mean, of_twenty);
    }
    mpq_clears(stake, mean, NULL);
    drop_table(ref);
}

TEST(random_strategies_return_the_rtp)
{
    for (unsigned hazards = 3; hazards <= 5; hazards++)
        assert_fair(rules_in(NULL), hazards, "19.4");
    assert_fair(rules_in("spec/rules/cap-edge.json"), 1, "19.4");
    assert_fair(
        rules_of("'cells':7,'hazards':[3],'support':{'kind':'uniform'},'rtp':'0.9',"
                 "'cap':{'multiple':'4','mode':'close'},'stakes':[20],'settlement':'floor'"),
        3, "18");
}

#define SEVEN_CELLS "'cells':7,'hazards':[3],'support':{'kind':'uniform'},'stakes':[20],"

TEST(house_rules_leave_the_mean_of_the_banked_value_alone)
{
    assert_fair(rules_of(SEVEN_CELLS "'rtp':'0.9','settlement':'ceiling','min_multiplier':2,"
                                     "'max_picks':{'3':2},'round':{'collect_unplayed':'refund'}"),
                3, "18");
    assert_fair(rules_of(SEVEN_CELLS "'rtp':'0.9','settlement':'none',"
                                     "'cap':{'profit':60,'mode':'close'},"
                                     "'round':{'auto_bank':false,'opening_value':'zero'}"),
                3, "18");
}

static struct books open_books(const struct money_wallet *wallet)
{
    struct books books;
    mpq_inits(books.start.sum, books.stakes.sum, books.returns.sum, books.restores.sum,
              books.adjustments.sum, NULL);
    mpq_set(books.start.sum, wallet->balance);
    return books;
}

static void close_books(struct books books, const struct money_wallet *wallet, bool rounds)
{
    assert_true(mpq_sgn(books.stakes.sum) > 0 && mpq_sgn(books.returns.sum) > 0);
    assert_true(mpq_sgn(books.restores.sum) > 0);
    assert_int_equal(mpq_sgn(books.adjustments.sum) != 0, rounds);
    mpq_sub(books.start.sum, books.start.sum, books.stakes.sum);
    mpq_add(books.start.sum, books.start.sum, books.returns.sum);
    mpq_add(books.start.sum, books.start.sum, books.restores.sum);
    mpq_add(books.start.sum, books.start.sum, books.adjustments.sum);
    mpq_sub(books.start.sum, books.start.sum, wallet->carry);
    assert_true(mpq_equal(books.start.sum, wallet->balance));
    mpq_clears(books.start.sum, books.stakes.sum, books.returns.sum, books.restores.sum,
               books.adjustments.sum, NULL);
}

/* Stakes of 20 and of 25, which is not on offer, and values from -1 to 10 in sevenths. */
static void assert_dealings_balance(struct mines_rules *rules, bool rounds)
{
    static struct dealing dealings[COMMANDS];
    struct random random = {1};
    struct money_ref money;
    struct money_wallet wallet;
    money_ref_load(&money, &rules->money);
    money_ref_wallet_init(&money, &wallet);
    for (struct dealing *next = dealings; next < dealings + COMMANDS; next++) {
        next->kind = random_below(&random, DEAL_RESTORE + 1);
        if (next->kind == DEAL_RESET && next - dealings > COMMANDS / 2)
            next->kind = DEAL_STAKE;
        mpq_inits(next->amount, next->value, NULL);
        mpq_set_ui(next->amount, random_one_in(&random, 4) ? 25 : 20, 1);
        mpq_set_si(next->value, (long)random_below(&random, 78) - 7, 7);
        mpq_canonicalize(next->value);
    }
    struct books books = book_dealings(&money, &wallet, open_books(&wallet), dealings, COMMANDS);
    close_books(books, &wallet, rounds);
    for (size_t i = 0; i < COMMANDS; i++)
        mpq_clears(dealings[i].amount, dealings[i].value, NULL);
    money_ref_wallet_clear(&wallet);
    money_ref_free(&money);
    mines_rules_free(rules);
}

#define SMALL_WALLET SEVEN_CELLS "'rtp':1,'wallet':{'restore_below':20,'restore_to':40},"

TEST(the_books_balance_after_any_stakes_and_values)
{
    assert_dealings_balance(rules_of(SMALL_WALLET "'settlement':'carry'"), false);
    assert_dealings_balance(rules_of(SMALL_WALLET "'settlement':'half-even'"), true);
    assert_dealings_balance(
        rules_of(SMALL_WALLET "'settlement':'none','cap':{'payout':8,'mode':'clamp'}"), true);
}

/* Half are reveals, so that rounds get somewhere. Every start is on the same layout. */
static void draw_command(struct ledger_command *command, struct random *random, unsigned cells)
{
    command->verb = random_one_in(random, 2) ? DO_REVEAL : random_below(random, VERBS);
    if (command->verb == DO_RESET && !random_one_in(random, RESET_ONE_IN))
        command->verb = DO_START;
    command->hazards = 3;
    command->layout = 1 << 3 | 1 << 7 | 1 << 8;
    command->cell = (unsigned)random_below(random, cells + 1);
    mpq_init(command->amount);
    mpq_set_ui(command->amount, command->verb == DO_RESET ? 25 : 20, 1);
}

static void assert_books_balance(struct mines_rules *rules, bool rounds)
{
    static struct ledger_command commands[COMMANDS];
    struct mines_ref *ref = table_of(rules);
    struct random random = {1};
    struct mines_ref_game game;
    mines_ref_game_init(ref, &game);
    struct books books = open_books(&game.wallet);
    for (size_t i = 0; i < COMMANDS; i++)
        draw_command(&commands[i], &random, ref->cells);
    books = keep_books(ref, &game, books, commands, COMMANDS);
    close_books(books, &game.wallet, rounds);
    for (size_t i = 0; i < COMMANDS; i++)
        mpq_clear(commands[i].amount);
    mines_ref_game_clear(&game);
    drop_table(ref);
}

TEST(the_books_balance_after_random_commands)
{
    assert_books_balance(rules_in(NULL), false);
    assert_books_balance(rules_in("spec/rules/classic-99.json"), true);
}

#define PAY_TABLE                                                                                  \
    "'cells':16,'hazards':[3],'support':{'kind':'uniform'},'stakes':[20],'settlement':'none',"     \
    "'pays':{'3':['0.51','1.27','1.1']},'wallet':{'restore_below':20,'restore_to':40},"

TEST(the_books_balance_under_house_rules)
{
    assert_books_balance(rules_of(PAY_TABLE "'round':{'collect_unplayed':'refund',"
                                            "'reload':'resume','second_start':'forfeit'}"),
                         false);
    assert_books_balance(rules_of(PAY_TABLE "'round':{'collect_unplayed':'forfeit',"
                                            "'auto_bank':false},'min_multiplier':1"),
                         true);
}

/* Wins a round with one pick, then one with two, each at a stake of 20. */
static void assert_priced(struct mines_rules *rules, const char *last_balance)
{
    struct mines_ref *ref = table_of(rules);
    struct mines_ref_game game;
    mpq_t due;
    mpq_t balance;
    mpq_inits(due, balance, NULL);
    mines_ref_game_init(ref, &game);
    for (unsigned picks = 1; picks <= 2; picks++) {
        assert_true(
            mines_ref_start(ref, &game, 3, ref->money.default_stake, 1 << 4 | 1 << 5 | 1 << 6));
        for (unsigned cell = 0; cell < picks; cell++)
            assert_true(mines_ref_reveal(ref, &game, cell));
        mines_ref_multiplier(ref, due, 3, mines_ref_revealed(&game));
        money_ref_payout(&ref->money, due, game.stake, due);
        money_ref_shown_balance(&ref->money, balance, &game.wallet);
        mpq_add(due, due, balance);
        collect_as_priced(ref, &game);
        money_ref_shown_balance(&ref->money, balance, &game.wallet);
        assert_true(mpq_equal(balance, due));
    }
    assert_number(balance, last_balance);
    mpq_clears(due, balance, NULL);
    mines_ref_game_clear(&game);
    drop_table(ref);
}

TEST(a_collect_pays_what_the_price_says)
{
    /* 10.2, then 25.4. */
    assert_priced(rules_of(PAY_TABLE "'round':{'auto_bank':false}"), "995.6");
    /* 31.5 is raised to 32.2 and paid as 33, then 63 is cut to 60. */
    assert_priced(rules_of(SEVEN_CELLS "'rtp':'0.9','settlement':'ceiling','min_multiplier':'1.61',"
                                       "'cap':{'profit':40,'mode':'clamp'}"),
                  "1053");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_strategies_return_the_rtp),
        cmocka_unit_test(house_rules_leave_the_mean_of_the_banked_value_alone),
        cmocka_unit_test(the_books_balance_after_any_stakes_and_values),
        cmocka_unit_test(the_books_balance_after_random_commands),
        cmocka_unit_test(the_books_balance_under_house_rules),
        cmocka_unit_test(a_collect_pays_what_the_price_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
