/* The model, and the analyses on it, against every way to play the reference under generated rules. */
#include "engine/mines/simulate/simulate.h"
#include "lib/check/check.h"
#include "lib/games/mines/board.h"
#include "lib/simulate/run.h"
#include "ref/exact/exact.h"
#include "tests/support/small_games.h"
#include "tests/support/unit.h"

#include <math.h>

#define GAMES 200
#define SAMPLED_GAMES 300
#define SAMPLED_ROUNDS 2000
#define MOST_PAYOUTS 64

struct brute {
    const struct mines_ref *ref;
    struct model_round round;
    struct model_policy policy;
    struct model_payout payouts[MOST_PAYOUTS];
    size_t count;
};

/* From a wallet of one stake, so that what is left at the end is the payout. */
static bool start(const struct brute *brute, struct mines_ref_game *game, uint64_t layout)
{
    assert_true(mines_ref_reset(brute->ref, game, brute->round.stake));
    return mines_ref_start(brute->ref, game, brute->round.setting, brute->round.stake, layout);
}

static void record(struct brute *brute, struct mines_ref_game *game, mpq_srcptr chance)
{
    assert_true(brute->count < MOST_PAYOUTS);
    struct model_payout *added = &brute->payouts[brute->count];
    struct model_payout *payout = brute->payouts;
    mpq_inits(added->paid, added->chance, NULL);
    mpq_add(added->paid, game->wallet.balance, game->wallet.carry);
    while (!mpq_equal(payout->paid, added->paid))
        payout++;
    mpq_add(payout->chance, payout->chance, chance);
    if (payout == added)
        brute->count++;
    else
        mpq_clears(added->paid, added->chance, NULL);
}

/* D7, D8. It is 0 when the policy collects. */
static uint64_t candidates(const struct brute *brute, const struct mines_ref_game *game)
{
    uint64_t revealed = mines_ref_revealed(game);
    uint64_t open = mines_ref_open_cells(brute->ref, game);
    uint64_t best = 0;
    int64_t best_score = INT64_MIN;
    bool has_choice = false;
    for (unsigned cell = 0; cell < brute->ref->cells; cell++) {
        uint64_t bit = UINT64_C(1) << cell;
        if (!(open & bit))
            continue;
        has_choice |= mines_ref_is_uncertain(brute->ref, game, cell);
        int64_t safe = (int64_t)mines_ref_weight(brute->ref, game->hazards, revealed | bit);
        int64_t score = brute->policy.choice == MINES_SIMULATE_SAFEST     ? safe
                        : brute->policy.choice == MINES_SIMULATE_RISKIEST ? -safe
                                                                          : 0;
        best = score > best_score ? bit : best;
        best_score = score > best_score ? score : best_score;
    }
    if (!has_choice || (unsigned)__builtin_popcountll(revealed) == brute->policy.steps)
        return 0;
    return brute->policy.choice == MINES_SIMULATE_RANDOM ? open : best;
}

/* NOLINTNEXTLINE(misc-no-recursion): one level a reveal */
static void play_on(struct brute *brute, struct mines_ref_game *game, mpq_srcptr chance)
{
    uint64_t cells = candidates(brute, game);
    if (cells == 0) {
        assert_true(!game->active || mines_ref_collect(brute->ref, game));
        record(brute, game, chance);
        return;
    }
    struct mines_ref_game next;
    mpq_t each;
    mines_ref_game_init(brute->ref, &next);
    mpq_init(each);
    mpq_set_ui(each, 1, (unsigned)__builtin_popcountll(cells));
    mpq_mul(each, each, chance);
    for (; cells != 0; cells &= cells - 1) {
        mines_ref_game_copy(&next, game);
        assert_true(mines_ref_reveal(brute->ref, &next, (unsigned)__builtin_ctzll(cells)));
        play_on(brute, &next, each);
    }
    mpq_clear(each);
    mines_ref_game_clear(&next);
}

