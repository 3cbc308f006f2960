/* The engine at the edges of the rules format, held to the reference down to the exact carry. */
#include "engine/mines/lefts.h"
#include "lib/games/mines/board.h"
#include "tests/engine/support.h"

#include <math.h>

#define PLAIN_KEYS "'rtp':0.97,'stakes':[10,20],'settlement':'carry','wallet':{'start':1000000}"

static uint64_t cap_fallbacks;
static uint64_t settlements;
static uint64_t settlement_fallbacks;

static void assert_near(double actual, mpq_srcptr expected)
{
    assert_true(fabs(actual - mpq_get_d(expected)) <= 1e-14 * mpq_get_d(expected));
}

static void assert_same_state(const struct mines_engine *game, const struct mines_session *session)
{
    struct wide_fraction fraction;
    assert_int_equal(game->active, session->game.active);
    assert_int_equal(mines_engine_open(game), mines_ref_open_cells(&session->ref, &session->game));
    assert_near(mines_engine_value(game), session->game.value);
    if (!game->active) {
        mines_engine_exact_balance(game, &fraction);
        assert_fraction(&fraction, session->game.wallet.balance);
        mines_engine_exact_carry(game, &fraction);
        assert_fraction(&fraction, session->game.wallet.carry);
        assert_near(mines_engine_carry(game), session->game.wallet.carry);
    }
}

static void play_round(struct mines_engine *game, struct mines_session *session,
                       struct random *random)
{
    const struct mines_rules *rules = session->rules;
    unsigned hazards = 0;
    while (!rules->hazards_offered[hazards])
        hazards = (unsigned)random_below(random, rules->cells);
    const struct amount *stake =
        &rules->money.stakes[random_below(random, rules->money.stake_count)];
    uint64_t layout = mines_find_layout(&session->ref, random, hazards, 0, 0);
    struct mines_command command = mines_start(rules, hazards, *stake, layout);
    assert_int_equal(mines_engine_start(game, hazards, stake, layout),
                     mines_session_play(session, &command));
    uint64_t odds_of_collecting = 1 + random_below(random, rules->cells);
    for (assert_same_state(game, session); game->active; assert_same_state(game, session)) {
        uint64_t safe = game->round.open & ~layout;
        if (game->round.picks > 0 && random_one_in(random, odds_of_collecting)) {
            assert_true(mines_engine_collect(game) &&
                        mines_ref_collect(&session->ref, &session->game));
        } else {
            unsigned cell = mines_any_cell(random, safe != 0 ? safe : game->round.open);
            assert_true(mines_engine_reveal(game, cell));
            assert_true(mines_ref_reveal(&session->ref, &session->game, cell));
        }
        settlements += !game->active && game->last.ending != MINES_ENGINE_HAZARD;
    }
}

/* Takes the rules. */
static void assert_plays(struct mines_rules *rules, unsigned rounds)
{
    struct problem problem;
    struct random random = {rounds};
    struct mines_engine_rules *loaded = must_load(rules);
    struct mines_session *session = mines_session_open(rules, &problem);
    struct mines_engine game;
    assert_non_null(session);
    mines_engine_init(&game, loaded);
    for (unsigned i = 0; i < rounds; i++)
        play_round(&game, session, &random);
    cap_fallbacks += game.cap_fallbacks;
    settlement_fallbacks += game.settlement_fallbacks;
    mines_session_close(session);
    mines_engine_free(loaded);
    mines_rules_free(rules);
}

/* Room for `most` listed layouts, with no hazard count on offer yet. */
static struct mines_rules *empty_list(unsigned cells, size_t most)
{
    struct mines_rules *rules =
        rules_of("'cells':2,'hazards':[1],'support':{'kind':'uniform'}," PLAIN_KEYS);
    rules->cells = cells;
    rules->hazards_offered[1] = false;
    rules->support = MINES_SUPPORT_LISTED;
    rules->layouts = memory_zeroed(most, sizeof *rules->layouts);
    return rules;
}

static void list(struct mines_rules *rules, uint64_t cells, uint64_t weight)
{
    for (size_t i = 0; rules->layout_count < 1000 && i < rules->layout_count; i++)
        if (rules->layouts[i].cells == cells)
            return;
    rules->hazards_offered[__builtin_popcountll(cells)] = true;
    rules->layouts[rules->layout_count++] = (struct mines_layout){cells, weight};
}

static uint64_t random_cells(struct random *random, unsigned cells, unsigned count)
{
    uint64_t chosen = 0;
    for (unsigned i = 0; i < count; i++)
        chosen |= UINT64_C(1) << mines_any_cell(random, mines_all_cells(cells) & ~chosen);
    return chosen;
}

static uint64_t cell(unsigned index)
{
    return UINT64_C(1) << index;
}

