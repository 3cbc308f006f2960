/* The engine's simulator as the model's sampler. */
#include "lib/model/sampler.h"
#include "engine/mines/simulate/simulate.h"
#include "lib/games/mines/model/model.h"
#include "lib/io/memory.h"

#include <stdlib.h>

struct plan {
    const struct mines_ref *ref;
    struct mines_simulate_plan *engine;
    bool has_wallet;
    struct mines_engine wallet;
};

static bool prepare(struct plan *plan, struct mines_model *mines,
                    const struct model_sampling *sampling, struct problem *problem)
{
    const char *reason = NULL;
    struct amount balance;
    struct mines_simulate_request request = {
        .hazards = sampling->round.setting,
        .policy = {(enum mines_simulate_choice)sampling->policy.choice, sampling->policy.steps},
        .seed = sampling->seed,
        .kernel = (enum mines_simulate_kernel)sampling->kernel};
    if (!mines->engine && !(mines->engine = mines_engine_load(mines->session->rules, &reason)))
        return problem_set(problem, "--rules: the engine refuses these rules: %s", reason);
    if (!amount_from_mpq(&request.stake, sampling->round.stake))
        return problem_set(problem, "--stake: its terms pass 256 bits; give a simpler amount");
    mines_engine_init(&plan->wallet, mines->engine);
    if (sampling->balance && (!amount_from_mpq(&balance, sampling->balance) ||
                              !mines_engine_reset(&plan->wallet, &balance)))
        return problem_set(problem, "--balance: give a whole number of units, 0 or more (D13)");
    plan->ref = &mines->session->ref;
    plan->has_wallet = sampling->balance != NULL;
    plan->engine = mines_simulate_plan_new(mines->engine, &request, &reason);
    return plan->engine != NULL ||
           problem_set(problem, "%u hazards: %s; choose another stake or hazard count",
                       request.hazards, reason);
}

static void *open_plan(const struct model_sampling *sampling, struct problem *problem)
{
    struct plan *plan = memory_zeroed(1, sizeof *plan);
    if (prepare(plan, sampling->round.model->game, sampling, problem))
        return plan;
    free(plan);
    return NULL;
}

static void close_plan(void *plan)
{
    mines_simulate_plan_free(((struct plan *)plan)->engine);
    free(plan);
}

static uint64_t block_rounds(const void *plan)
{
    return mines_simulate_block_rounds(((const struct plan *)plan)->engine);
}

static void play(const void *opened, void *tally, uint64_t piece, uint64_t rounds,
                 const atomic_bool *stop)
{
    const struct plan *plan = opened;
    if (plan->has_wallet)
        mines_simulate_history(plan->engine, tally, piece, &plan->wallet, rounds, stop);
    else
        mines_simulate_block(plan->engine, tally, piece, rounds, stop);
}

static void merge(const void *plan, void *total, void *part)
{
    mines_simulate_tally_merge(((const struct plan *)plan)->engine, total, part);
}

static void set_sum(mpq_ptr out, const struct wide *sum, mpq_srcptr scale)
{
    integer_from_words(mpq_numref(out), sum->word, sum->size);
    mpz_set_ui(mpq_denref(out), 1);
    mpq_mul(out, out, scale);
}

static void read_totals(const void *plan, struct model_totals *out, const void *total)
{
    const struct mines_ref *ref = ((const struct plan *)plan)->ref;
    const struct mines_simulate_tally *tally = total;
    mpq_t part;
    mpq_init(part);
    mpq_div_2exp(part, ref->rtp, MINES_SIMULATE_PART_BITS);
    set_sum(out->returns, &tally->parts, part);
    mpq_mul(part, part, part);
    set_sum(out->squared_returns, &tally->squared_parts, part);
    set_sum(out->final_balances, &tally->final_units, ref->money.unit);
    mpq_clear(part);
    out->rounds = tally->rounds;
    out->hits = tally->hits;
    out->histories = tally->histories;
    out->ruined = tally->ruined;
    out->history_rounds = tally->history_rounds;
}

static uint64_t length_percentile(const void *total, unsigned percent)
{
    return mines_simulate_length_percentile(total, percent);
}

const struct model_sampler mines_model_sampler = {
    .open = open_plan,
    .close = close_plan,
    .block_rounds = block_rounds,
    .tally_size = sizeof(struct mines_simulate_tally),
    .play = play,
    .merge = merge,
    .read = read_totals,
    .length_percentile = length_percentile,
};
