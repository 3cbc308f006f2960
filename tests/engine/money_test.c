/* engine/money with no game: any multiplier, 0 included, held to the reference's wallet. */
#include "ref/money/money.h"
#include "tests/engine/support.h"

#define BOARD "'cells':2,'hazards':[1],'support':{'kind':'uniform'},'rtp':1,"
#define WINS 500
#define DENOMINATOR 120

/* Returns whether doubles decided. */
static bool bank(const struct money_engine *money, struct money_engine_wallet *wallet,
                 const struct money_stake *stake, uint64_t numerator)
{
    struct money_ratio ratio;
    struct money_units paid;
    money_ratio_load(&ratio, &(struct amount){{numerator}, {DENOMINATOR}});
    if (money_engine_needs_shares(money))
        money_engine_share(money, &ratio.share, &ratio.exact);
    if (money_engine_bank(money, wallet, &paid, stake, ratio.estimate, ratio.share.word))
        return true;
    money_engine_exact_bank(money, wallet, &paid, stake, &ratio.exact);
    return false;
}

static void assert_pays(const struct money_engine *money, const struct money_ref *ref)
{
    struct random random = {1};
    struct money_engine_wallet wallet = {.balance = money->wallet_start};
    struct money_wallet expected;
    struct money_stake stake;
    struct wide_fraction seen;
    unsigned decided = 0;
    mpq_t value;
    mpq_init(value);
    money_ref_wallet_init(ref, &expected);
    assert_true(money_engine_read_stake(money, &stake, &wallet, &money->rules.default_stake));
    for (unsigned i = 0; i < WINS; i++) {
        uint64_t numerator = i % 10 == 0 ? 0 : random_below(&random, 1000);
        decided += bank(money, &wallet, &stake, numerator);
        mpq_set_ui(value, numerator, DENOMINATOR);
        mpq_canonicalize(value);
        mpq_mul(value, value, ref->default_stake);
        money_ref_bank(ref, &expected, ref->default_stake, value);
        money_engine_amount(money, &seen, &wallet.balance);
        assert_fraction(&seen, expected.balance);
        money_engine_carry(money, &seen, &wallet);
        assert_fraction(&seen, expected.carry);
    }
    assert_in_range(decided, 1, WINS - 1);
    money_ref_wallet_clear(&expected);
    mpq_clear(value);
}

TEST(pays_any_multiplier_as_the_reference_does)
{
    static const char *const houses[] = {
        BOARD "'stakes':[7],'settlement':'carry'",
        BOARD "'stakes':[0.35],'unit':0.01,'settlement':'half-even'",
        BOARD "'stakes':[7],'settlement':'ceiling'",
        BOARD "'stakes':[7],'min_multiplier':'2/7','cap':{'profit':'100/3','mode':'clamp'},"
              "'settlement':'carry'",
        BOARD "'stakes':[7],'multiplier_rounding':{'step':0.05,'mode':'half-up'},"
              "'settlement':'carry'",
    };
    for (size_t i = 0; i < COUNT_OF(houses); i++) {
        struct mines_rules *rules = rules_of(houses[i]);
        struct money_engine money = {0};
        struct money_ref ref;
        assert_null(money_engine_load(&money, &rules->money));
        if (money_engine_needs_shares(&money))
            assert_true(money_engine_cover(&money, &(struct wide){1, {DENOMINATOR}}));
        assert_true(money_engine_finish(&money));
        money_ref_load(&ref, &rules->money);
        assert_pays(&money, &ref);
        money_ref_free(&ref);
        mines_rules_free(rules);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(pays_any_multiplier_as_the_reference_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
