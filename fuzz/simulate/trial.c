#include "fuzz/simulate/trial.h"

#include "fuzz/driver/match.h"
#include "lib/io/memory.h"

#include <stdlib.h>
#include <string.h>

static const atomic_bool never;

/* What the reference's rounds add up to, in the terms of a tally. */
struct expected {
    uint64_t rounds;
    uint64_t hits;
    mpz_t parts;
    mpz_t squared_parts;
    mpq_t share;
};

static bool reference_starts(const struct trial *trial,
                             const struct mines_simulate_request *request)
{
    struct mines_command reset = mines_reset(request->stake);
    struct mines_command start =
        mines_start(trial->session->rules, request->hazards, request->stake,
                    mines_engine_layout(trial->loaded, request->hazards, 0));
    return mines_session_play(trial->session, &reset) && mines_session_play(trial->session, &start);
}

bool trial_open(struct trial *trial, const struct mines_rules *rules,
                struct mines_simulate_request request)
{
    struct problem problem;
    const char *reason = NULL;
    *trial = (struct trial){.session = mines_session_open(rules, &problem),
                            .loaded = mines_engine_load(rules, &reason),
                            .kernels = mines_simulate_best_kernel() + 1};
    if (!trial->session || !trial->loaded)
        return false;
    bool starts = reference_starts(trial, &request);
    for (request.kernel = 0; request.kernel < trial->kernels; request.kernel++) {
        trial->plans[request.kernel] = mines_simulate_plan_new(trial->loaded, &request, &reason);
        match_require((trial->plans[request.kernel] != NULL) == starts,
                      "the simulator refuses just the rounds that the reference does");
    }
    if (starts)
        trial->referee = referee_new(&trial->session->ref, trial->plans[0]);
    return starts;
}

void trial_close(struct trial *trial)
{
    if (trial->referee)
        referee_free(trial->referee);
    for (unsigned kernel = 0; kernel < trial->kernels; kernel++)
        mines_simulate_plan_free(trial->plans[kernel]);
    mines_engine_free(trial->loaded);
    mines_session_close(trial->session);
}

static void expected_init(struct expected *expected)
{
    *expected = (struct expected){0};
    mpz_inits(expected->parts, expected->squared_parts, NULL);
    mpq_init(expected->share);
}

static void expected_clear(struct expected *expected)
{
    mpz_clears(expected->parts, expected->squared_parts, NULL);
    mpq_clear(expected->share);
}

static void expect_round(struct expected *expected, const struct referee *referee,
                         const struct referee_round *round)
{
    mpq_ptr share = expected->share;
    mpz_ptr parts = mpq_numref(share);
    mpq_add(share, round->game.wallet.balance, round->game.wallet.carry);
    expected->rounds++;
    if (mpq_sgn(share) == 0)
        return;
    expected->hits++;
    mpq_div(share, share, referee->stake);
    mpq_div(share, share, referee->ref->rtp);
    mpz_mul_2exp(parts, parts, MINES_SIMULATE_PART_BITS);
    mpz_fdiv_q(parts, parts, mpq_denref(share));
    mpz_add(expected->parts, expected->parts, parts);
    mpz_addmul(expected->squared_parts, parts, parts);
}

static bool wide_is(const struct wide *wide, mpz_srcptr expected)
{
    mpz_t number;
    mpz_init(number);
    integer_from_words(number, wide->word, wide->size);
    bool is_equal = mpz_cmp(number, expected) == 0;
    mpz_clear(number);
    return is_equal;
}

static struct mines_simulate_tally *new_tally(void)
{
    return memory_zeroed(1, sizeof(struct mines_simulate_tally));
}

/* Frees the part. */
static struct mines_simulate_tally *total_of(const struct mines_simulate_plan *plan,
                                             struct mines_simulate_tally *part)
{
    struct mines_simulate_tally *total = new_tally();
    mines_simulate_tally_merge(plan, total, part);
    free(part);
    return total;
}

static struct mines_simulate_tally *play_block(const struct mines_simulate_plan *plan,
                                               uint64_t block, uint64_t rounds)
{
    struct mines_simulate_tally *part = new_tally();
    mines_simulate_block(plan, part, block, rounds, &never);
    return total_of(plan, part);
}