TEST(accepts_a_list_whose_states_cannot_be_enumerated)
{
    struct random random = {1};
    struct mines_rules *rules = empty_list(64, 900);
    for (int i = 0; i < 900; i++)
        list(rules, random_cells(&random, 64, 3), 1 + random_below(&random, 3));
    assert_plays(rules, 10);
}

TEST(accepts_a_few_distinct_heavy_weights_on_many_cells)
{
    struct mines_rules *rules = empty_list(64, 64);
    for (unsigned i = 0; i < 64; i++)
        list(rules, cell(i) | cell((i + 1) % 64), i == 0 ? 1 : 1000000000);
    assert_plays(rules, 20);
}

TEST(accepts_a_large_symmetric_list)
{
    struct mines_rules *rules = empty_list(40, 9880);
    for (unsigned a = 0; a < 40; a++) {
        for (unsigned b = 0; b < a; b++)
            for (unsigned c = 0; c < b; c++)
                list(rules, cell(a) | cell(b) | cell(c), c == 0 ? 999999937 : 1);
    }
    assert_plays(rules, 2);
}

static struct mines_rules *unrelated_heavy_weights(void)
{
    struct random random = {2};
    struct mines_rules *rules = empty_list(64, 64);
    for (unsigned i = 0; i < 64; i++)
        list(rules, cell(i), MINES_MAX_WEIGHT - random_below(&random, MINES_MAX_WEIGHT / 2));
    return rules;
}

TEST(refuses_a_denominator_past_the_limit)
{
    const char *reason = NULL;
    struct mines_rules *rules = unrelated_heavy_weights();
    assert_null(mines_engine_load(rules, &reason));
    assert_contains(reason, "8,192 bits");
    mines_rules_free(rules);
}

TEST(accepts_those_weights_when_the_denominator_stays_small)
{
    struct mines_rules *rules = unrelated_heavy_weights();
    rules->money.settlement = MONEY_HALF_EVEN;
    assert_plays(rules, 20);
    rules = unrelated_heavy_weights();
    rules->money.rounds_multiplier = true;
    rules->money.multiplier_mode = MONEY_FLOOR;
    rules->money.multiplier_step = amount_of("0.01");
    assert_plays(rules, 20);
    for (enum money_cap_mode mode = MONEY_CAP_CLOSE; mode <= MONEY_CAP_CLAMP; mode++) {
        rules = unrelated_heavy_weights();
        rules->money.cap_mode = mode;
        rules->money.cap = amount_of("0.99");
        assert_plays(rules, 100);
    }
}

TEST(plays_uniform_boards_with_carry)
{
    assert_plays(rules_of("'cells':64,'hazards':{'min':1,'max':63},'support':{'kind':'uniform'},"
                          "'unit':0.01," PLAIN_KEYS),
                 200);
    assert_plays(rules_of("'cells':25,'hazards':[2,3,4],'support':{'kind':'distinct-primes',"
                          "'count':3}," PLAIN_KEYS),
                 20);
}

static uint64_t weight_sparing(const struct mines_rules *rules, uint64_t revealed)
{
    uint64_t weight = 0;
    for (size_t i = 0; i < rules->layout_count; i++)
        weight += (rules->layouts[i].cells & revealed) == 0 ? rules->layouts[i].weight : 0;
    return weight;
}

/* Weights come from a short list, so that many cells are twins. */
TEST(the_search_covers_just_what_every_set_of_reveals_leaves)
{
    static const uint64_t weights[] = {1, 1, 1, 1000003};
    struct random random = {3};
    for (int trial = 0; trial < 300; trial++) {
        unsigned cells = 3 + (unsigned)random_below(&random, 6);
        unsigned hazards = 1 + (unsigned)random_below(&random, cells - 1);
        struct mines_rules *rules = empty_list(cells, 40);
        list(rules, mines_all_cells(hazards), 1);
        for (uint64_t count = random_below(&random, 40); count > 0; count--)
            list(rules, random_cells(&random, cells, hazards), weights[random_below(&random, 4)]);
        struct mines_engine_rules *loaded = must_load(rules);
        uint64_t lowest = 1 + random_below(&random, weight_sparing(rules, 0)) * (trial % 2);
        struct wide expected = {1, {1}};
        struct wide found = expected;
        for (uint64_t revealed = 0; revealed < cell(cells); revealed++) {
            uint64_t left = weight_sparing(rules, revealed);
            assert_true(left < lowest || mines_engine_cover(&expected, left));
        }
        int64_t budget = INT64_MAX;
        mines_engine_cover_reachable(&found, &loaded->supports[hazards], lowest, &budget);
        assert_int_equal(wide_compare(&found, &expected), 0);
        mines_engine_free(loaded);
        mines_rules_free(rules);
    }
}