/* Plays a policy against every layout. It leaves no payout if the round does not start. */
static void brute_init(struct brute *brute, struct small_game *game, struct random *random)
{
    const struct mines_ref *ref = &game->session->ref;
    unsigned hazards = ref->default_hazards;
    *brute = (struct brute){.ref = ref, .round = {game->model, .setting = hazards}};
    brute->round.stake = ref->money.stakes[random_below(random, ref->money.stake_count)];
    brute->policy.choice = (unsigned)random_below(random, MINES_SIMULATE_RANDOM + 1);
    brute->policy.steps = 1 + (unsigned)random_below(random, 4);
    mpq_ptr chance = game->session->amount;
    for (uint64_t layout = 1; layout < UINT64_C(1) << ref->cells; layout++) {
        if (!start(brute, &game->session->game, layout))
            continue;
        exact_ratio(chance, mines_ref_weight(ref, hazards, mines_all_cells(ref->cells) & ~layout),
                    mines_ref_weight(ref, hazards, 0));
        play_on(brute, &game->session->game, chance);
    }
}

static void brute_clear(struct brute *brute)
{
    for (size_t i = 0; i < brute->count; i++)
        mpq_clears(brute->payouts[i].paid, brute->payouts[i].chance, NULL);
}

/* The mean of (payout / stake) to a power; for 0, the chance of any payout. */
static void moment(mpq_ptr out, const struct brute *brute, unsigned power)
{
    mpq_t term;
    mpq_init(term);
    mpq_set_ui(out, 0, 1);
    for (size_t i = 0; i < brute->count; i++) {
        mpq_set(term, brute->payouts[i].chance);
        for (unsigned left = power; left > 0; left--) {
            mpq_mul(term, term, brute->payouts[i].paid);
            mpq_div(term, term, brute->round.stake);
        }
        if (mpq_sgn(brute->payouts[i].paid) > 0)
            mpq_add(out, out, term);
    }
    mpq_clear(term);
}

static void assert_distribution(const struct brute *brute, mpq_ptr figure)
{
    struct model_distribution found;
    uint64_t work = MODEL_WORK_LIMIT;
    size_t matched = 0;
    assert_true(model_follow(&found, &brute->round, &brute->policy, &work));
    for (size_t i = 0; i < found.count; i++) {
        assert_true(i == 0 || mpq_cmp(found.payouts[i - 1].paid, found.payouts[i].paid) < 0);
        for (size_t j = 0; j < brute->count; j++)
            matched += mpq_equal(found.payouts[i].paid, brute->payouts[j].paid) &&
                       mpq_equal(found.payouts[i].chance, brute->payouts[j].chance);
    }
    assert_true(matched == brute->count && matched == found.count);
    moment(figure, brute, 0);
    assert_true(mpq_equal(figure, found.hit_rate));
    moment(figure, brute, 1);
    assert_true(mpq_equal(figure, found.rtp));
    moment(figure, brute, 2);
    mpq_mul(found.rtp, found.rtp, found.rtp);
    mpq_sub(figure, figure, found.rtp);
    assert_true(mpq_equal(figure, found.variance));
    model_distribution_clear(&found);
}

TEST(a_policy_pays_what_it_does_against_every_layout)
{
    struct random random = {1};
    size_t stuck = 0, varied = 0;
    for (unsigned i = 0; i < 2 * GAMES; i++) {
        struct small_game game = small_game_generate(&random);
        struct brute brute;
        brute_init(&brute, &game, &random);
        assert_int_equal(game.model->has_choice(&brute.round, MODEL_START), brute.count > 0);
        if (brute.count > 0)
            assert_distribution(&brute, game.session->amount);
        stuck += brute.count == 0;
        varied += brute.count > 2;
        brute_clear(&brute);
        small_game_close(&game);
    }
    assert_true(stuck > 20 && varied > 10);
}