static void require_totals(const struct mines_simulate_tally *total,
                           const struct expected *expected)
{
    match_require(total->rounds == expected->rounds, "a tally counts the rounds that were played");
    match_require(total->hits == expected->hits, "a tally has the reference's hits");
    match_require(wide_is(&total->parts, expected->parts) &&
                      wide_is(&total->squared_parts, expected->squared_parts),
                  "a tally has the reference's returns");
}

static void check_batch(const struct trial *trial, struct draws *draws, struct expected *expected)
{
    struct referee *referee = trial->referee;
    struct mines_simulate_outcomes outcomes = {.played = referee_play_batch(referee)};
    for (unsigned i = 0; i < BATCH_DRAWS; i++) {
        if (outcomes.played >> i & 1) {
            outcomes.won |= (uint32_t)(referee_left(referee, &referee->rounds[i]) != 0) << i;
            expect_round(expected, referee, &referee->rounds[i]);
        }
    }
    for (unsigned kernel = 0; kernel < trial->kernels; kernel++) {
        struct mines_simulate_outcomes trace;
        trial->plans[kernel]->batches(trial->plans[kernel], &draws[kernel].generator, 1, &trace);
        match_require(trace.played == outcomes.played, "a batch throws away just its biased draws");
        match_require(trace.won == outcomes.won, "a batch wins the rounds that the reference does");
    }
}

/* Returns how many rounds it has. */
static unsigned check_set(const struct trial *trial, struct draws *draws)
{
    struct referee *referee = trial->referee;
    uint64_t expected[MINES_SIMULATE_SET_ROUNDS];
    unsigned count = referee_play_set(referee);
    for (unsigned i = 0; i < count; i++)
        expected[i] = referee_left(referee, &referee->rounds[i]);
    for (unsigned kernel = 0; kernel < trial->kernels; kernel++) {
        uint64_t lefts[MINES_SIMULATE_SET_ROUNDS];
        match_require(mines_simulate_play_set(trial->plans[kernel], &draws[kernel], lefts) ==
                              count &&
                          memcmp(lefts, expected, count * sizeof *lefts) == 0,
                      "each round of a set ends as the reference's does");
    }
    return count;
}

static void open_streams(const struct trial *trial, struct draws *draws, uint64_t stream)
{
    referee_open_stream(trial->referee, stream);
    for (unsigned kernel = 0; kernel < trial->kernels; kernel++)
        draws_open(&draws[kernel], trial->plans[kernel]->fill, trial->plans[kernel]->request.seed,
                   stream);
}

void trial_check_block(const struct trial *trial, uint64_t block, uint64_t rounds)
{
    struct draws draws[TRIAL_KERNELS];
    struct expected expected;
    expected_init(&expected);
    open_streams(trial, draws, block);
    while (trial->plans[0]->batches && rounds - expected.rounds >= BATCH_DRAWS)
        check_batch(trial, draws, &expected);
    while (expected.rounds < rounds) {
        unsigned count = check_set(trial, draws);
        for (unsigned i = 0; i < count && expected.rounds < rounds; i++)
            expect_round(&expected, trial->referee, &trial->referee->rounds[i]);
    }
    for (unsigned kernel = 0; kernel < trial->kernels; kernel++) {
        struct mines_simulate_tally *total = play_block(trial->plans[kernel], block, rounds);
        require_totals(total, &expected);
        free(total);
    }
    expected_clear(&expected);
}

/* A block's totals could hide a round that only one kernel throws away, as another takes its place. */
static void compare_batches(const struct trial *trial, uint64_t block, uint64_t batches)
{
    struct draws draws[TRIAL_KERNELS];
    struct mines_simulate_counts counts[TRIAL_KERNELS] = {0};
    open_streams(trial, draws, block);
    for (unsigned kernel = 0; kernel < trial->kernels; kernel++) {
        const struct mines_simulate_plan *plan = trial->plans[kernel];
        counts[kernel] = plan->batches(plan, &draws[kernel].generator, batches, NULL);
        match_require(counts[kernel].played == counts[0].played &&
                          counts[kernel].won == counts[0].won,
                      "the kernels play and win as many rounds of their batches");
    }
}

