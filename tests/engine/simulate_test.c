/* Each kernel, round for round, against the reference on the same draws. */
#include "engine/mines/simulate/plan.h"
#include "tests/engine/support.h"

#define SEED 11
#define HEAVY_RULES                                                                                \
    "'cells':5,'hazards':[2],'rtp':0.97,'stakes':[7],'settlement':'carry',"                        \
    "'cap':{'multiple':3,'mode':'close'},'support':{'kind':'listed','layouts':["                   \
    "{'cells':[1,2],'weight':1000000007},{'cells':[1,3],'weight':600000000},"                      \
    "{'cells':[3,4],'weight':500000001},{'cells':[2,5],'weight':300000000}]}"

static const atomic_bool never;

struct trial {
    struct mines_session *session;
    struct mines_engine_rules *loaded;
    struct mines_simulate_plan *plan;
    struct draws draws; /* the test's own copy of the stream, always portable */
};

static struct trial open_trial(const struct mines_rules *rules, unsigned hazards,
                               struct mines_simulate_policy policy,
                               enum mines_simulate_kernel kernel)
{
    struct problem problem;
    const char *reason = NULL;
    struct trial trial = {.session = mines_session_open(rules, &problem),
                          .loaded = must_load(rules)};
    struct mines_simulate_request request = {hazards, rules->money.default_stake, policy, SEED,
                                             kernel};
    trial.plan = mines_simulate_plan_new(trial.loaded, &request, &reason);
    assert_non_null(trial.plan);
    draws_open(&trial.draws, draws_fill_portable, SEED, 0);
    return trial;
}

static void close_trial(struct trial *trial)
{
    mines_simulate_plan_free(trial->plan);
    mines_engine_free(trial->loaded);
    mines_session_close(trial->session);
}

static uint64_t weight_at(const struct trial *trial, uint64_t revealed)
{
    return mines_ref_weight(&trial->session->ref, trial->plan->request.hazards, revealed);
}

static void start(struct trial *trial, uint64_t layout)
{
    const struct mines_simulate_request *request = &trial->plan->request;
    struct mines_command command =
        mines_start(trial->session->rules, request->hazards, request->stake, layout);
    assert_true(mines_session_play(trial->session, &command));
}

static void start_afresh(struct trial *trial, uint64_t layout)
{
    struct mines_command reset = mines_reset(trial->plan->request.stake);
    assert_true(mines_session_play(trial->session, &reset));
    start(trial, layout);
}

static uint64_t open_cells(const struct trial *trial)
{
    return mines_ref_open_cells(&trial->session->ref, &trial->session->game);
}

/* Reveals, collects if the policy is done, and returns the cells revealed so far. */
static uint64_t pick(struct trial *trial, uint64_t revealed, unsigned cell)
{
    assert_true(mines_ref_reveal(&trial->session->ref, &trial->session->game, cell));
    revealed |= UINT64_C(1) << cell;
    if ((unsigned)__builtin_popcountll(revealed) == trial->plan->request.policy.picks)
        mines_ref_collect(&trial->session->ref, &trial->session->game);
    return revealed;
}

static unsigned fixed_choice(const struct trial *trial, uint64_t revealed)
{
    static const int preference[] = {
        [MINES_SIMULATE_SAFEST] = 1, [MINES_SIMULATE_RISKIEST] = -1, 0};
    unsigned best = 0;
    int64_t best_score = INT64_MIN;
    for (uint64_t open = open_cells(trial); open != 0; open &= open - 1) {
        unsigned cell = (unsigned)__builtin_ctzll(open);
        int64_t score = preference[trial->plan->request.policy.choice] *
                        (int64_t)weight_at(trial, revealed | UINT64_C(1) << cell);
        best = score > best_score ? cell : best;
        best_score = score > best_score ? score : best_score;
    }
    return best;
}

