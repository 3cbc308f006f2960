#include "lib/simulate/dealer.h"

#include "engine/random/draws.h"
#include "lib/io/hashmap.h"
#include "lib/io/memory.h"

#include <assert.h>
#include <stdlib.h>

#define BLOCK_ROUNDS 65536
#define MOST_ENDINGS 1024
#define PERCENT 100

struct ending {
    mpq_t paid;
    mpz_t gain; /* paid less the stake, over the plan's denominator */
};

struct plan {
    struct model_sampling sampling;
    unsigned steps;
    struct hashmap endings; /* by state; the first is the loss */
    /* A wallet is its balance plus its carry. Stakes are whole units, so it can stake exactly when
     * that sum covers the stake. Sums are whole numbers over this: */
    mpz_t denominator;
    mpz_t stake;
    mpz_t balance;
};

struct tally {
    uint64_t rounds[MOST_ENDINGS + 1];
    uint64_t histories;
    uint64_t ruined;
    uint64_t history_rounds;
    struct hashmap lengths; /* how many histories had each */
    bool is_ready;
    mpq_t final_balances;
};

struct dice {
    struct model_chance chance;
    struct draws draws;
};

static uint64_t below(struct model_chance *chance, uint64_t range)
{
    struct draws *draws = &((struct dice *)chance)->draws;
    return range <= DRAW_RANGE ? draws_small(draws, (uint32_t)range) : draws_large(draws, range);
}

static void subset(struct model_chance *chance, unsigned *out, unsigned count, unsigned range)
{
    unsigned left[MOST_ENDINGS];
    assert(count <= range && range <= MOST_ENDINGS);
    for (unsigned i = 0; i < range; i++)
        left[i] = i;
    for (unsigned i = 0; i < count; i++) {
        uint64_t place = chance->below(chance, range - i);
        out[i] = left[place];
        left[place] = left[range - i - 1];
    }
}

static void dice_open(struct dice *dice, uint64_t seed, uint64_t piece)
{
    dice->chance = (struct model_chance){.below = below, .subset = subset};
    draws_open(&dice->draws, draws_fill_portable, seed, piece);
}

static struct ending *ending_at(const struct plan *plan, size_t number)
{
    return hashmap_value(&plan->endings, number);
}

static void add_ending(struct plan *plan, model_state state)
{
    const struct model_round *round = &plan->sampling.round;
    struct ending *ending = hashmap_add(&plan->endings, &state);
    mpq_init(ending->paid);
    mpz_init(ending->gain);
    if (state == MODEL_LOST)
        return;
    round->model->multiplier(round, ending->paid, state);
    model_paid(round, ending->paid, ending->paid);
    mpz_lcm(plan->denominator, plan->denominator, mpq_denref(ending->paid));
}

/* Only a round's last step may have several outcomes. */
static void list_endings(struct plan *plan)
{
    const struct model_round *round = &plan->sampling.round;
    const struct model *model = round->model;
    model_state before = MODEL_START;
    for (plan->steps = 1; plan->steps < plan->sampling.policy.steps; plan->steps++) {
        model_state next = model->outcome(round, before, 0, 0);
        if (next == MODEL_LOST || !model->has_choice(round, next))
            break;
        before = next;
    }
    add_ending(plan, MODEL_LOST);
    model_state state;
    for (size_t i = 0; (state = model->outcome(round, before, 0, i)) != MODEL_LOST; i++)
        add_ending(plan, state);
}

static void scale(mpz_ptr out, const struct plan *plan, mpq_srcptr amount)
{
    mpz_divexact(out, plan->denominator, mpq_denref(amount));
    mpz_mul(out, out, mpq_numref(amount));
}

static uint64_t highest(struct model_chance *chance, uint64_t range)
{
    (void)chance;
    return range - 1;
}

/* A round in which everything happens meets every chance. */
static bool can_play(const struct model_round *round, struct problem *problem)
{
    struct model_chance lucky = {.below = highest, .subset = subset};
    if (!round->model->has_choice(round, MODEL_START))
        return problem_set(problem, "%s; choose another stake", round->model->words->no_start);
    return (round->model->deal(round, &lucky) != 0 && !lucky.is_spoilt) ||
           problem_set(problem, "a chance has a denominator of 2^64 or more; give a simpler one");
}

static void *open_plan(const struct model_sampling *sampling, struct problem *problem)
{
    const struct model_round *round = &sampling->round;
    if (!can_play(round, problem)) {
        model_blame_setting(round->model, round->setting, problem);
        return NULL;
    }
    struct plan *plan = memory_zeroed(1, sizeof *plan);
    plan->sampling = *sampling;
    plan->endings =
        (struct hashmap){.key_size = sizeof(model_state), .value_size = sizeof(struct ending)};
    mpz_init_set(plan->denominator, mpq_denref(round->model->money->unit));
    mpz_inits(plan->stake, plan->balance, NULL);
    list_endings(plan);
    scale(plan->stake, plan, round->stake);
    if (sampling->balance)
        scale(plan->balance, plan, sampling->balance);
    for (size_t i = 0; i < plan->endings.count; i++) {
        struct ending *ending = ending_at(plan, i);
        scale(ending->gain, plan, ending->paid);
        mpz_sub(ending->gain, ending->gain, plan->stake);
    }
    return plan;
}

static void close_plan(void *opened)
{
    struct plan *plan = opened;
    for (size_t i = 0; i < plan->endings.count; i++) {
        mpq_clear(ending_at(plan, i)->paid);
        mpz_clear(ending_at(plan, i)->gain);
    }
    mpz_clears(plan->denominator, plan->stake, plan->balance, NULL);
    hashmap_free(&plan->endings);
    free(plan);
}