/* With one winning payout, the hits fix the total. */
static void assert_sample(const struct brute *brute, const struct simulate_result *result,
                          mpq_ptr figure)
{
    const struct model_totals *totals = &result->totals;
    double rounds = (double)totals->rounds;
    moment(figure, brute, 1);
    assert_true(result->has_exact_rtp && mpq_equal(figure, result->exact_rtp));
    double rtp = mpq_get_d(figure);
    moment(figure, brute, 2);
    double error = sqrt(fmax(0, mpq_get_d(figure) - rtp * rtp) / rounds);
    assert_true(fabs(mpq_get_d(totals->returns) / rounds - rtp) <= 5 * error + 1e-12);
    moment(figure, brute, 0);
    double hit_rate = mpq_get_d(figure);
    if (hit_rate > 0 && brute->count == 1U + (hit_rate < 1))
        assert_true(fabs(mpq_get_d(totals->returns) - (double)totals->hits * rtp / hit_rate) <
                    1e-7);
}

/* The wallet ends with what it won, less a carry that it does not show. */
static void assert_wallet(const struct brute *brute, const struct simulate_result *result,
                          mpq_ptr change)
{
    const struct model_totals *totals = &result->totals;
    double gain = mpq_get_d(totals->returns) - (double)totals->rounds;
    mpq_sub(change, totals->final_balances, result->job->sampling.balance);
    double hidden = gain * mpq_get_d(brute->round.stake) - mpq_get_d(change);
    bool hides =
        brute->ref->money.settlement == MONEY_CARRY && !brute->ref->money.balance_shows_carry;
    assert_true(hidden > -1e-7 && hidden < (hides ? 1 : 1e-7));
}

TEST(the_sampler_plays_as_the_reference_does)
{
    struct random random = {2};
    size_t sampled = 0;
    for (unsigned i = 0; i < SAMPLED_GAMES; i++) {
        struct small_game game = small_game_generate(&random);
        struct brute brute;
        brute_init(&brute, &game, &random);
        mpq_t balance;
        mpq_init(balance);
        /* The larger is past the sampler's fixed point, and so takes its exact wallet. */
        mpq_set_ui(balance, i % 4 == 1 ? UINT64_C(1) << 35 : 50000, 1);
        struct simulate_job job = {.sampling = {brute.round, brute.policy, i,
                                                MINES_SIMULATE_PORTABLE, i % 2 ? balance : NULL},
                                   .rounds = SAMPLED_ROUNDS,
                                   .histories = 1,
                                   .threads = 1};
        struct simulate_result result;
        struct problem problem;
        assert_int_equal(simulate_run(&result, &job, &problem), brute.count > 0);
        if (brute.count > 0) {
            assert_int_equal(result.totals.rounds, SAMPLED_ROUNDS);
            assert_sample(&brute, &result, game.session->amount);
            if (job.sampling.balance)
                assert_wallet(&brute, &result, game.session->amount);
            simulate_result_clear(&result);
            sampled++;
        }
        mpq_clear(balance);
        brute_clear(&brute);
        small_game_close(&game);
    }
    assert_true(sampled > SAMPLED_GAMES / 2);
}

/* Adds a row for each number of picks that can be banked at the default stake, and counts them. */
static size_t add_banked_multipliers(struct text *csv, struct small_game *game)
{
    const struct mines_ref *ref = &game->session->ref;
    struct mines_ref_game *played = &game->session->game;
    struct brute brute = {
        .ref = ref,
        .round = {game->model, ref->default_hazards, .stake = ref->money.default_stake}};
    uint64_t last_cells = mines_all_cells(ref->default_hazards)
                          << (ref->cells - ref->default_hazards);
    unsigned picks = 0;
    start(&brute, played, last_cells);
    while (mines_ref_reveal(ref, played, picks)) {
        mpq_ptr multiplier = game->session->amount;
        money_ref_gross(&ref->money, multiplier, brute.round.stake,
                        played->active ? played->value : played->banked);
        mpq_div(multiplier, multiplier, brute.round.stake);
        text_format(csv, "%u,%u,", ref->default_hazards, ++picks);
        text_add_fraction(csv, multiplier);
        text_add(csv, number_is_whole(multiplier) ? "/1\n" : "\n");
    }
    return picks;
}