static unsigned nth_open_cell(const struct trial *trial, uint32_t index)
{
    uint64_t open = open_cells(trial);
    for (; index > 0; index--)
        open &= open - 1;
    return (unsigned)__builtin_ctzll(open);
}

static uint32_t open_count(const struct trial *trial)
{
    return (uint32_t)__builtin_popcountll(open_cells(trial));
}

/* Plays the round that has been started. Returns the weight left, or 0 for a hazard. */
static uint64_t finish(struct trial *trial, uint64_t layout)
{
    bool is_random = trial->plan->request.policy.choice == MINES_SIMULATE_RANDOM;
    uint64_t revealed = 0;
    while (trial->session->game.active) {
        unsigned cell = is_random
                            ? nth_open_cell(trial, draws_small(&trial->draws, open_count(trial)))
                            : fixed_choice(trial, revealed);
        revealed = pick(trial, revealed, cell);
    }
    return (revealed & layout) != 0 ? 0 : weight_at(trial, revealed);
}

/* Enough batches to meet draws that are thrown away. The reference plays each layout once. */
static void assert_batches(struct trial *trial)
{
    enum { BATCHES = 1000 };
    static struct mines_simulate_outcomes trace[BATCHES];
    const struct mines_simulate_plan *plan = trial->plan;
    uint32_t total = (uint32_t)plan->total;
    int8_t *verdicts = memory_zeroed(total, sizeof *verdicts);
    struct draws_generator generator = trial->draws.generator;
    struct draws_generator untraced = generator;
    struct mines_simulate_counts expected = {0};
    plan->batches(plan, &generator, BATCHES, trace);
    for (unsigned batch = 0; batch < BATCHES; batch++) {
        uint16_t draws[BATCH_DRAWS];
        draws_take(&trial->draws, draws, BATCH_DRAWS);
        for (unsigned i = 0; i < BATCH_DRAWS; i++) {
            uint32_t index = draws[i] * total / 65536;
            if (verdicts[index] == 0) {
                uint64_t layout = mines_engine_layout(trial->loaded, plan->request.hazards, index);
                start_afresh(trial, layout);
                verdicts[index] = finish(trial, layout) != 0 ? 1 : -1;
            }
            bool is_played = draws[i] * total % 65536 >= 65536 % total;
            assert_int_equal(trace[batch].played >> i & 1, is_played);
            assert_int_equal(trace[batch].won >> i & 1, is_played && verdicts[index] > 0);
            expected.played += is_played;
            expected.won += is_played && verdicts[index] > 0;
        }
    }
    struct mines_simulate_counts counts = plan->batches(plan, &untraced, BATCHES, NULL);
    assert_memory_equal(&counts, &expected, sizeof counts);
    assert_memory_equal(&untraced, &trial->draws.generator, sizeof untraced);
    assert_true(expected.played < (uint64_t)BATCHES * BATCH_DRAWS);
    free(verdicts);
}

/* The graph takes its draws stage by stage, so each round is played up to its next pick again. */
static void play_in_stages(struct trial *trial, const uint64_t *layouts, uint64_t *lefts)
{
    uint64_t revealed[MINES_SIMULATE_SET_ROUNDS] = {0};
    static unsigned char order[MINES_SIMULATE_SET_ROUNDS][MINES_MAX_CELLS];
    for (unsigned depth = 0; depth < trial->plan->depth; depth++) {
        uint16_t stage[MINES_SIMULATE_SET_ROUNDS];
        draws_take(&trial->draws, stage, MINES_SIMULATE_SET_ROUNDS);
        for (unsigned i = 0; i < MINES_SIMULATE_SET_ROUNDS; i++) {
            if (depth > 0 && lefts[i] != UINT64_MAX)
                continue;
            start_afresh(trial, layouts[i]);
            for (unsigned earlier = 0; earlier < depth; earlier++)
                mines_ref_reveal(&trial->session->ref, &trial->session->game, order[i][earlier]);
            uint32_t choice = draws_scale(&trial->draws, stage[i], open_count(trial));
            order[i][depth] = (unsigned char)nth_open_cell(trial, choice);
            revealed[i] = pick(trial, revealed[i], order[i][depth]);
            lefts[i] = (revealed[i] & layouts[i]) != 0 ? 0 : weight_at(trial, revealed[i]);
            lefts[i] = trial->session->game.active ? UINT64_MAX : lefts[i];
        }
    }
}