static uint64_t block_rounds(const void *plan)
{
    (void)plan;
    return BLOCK_ROUNDS;
}

static const struct ending *play_round(const struct plan *plan, struct tally *tally,
                                       struct dice *dice)
{
    const struct model_round *round = &plan->sampling.round;
    model_draw draw = round->model->deal(round, &dice->chance);
    model_state state = MODEL_START;
    for (unsigned step = 0; step < plan->steps && state != MODEL_LOST; step++)
        state = round->model->resolve(round, draw, state, 0);
    const struct ending *ending = hashmap_find(&plan->endings, &state);
    tally->rounds[ending - ending_at(plan, 0)]++;
    return ending;
}

static void prepare(struct tally *tally)
{
    if (tally->is_ready)
        return;
    tally->is_ready = true;
    tally->lengths = (struct hashmap){.key_size = sizeof(uint64_t), .value_size = sizeof(uint64_t)};
    mpq_init(tally->final_balances);
}

static void add_length(struct tally *tally, uint64_t length, uint64_t histories)
{
    uint64_t *count = hashmap_find(&tally->lengths, &length);
    *(count ? count : (uint64_t *)hashmap_add(&tally->lengths, &length)) += histories;
    tally->histories += histories;
    tally->history_rounds += length * histories;
}

static void play_history(const struct plan *plan, struct tally *tally, struct dice *dice,
                         uint64_t horizon, const atomic_bool *stop)
{
    mpq_t last;
    mpq_init(last);
    mpz_ptr wealth = mpq_numref(last);
    mpz_set(wealth, plan->balance);
    uint64_t length = 0;
    for (; length < horizon && mpz_cmp(wealth, plan->stake) >= 0 && !atomic_load(stop); length++)
        mpz_add(wealth, wealth, play_round(plan, tally, dice)->gain);
    bool is_ruined = mpz_cmp(wealth, plan->stake) < 0;
    if (is_ruined || length == horizon) {
        tally->ruined += is_ruined;
        add_length(tally, length, 1);
        mpz_set(mpq_denref(last), plan->denominator);
        mpq_canonicalize(last);
        money_ref_round(last, last, plan->sampling.round.model->money->unit, MONEY_FLOOR);
        mpq_add(tally->final_balances, tally->final_balances, last);
    }
    mpq_clear(last);
}

static void play(const void *opened, void *tally, uint64_t piece, uint64_t rounds,
                 const atomic_bool *stop)
{
    const struct plan *plan = opened;
    struct dice dice;
    dice_open(&dice, plan->sampling.seed, piece);
    prepare(tally);
    if (plan->sampling.balance)
        play_history(plan, tally, &dice, rounds, stop);
    else
        while (rounds-- > 0 && !atomic_load(stop))
            play_round(plan, tally, &dice);
}

static void merge(const void *plan, void *merged, void *added)
{
    (void)plan;
    struct tally *total = merged;
    struct tally *part = added;
    prepare(total);
    prepare(part);
    for (size_t i = 0; i < COUNT_OF(total->rounds); i++)
        total->rounds[i] += part->rounds[i];
    for (size_t i = 0; i < part->lengths.count; i++)
        add_length(total, *(const uint64_t *)hashmap_key(&part->lengths, i),
                   *(uint64_t *)hashmap_value(&part->lengths, i));
    total->ruined += part->ruined;
    mpq_add(total->final_balances, total->final_balances, part->final_balances);
}

static void release(void *merged)
{
    struct tally *tally = merged;
    hashmap_free(&tally->lengths);
    mpq_clear(tally->final_balances);
}

static void read_totals(const void *opened, struct model_totals *out, const void *total)
{
    const struct plan *plan = opened;
    const struct tally *tally = total;
    mpq_t multiple;
    mpq_t sum;
    mpq_inits(multiple, sum, NULL);
    out->rounds = out->hits = 0;
    for (size_t i = 0; i < plan->endings.count; i++) {
        mpq_div(multiple, ending_at(plan, i)->paid, plan->sampling.round.stake);
        mpq_set_ui(sum, tally->rounds[i], 1);
        mpq_mul(sum, sum, multiple);
        mpq_add(out->returns, out->returns, sum);
        mpq_mul(sum, sum, multiple);
        mpq_add(out->squared_returns, out->squared_returns, sum);
        out->rounds += tally->rounds[i];
        out->hits += mpq_sgn(multiple) > 0 ? tally->rounds[i] : 0;
    }
    mpq_clears(multiple, sum, NULL);
    mpq_set(out->final_balances, tally->final_balances);
    out->histories = tally->histories;
    out->ruined = tally->ruined;
    out->history_rounds = tally->history_rounds;
}

/* Finds its bits from the top. */
static uint64_t length_percentile(const void *total, unsigned percent)
{
    const struct tally *tally = total;
    uint64_t length = 0;
    for (uint64_t bit = UINT64_C(1) << 63; bit != 0; bit >>= 1) {
        uint64_t shorter = 0;
        for (size_t i = 0; i < tally->lengths.count; i++)
            if (*(const uint64_t *)hashmap_key(&tally->lengths, i) < (length | bit))
                shorter += *(uint64_t *)hashmap_value(&tally->lengths, i);
        length |= shorter * PERCENT < tally->histories * percent ? bit : 0;
    }
    return length;
}

const struct model_sampler simulate_dealer = {
    .open = open_plan,
    .close = close_plan,
    .block_rounds = block_rounds,
    .tally_size = sizeof(struct tally),
    .play = play,
    .merge = merge,
    .release = release,
    .read = read_totals,
    .length_percentile = length_percentile,
};