static void assert_checked(struct small_game *game, struct text *csv, size_t rows, size_t wrong)
{
    struct problem problem;
    struct source source;
    struct check check = {0};
    FILE *stream = fmemopen(csv->bytes, csv->length, "rb");
    assert_true(source_open(&source, stream, &problem));
    struct table *table = table_from_source(&source);
    mpq_set_ui(game->session->amount, 0, 1);
    struct check_request request = {game->model, 0, NULL, game->session->amount};
    assert_true(check_table(&check, table, &request, &problem));
    assert_int_equal(check.multipliers.failed, wrong);
    assert_int_equal(check.multipliers.covered, rows);
    assert_true(check.multipliers.above_cap <= wrong);
    check_free(&check);
    table_close(table);
    source_close(&source);
    fclose(stream);
}

TEST(a_table_of_what_the_reference_banks_passes_and_no_other)
{
    struct random random = {3};
    size_t checked = 0;
    for (unsigned i = 0; i < GAMES; i++) {
        struct small_game game = small_game_generate(&random);
        struct text csv = {0};
        text_add(&csv, "Mines,Picks,Multiplier\n");
        size_t rows = game.session->ref.uniform ? add_banked_multipliers(&csv, &game) : 0;
        if (rows > 0) {
            assert_checked(&game, &csv, rows, 0);
            csv.bytes[csv.length - 1] = '1'; /* another denominator */
            assert_checked(&game, &csv, rows, 1);
        }
        checked += rows;
        text_free(&csv);
        small_game_close(&game);
    }
    assert_true(checked > 100);
}

TEST(a_round_ends_as_the_house_rules_say)
{
    static const enum model_ending unplayed[] = {[MINES_UNPLAYED_REFUSE] = MODEL_GOES_ON,
                                                 [MINES_UNPLAYED_REFUND] = MODEL_REFUNDED,
                                                 [MINES_UNPLAYED_FORFEIT] = MODEL_FORFEITED};
    struct random random = {4};
    size_t banked = 0;
    for (unsigned i = 0; i < GAMES; i++) {
        struct small_game game = small_game_generate(&random);
        const struct model *model = game.model;
        struct model_round round = {model, model->settings[0],
                                    .stake = model->money->default_stake};
        if (model->has_choice(&round, MODEL_START)) {
            assert_int_equal(model->leave(&round, MODEL_START, MODEL_COLLECT),
                             unplayed[game.rules->collect_unplayed]);
            assert_int_equal(model->leave(&round, MODEL_START, MODEL_RELOAD),
                             game.rules->reload_resumes ? MODEL_GOES_ON : MODEL_FORFEITED);
            assert_int_equal(model->leave(&round, MODEL_START, MODEL_RESTART),
                             game.rules->second_start_forfeits ? MODEL_FORFEITED : MODEL_GOES_ON);
            model_state next = model->choose(&round, MODEL_START, MINES_SIMULATE_FIRST);
            if (!model->banks_itself || model->has_choice(&round, next)) {
                assert_int_equal(model->leave(&round, next, MODEL_COLLECT), MODEL_BANKED);
                banked++;
            }
        }
        small_game_close(&game);
    }
    assert_true(banked > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_policy_pays_what_it_does_against_every_layout),
        cmocka_unit_test(the_sampler_plays_as_the_reference_does),
        cmocka_unit_test(a_table_of_what_the_reference_banks_passes_and_no_other),
        cmocka_unit_test(a_round_ends_as_the_house_rules_say),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