static void assert_sets(struct trial *trial, unsigned sets)
{
    const struct mines_simulate_plan *plan = trial->plan;
    struct draws draws;
    draws_open(&draws, plan->fill, SEED, 0);
    draws_open(&trial->draws, draws_fill_portable, SEED, 0);
    for (unsigned set = 0; set < sets; set++) {
        uint64_t lefts[MINES_SIMULATE_SET_ROUNDS];
        uint64_t expected[MINES_SIMULATE_SET_ROUNDS];
        uint64_t layouts[MINES_SIMULATE_SET_ROUNDS];
        unsigned count = mines_simulate_play_set(plan, &draws, lefts);
        mines_simulate_draw_layouts(plan, &trial->draws, layouts, count);
        if (plan->method == MINES_SIMULATE_GRAPH)
            play_in_stages(trial, layouts, expected);
        for (unsigned i = 0; plan->method != MINES_SIMULATE_GRAPH && i < count; i++) {
            start_afresh(trial, layouts[i]);
            expected[i] = finish(trial, layouts[i]);
        }
        assert_memory_equal(lefts, expected, count * sizeof *lefts);
    }
}

static void assert_kernels(const struct mines_rules *rules, unsigned hazards,
                           struct mines_simulate_policy policy, enum mines_simulate_method method)
{
    for (enum mines_simulate_kernel kernel = 0; kernel <= mines_simulate_best_kernel(); kernel++) {
        struct trial trial = open_trial(rules, hazards, policy, kernel);
        assert_int_equal(trial.plan->method, method);
        if (trial.plan->batches != NULL)
            assert_batches(&trial);
        assert_sets(&trial, method == MINES_SIMULATE_PATH ? 1 : 6);
        close_trial(&trial);
    }
}

TEST(fixed_policies_match_the_reference)
{
    struct mines_rules *rules = rules_in(NULL);
    assert_kernels(rules, 3, (struct mines_simulate_policy){MINES_SIMULATE_FIRST, 4},
                   MINES_SIMULATE_PATH);
    assert_kernels(rules, 4, (struct mines_simulate_policy){MINES_SIMULATE_RISKIEST, 1},
                   MINES_SIMULATE_PATH);
    assert_kernels(rules, 5, (struct mines_simulate_policy){MINES_SIMULATE_SAFEST, 2},
                   MINES_SIMULATE_PATH);
    assert_kernels(rules, 5, (struct mines_simulate_policy){MINES_SIMULATE_RISKIEST, 16},
                   MINES_SIMULATE_PATH);
    mines_rules_free(rules);
}

TEST(random_policies_match_the_reference)
{
    struct mines_rules *rules = rules_in(NULL);
    assert_kernels(rules, 3, (struct mines_simulate_policy){MINES_SIMULATE_RANDOM, 4},
                   MINES_SIMULATE_GRAPH);
    mines_rules_free(rules);
}

/* About one pick in 10,000 is thrown away as biased: too few for the reference to meet. */
TEST(the_kernels_replace_biased_picks_alike)
{
    struct mines_rules *rules = rules_in(NULL);
    struct mines_simulate_policy policy = {MINES_SIMULATE_RANDOM, 4};
    struct trial plain = open_trial(rules, 3, policy, MINES_SIMULATE_PORTABLE);
    struct trial best = open_trial(rules, 3, policy, mines_simulate_best_kernel());
    for (unsigned set = 0; set < 1000; set++) {
        uint64_t lefts[2][MINES_SIMULATE_SET_ROUNDS];
        mines_simulate_play_set(plain.plan, &plain.draws, lefts[0]);
        mines_simulate_play_set(best.plan, &best.draws, lefts[1]);
        assert_memory_equal(lefts[0], lefts[1], sizeof lefts[0]);
    }
    close_trial(&plain);
    close_trial(&best);
    mines_rules_free(rules);
}