/* A small ratio, nudged by as little as 2^-200 either way or not at all. */
static void nudge(mpq_ptr number, struct random *random)
{
    mpq_t change;
    mpq_init(change);
    mpq_div_2exp(change, number, 40 + random_below(random, random_one_in(random, 2) ? 20 : 160));
    if (random_one_in(random, 2))
        mpq_neg(change, change);
    if (!random_one_in(random, 3))
        mpq_add(number, number, change);
    mpq_clear(change);
}

static struct amount scaled(uint64_t num, uint64_t den, const struct amount *factor,
                            struct random *nudging)
{
    struct amount amount;
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, factor);
    mpz_mul_ui(mpq_numref(number), mpq_numref(number), num);
    mpz_mul_ui(mpq_denref(number), mpq_denref(number), den);
    mpq_canonicalize(number);
    amount = *factor;
    amount_from_mpq(&amount, number);
    if (nudging != NULL) {
        struct amount plain = amount;
        nudge(number, nudging);
        amount = amount_from_mpq(&amount, number) ? amount : plain;
    }
    mpq_clear(number);
    return amount;
}

static struct amount one_of(struct random *random, const char *const texts[4])
{
    return amount_of(texts[random_below(random, 4)]);
}

static void choose_money(struct mines_rules *rules, struct random *random)
{
    static const char *const units[] = {"1", "0.01", "7/3", "1e-36"};
    static const char *const stakes[] = {"1", "600", "9e12", "1e30"};
    struct amount size = one_of(random, stakes);
    mpq_t product;
    mpq_t unit;
    mpq_inits(product, unit, NULL);
    rules->money.unit = one_of(random, units);
    amount_to_mpq(product, &size);
    amount_to_mpq(unit, &rules->money.unit);
    mpq_mul(product, product, unit);
    assert_true(amount_from_mpq(&rules->money.stakes[0], product));
    mpq_clears(product, unit, NULL);
    rules->money.stakes[1] = scaled(3, 1, &rules->money.stakes[0], NULL);
    rules->money.default_stake = rules->money.restore_to = rules->money.restore_below =
        rules->money.stakes[0];
    rules->money.wallet_start = scaled(1000, 1, &rules->money.stakes[0], NULL);
}

/* Returns and caps land on thresholds, or a hair's breadth from them. */
static void choose_payment(struct mines_rules *rules, struct random *random)
{
    static const char *const rtps[] = {"1", "0.97", "1/2", "1e20"};
    static const char *const steps[] = {"0.01", "1/4", "1", "1e-25"};
    struct amount rtp = one_of(random, rtps);
    struct amount step = one_of(random, steps);
    rules->rtp = scaled(1, 1, &rtp, random);
    rules->money.settlement = random_one_in(random, 2) ? MONEY_CARRY : 1 + random_below(random, 3);
    rules->money.rounds_multiplier = random_one_in(random, 3);
    rules->money.multiplier_mode = (enum money_rounding)(1 + random_below(random, 3));
    rules->money.multiplier_step = scaled(1, 1, &step, random);
    rules->money.cap_mode = (enum money_cap_mode)random_below(random, 3);
    rules->money.cap_basis = (enum money_cap_basis)random_below(random, 2);
    rules->money.cap = scaled(
        rules->cells, 1 + random_below(random, rules->cells - 1),
        rules->money.cap_basis == MONEY_CAP_MULTIPLE ? &rtp : &rules->money.stakes[0], random);
}

TEST(agrees_on_random_rules_with_huge_and_tiny_terms)
{
    struct random random = {4};
    cap_fallbacks = settlements = settlement_fallbacks = 0;
    for (int trial = 0; trial < 1500; trial++) {
        unsigned cells = 2 + (unsigned)random_below(&random, 5);
        struct mines_rules *rules = empty_list(cells, cells);
        bool is_weighted = random_one_in(&random, 3);
        for (unsigned i = 0; i < cells; i++)
            list(rules, cell(i), is_weighted ? 1 + random_below(&random, MINES_MAX_WEIGHT) : 5);
        if (!is_weighted && random_one_in(&random, 2)) {
            rules->support = MINES_SUPPORT_UNIFORM;
            rules->layout_count = 0;
        }
        choose_money(rules, &random);
        choose_payment(rules, &random);
        assert_plays(rules, 8 + (unsigned)trial % 8);
    }
    assert_true(cap_fallbacks > 100);
    assert_in_range(settlement_fallbacks, 1000, settlements - 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(accepts_a_list_whose_states_cannot_be_enumerated),
        cmocka_unit_test(accepts_a_few_distinct_heavy_weights_on_many_cells),
        cmocka_unit_test(accepts_a_large_symmetric_list),
        cmocka_unit_test(refuses_a_denominator_past_the_limit),
        cmocka_unit_test(accepts_those_weights_when_the_denominator_stays_small),
        cmocka_unit_test(plays_uniform_boards_with_carry),
        cmocka_unit_test(the_search_covers_just_what_every_set_of_reveals_leaves),
        cmocka_unit_test(agrees_on_random_rules_with_huge_and_tiny_terms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