void trial_compare_kernels(const struct trial *trial, uint64_t block, uint64_t rounds)
{
    const struct mines_simulate_plan *best = trial->plans[trial->kernels - 1];
    if (best->batches)
        compare_batches(trial, block, rounds / BATCH_DRAWS);
    struct mines_simulate_tally *plain = play_block(trial->plans[0], block, rounds);
    struct mines_simulate_tally *other = play_block(best, block, rounds);
    match_require(mines_simulate_block_rounds(trial->plans[0]) == mines_simulate_block_rounds(best),
                  "the kernels have one size of block");
    match_require(plain->rounds == rounds && other->rounds == rounds &&
                      plain->hits == other->hits &&
                      wide_compare(&plain->parts, &other->parts) == 0 &&
                      wide_compare(&plain->squared_parts, &other->squared_parts) == 0,
                  "the kernels give one result");
    free(plain);
    free(other);
}

static bool is_ruined(const struct trial *trial)
{
    return mpq_cmp(trial->session->game.wallet.balance, trial->referee->stake) < 0;
}

static void play_history(const struct trial *trial, struct expected *expected, uint64_t number,
                         uint64_t horizon)
{
    struct referee *referee = trial->referee;
    struct draws draws[TRIAL_KERNELS];
    open_streams(trial, draws, number);
    for (unsigned next = 0, count = 0; expected->rounds < horizon && !is_ruined(trial); next++) {
        if (next == count) {
            count = check_set(trial, draws);
            next = 0;
        }
        referee_repeat(referee, &referee->rounds[next], &trial->session->game);
        expect_round(expected, referee, &referee->rounds[next]);
    }
}

static void require_history(const struct trial *trial, const struct mines_simulate_tally *total,
                            uint64_t length)
{
    mpq_t units;
    mpq_init(units);
    mpq_div(units, trial->session->game.wallet.balance, trial->session->ref.money.unit);
    match_require(total->histories == 1 && total->history_rounds == length,
                  "a history is as long as the reference's");
    match_require(total->ruined == is_ruined(trial), "a history is ruined as the reference's is");
    match_require(wide_is(&total->final_units, mpq_numref(units)),
                  "a history ends at the reference's balance");
    mpq_clear(units);
}

bool trial_check_history(const struct trial *trial, uint64_t number, const struct amount *balance,
                         uint64_t horizon)
{
    struct mines_command reset = mines_reset(*balance);
    struct mines_engine wallet;
    mines_engine_init(&wallet, trial->loaded);
    if (!mines_session_play(trial->session, &reset) || !mines_engine_reset(&wallet, balance))
        return false;
    struct expected expected;
    bool was_replayed = false;
    expected_init(&expected);
    play_history(trial, &expected, number, horizon);
    for (unsigned kernel = 0; kernel < trial->kernels; kernel++) {
        struct mines_simulate_tally *part = new_tally();
        mines_simulate_history(trial->plans[kernel], part, number, &wallet, horizon, &never);
        struct mines_simulate_tally *total = total_of(trial->plans[kernel], part);
        require_history(trial, total, expected.rounds);
        require_totals(total, &expected);
        was_replayed = total->replayed > 0;
        free(total);
    }
    expected_clear(&expected);
    return was_replayed;
}

void trial_check_stop(const struct trial *trial, const struct amount *balance)
{
    static const atomic_bool stopped = true;
    const struct mines_simulate_plan *plan = trial->plans[0];
    struct mines_engine wallet;
    mines_engine_init(&wallet, trial->loaded);
    if (!mines_engine_reset(&wallet, balance) || amount_compare(balance, &plan->request.stake) < 0)
        return;
    struct mines_simulate_tally *part = new_tally();
    mines_simulate_block(plan, part, 0, 1, &stopped);
    mines_simulate_history(plan, part, 0, &wallet, 1, &stopped);
    struct mines_simulate_tally *total = total_of(plan, part);
    match_require(total->rounds == 0 && total->histories == 0 &&
                      mines_simulate_length_percentile(total, 50) == 0,
                  "a stopped run counts no round and no history");
    free(total);
}