TEST(other_supports_match_the_reference)
{
    struct mines_rules *rules = rules_in("spec/rules/classic-99.json");
    assert_kernels(rules, 2, (struct mines_simulate_policy){MINES_SIMULATE_FIRST, 3},
                   MINES_SIMULATE_PATH);
    assert_kernels(rules, 10, (struct mines_simulate_policy){MINES_SIMULATE_SAFEST, 2},
                   MINES_SIMULATE_PATH);
    assert_kernels(rules, 18, (struct mines_simulate_policy){MINES_SIMULATE_RANDOM, 1},
                   MINES_SIMULATE_GRAPH);
    assert_kernels(rules, 1, (struct mines_simulate_policy){MINES_SIMULATE_RANDOM, 9},
                   MINES_SIMULATE_DIRECT);
    mines_rules_free(rules);
    rules = rules_of(HEAVY_RULES);
    assert_kernels(rules, 2, (struct mines_simulate_policy){MINES_SIMULATE_RANDOM, 5},
                   MINES_SIMULATE_GRAPH);
    mines_rules_free(rules);
    rules = rules_of("'cells':64,'hazards':[20],'rtp':1,'stakes':[1],'settlement':'floor',"
                     "'support':{'kind':'uniform'}");
    assert_kernels(rules, 20, (struct mines_simulate_policy){MINES_SIMULATE_RANDOM, 2},
                   MINES_SIMULATE_GRAPH);
    mines_rules_free(rules);
}

TEST(large_uniform_supports_mine_every_cell_equally_often)
{
    enum { SETS = 200, SPREAD = 550 };
    struct mines_rules *rules = rules_in("spec/rules/classic-99.json");
    for (unsigned hazards = 10; hazards <= 15; hazards += 5) {
        struct trial trial = open_trial(rules, hazards, (struct mines_simulate_policy){0, 1}, 0);
        unsigned counts[25] = {0};
        for (unsigned set = 0; set < SETS; set++) {
            uint64_t layouts[MINES_SIMULATE_SET_ROUNDS];
            mines_simulate_draw_layouts(trial.plan, &trial.draws, layouts,
                                        MINES_SIMULATE_SET_ROUNDS);
            for (unsigned i = 0; i < 25 * MINES_SIMULATE_SET_ROUNDS; i++)
                counts[i % 25] += layouts[i / 25] >> i % 25 & 1;
        }
        unsigned mean = SETS * MINES_SIMULATE_SET_ROUNDS * hazards / 25;
        for (unsigned cell = 0; cell < 25; cell++)
            assert_in_range(counts[cell], mean - SPREAD, mean + SPREAD);
        close_trial(&trial);
    }
    mines_rules_free(rules);
}

/* A history of a fixed policy on the reference. Returns its length. */
static uint64_t play_history(struct trial *trial, uint64_t number, uint64_t horizon)
{
    const struct mines_ref_game *game = &trial->session->game;
    uint64_t layouts[MINES_SIMULATE_SET_ROUNDS];
    uint64_t rounds = 0;
    draws_open(&trial->draws, draws_fill_portable, SEED, number);
    for (; rounds < horizon &&
           mpq_cmp(game->wallet.balance, trial->session->ref.money.default_stake) >= 0;
         rounds++) {
        if (rounds % MINES_SIMULATE_SET_ROUNDS == 0) {
            mines_simulate_draw_layouts(trial->plan, &trial->draws, layouts,
                                        MINES_SIMULATE_SET_ROUNDS);
        }
        start(trial, layouts[rounds % MINES_SIMULATE_SET_ROUNDS]);
        finish(trial, layouts[rounds % MINES_SIMULATE_SET_ROUNDS]);
    }
    return rounds;
}

/* Returns how many of the histories needed the exact wallet. */
static uint64_t assert_histories(const char *keys, const char *balance)
{
    enum { HISTORIES = 60, HORIZON = 300 };
    struct mines_rules *rules = rules_of(keys);
    struct trial trial =
        open_trial(rules, 1, (struct mines_simulate_policy){MINES_SIMULATE_FIRST, 1}, 0);
    struct mines_simulate_tally *tallies = memory_zeroed(2, sizeof *tallies);
    struct mines_command reset = mines_reset(amount_of(balance));
    struct mines_engine wallet;
    mines_engine_init(&wallet, trial.loaded);
    assert_true(mines_engine_reset(&wallet, &reset.amount));
    uint64_t rounds = 0;
    uint64_t ruined = 0;
    uint64_t balances = 0;
    for (uint64_t number = 0; number < HISTORIES; number++) {
        mines_simulate_history(trial.plan, tallies, number, &wallet, HORIZON, &never);
        mines_session_play(trial.session, &reset);
        rounds += play_history(&trial, number, HORIZON);
        ruined +=
            mpq_cmp(trial.session->game.wallet.balance, trial.session->ref.money.default_stake) < 0;
        balances += mpz_get_ui(mpq_numref(trial.session->game.wallet.balance));
        assert_int_equal(tallies->history_rounds, rounds);
        assert_int_equal(tallies->ruined, ruined);
        assert_int_equal(tallies->final_units.word[0], balances);
    }
    mines_simulate_tally_merge(trial.plan, &tallies[1], &tallies[0]);
    assert_int_equal(tallies[1].rounds, rounds);
    uint64_t replayed = tallies[1].replayed;
    free(tallies);
    close_trial(&trial);
    mines_rules_free(rules);
    return replayed;
}

TEST(wallet_histories_match_the_reference)
{
#define FOUR_CELLS "'cells':4,'hazards':[1],'support':{'kind':'uniform'},'stakes':[2],'rtp':1,"
    /* Wins of 8/3 often add up to a whole coin, which fixed point cannot tell from a near miss. */
    assert_in_range(assert_histories(FOUR_CELLS "'settlement':'carry'", "10"), 5, 55);
    assert_int_equal(assert_histories(FOUR_CELLS "'settlement':'half-up'", "10"), 0);
    assert_int_equal(assert_histories(FOUR_CELLS "'settlement':'carry'", "1e15"), 60);
}

TEST(percentiles_are_exact_for_short_histories_and_close_for_long)
{
    struct mines_simulate_tally *tally = memory_zeroed(1, sizeof *tally);
    static const uint64_t lengths[] = {1, 2047, 1000003, INT64_MAX};
    for (size_t i = 0; i < COUNT_OF(lengths); i++)
        mines_simulate_tally_length(tally, lengths[i]);
    assert_int_equal(mines_simulate_length_percentile(tally, 25), 1);
    assert_int_equal(mines_simulate_length_percentile(tally, 50), 2047);
    assert_in_range(mines_simulate_length_percentile(tally, 75), 999003, 1000003);
    assert_in_range(mines_simulate_length_percentile(tally, 90), INT64_MAX / 1000 * 999, INT64_MAX);
    free(tally);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_policies_match_the_reference),
        cmocka_unit_test(random_policies_match_the_reference),
        cmocka_unit_test(the_kernels_replace_biased_picks_alike),
        cmocka_unit_test(other_supports_match_the_reference),
        cmocka_unit_test(large_uniform_supports_mine_every_cell_equally_often),
        cmocka_unit_test(wallet_histories_match_the_reference),
        cmocka_unit_test(percentiles_are_exact_for_short_histories_and_close_for_long),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
