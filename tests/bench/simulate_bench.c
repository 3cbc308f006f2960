/* The engine's speed, as ratios within one run. Prints two Markdown tables.
 *
 * Every kind of work runs in short slices, in turn, and keeps its best rate. One-thread rates are
 * by the thread's CPU time; only the comparison of one and two threads is by the wall clock. */
#include "lib/games/mines/board.h"
#include "lib/games/mines/mines.h"
#include "lib/games/mines/model/model.h"
#include "lib/io/memory.h"
#include "lib/simulate/run.h"
#include "tests/bench/simulate_baselines.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define PASSES 9
#define SLICE_SECONDS 0.06
#define SCRIPT_STEPS 20000
#define RICH UINT64_C(1000000000000)

/* A step of recorded play, in the form that each side takes it. */
struct step {
    enum mines_op op;
    unsigned operand; /* hazards, or a cell */
    size_t stake;
    uint64_t layout;
};

struct bench {
    struct mines_session *session;
    struct mines_engine_rules *loaded;
    struct mines_engine game;
    struct step script[SCRIPT_STEPS];
};

struct work {
    const char *name;
    /* Does about `amount` of the work, and returns how much it did. */
    uint64_t (*run)(struct work *work, uint64_t amount);
    struct bench *bench;
    struct mines_simulate_plan *plan;
    unsigned threads; /* set for work that is timed by the wall clock */
    struct mines_simulate_tally *tally;
    uint64_t amount;
    double rate;
};

static struct plain_game plain;
static volatile uint64_t sink;
static const atomic_bool never;

static void open_bench(struct bench *bench, const char *path)
{
    struct problem problem;
    const char *reason = problem.message;
    struct mines_rules *rules = game_read_rules(&mines_game, path, &problem);
    bench->session = rules != NULL ? mines_session_open(rules, &problem) : NULL;
    bench->loaded = bench->session != NULL ? mines_engine_load(rules, &reason) : NULL;
    if (bench->loaded == NULL) {
        fprintf(stderr, "%s\n", reason);
        exit(EXIT_FAILURE);
    }
    mines_engine_init(&bench->game, bench->loaded);
}

static struct mines_simulate_plan *plan_for(const struct bench *bench, unsigned hazards,
                                            enum mines_simulate_choice choice,
                                            enum mines_simulate_kernel kernel)
{
    const char *reason = NULL;
    struct mines_simulate_request request = {
        hazards, bench->session->rules->money.default_stake, {choice, 4}, 1, kernel};
    return mines_simulate_plan_new(bench->loaded, &request, &reason);
}

static void make_rich(struct bench *bench)
{
    struct amount balance = amount_from_ratio(RICH, 1);
    mines_engine_reset(&bench->game, &balance);
}

static bool engine_step(struct bench *bench, const struct step *step)
{
    if (step->op == MINES_START) {
        return mines_engine_start(&bench->game, step->operand,
                                  &bench->session->rules->money.stakes[step->stake], step->layout);
    }
    return step->op == MINES_REVEAL ? mines_engine_reveal(&bench->game, step->operand)
                                    : mines_engine_collect(&bench->game);
}

static bool reference_step(struct mines_session *session, const struct step *step)
{
    const struct mines_ref *ref = &session->ref;
    if (step->op == MINES_START) {
        return mines_ref_start(ref, &session->game, step->operand, ref->money.stakes[step->stake],
                               step->layout);
    }
    return step->op == MINES_REVEAL ? mines_ref_reveal(ref, &session->game, step->operand)
                                    : mines_ref_collect(ref, &session->game);
}

/* Legal play at any setting: random open cells, collecting after each with a chance of 1 in 3. */
static struct step random_step(const struct bench *bench, struct random *random)
{
    const struct mines_rules *rules = bench->session->rules;
    if (!bench->game.active) {
        unsigned hazards = 0;
        while (!rules->hazards_offered[hazards])
            hazards = (unsigned)random_below(random, rules->cells);
        uint64_t draw = random_below(random, mines_engine_total_weight(bench->loaded, hazards));
        return (struct step){MINES_START, hazards, random_below(random, rules->money.stake_count),
                             mines_engine_layout(bench->loaded, hazards, draw)};
    }
    if (bench->game.round.picks > 0 && random_one_in(random, 3))
        return (struct step){.op = MINES_COLLECT};
    return (struct step){MINES_REVEAL, mines_any_cell(random, bench->game.round.open), 0, 0};
}

static void record_script(struct bench *bench)
{
    struct random random = {1};
    make_rich(bench);
    for (size_t i = 0; i < SCRIPT_STEPS; i++) {
        bench->script[i] = random_step(bench, &random);
        engine_step(bench, &bench->script[i]);
    }
}

/* On each side a step is the command and then the open cells. The carry builds up over a pass. */
static uint64_t run_engine_steps(struct work *work, uint64_t amount)
{
    uint64_t done = 0;
    for (; done < amount; done += SCRIPT_STEPS) {
        make_rich(work->bench);
        for (size_t i = 0; i < SCRIPT_STEPS; i++) {
            sink = engine_step(work->bench, &work->bench->script[i]);
            sink = mines_engine_open(&work->bench->game);
        }
    }
    return done;
}

static uint64_t run_reference_steps(struct work *work, uint64_t amount)
{
    struct mines_session *session = work->bench->session;
    uint64_t done = 0;
    for (; done < amount; done += SCRIPT_STEPS) {
        mpq_set_ui(session->amount, RICH, 1);
        mines_ref_reset(&session->ref, &session->game, session->amount);
        for (size_t i = 0; i < SCRIPT_STEPS; i++) {
            sink = reference_step(session, &work->bench->script[i]);
            sink = mines_ref_open_cells(&session->ref, &session->game);
        }
    }
    return done;
}

static uint64_t run_bare(struct work *work, uint64_t amount)
{
    (void)work;
#ifdef MINES_SIMULATE_HAS_AVX2
    if (mines_simulate_best_kernel() == MINES_SIMULATE_AVX2) {
        sink = bare_generator(amount, sink);
        return amount;
    }
#endif
    return 0;
}

static uint64_t run_plain(struct work *work, uint64_t amount)
{
    (void)work;
    sink = plain_rounds(&plain, amount, sink);
    return amount;
}

static uint64_t run_blocks(struct work *work, uint64_t amount)
{
    uint64_t size = mines_simulate_block_rounds(work->plan);
    uint64_t done = 0;
    for (; done < amount; done += size)
        mines_simulate_block(work->plan, work->tally, done / size, size, &never);
    return done;
}

static uint64_t run_wallets(struct work *work, uint64_t amount)
{
    uint64_t before = work->tally->history_rounds;
    for (uint64_t history = 0; work->tally->history_rounds - before < amount; history++) {
        mines_engine_init(&work->bench->game, work->bench->loaded);
        mines_simulate_history(work->plan, work->tally, history, &work->bench->game, amount,
                               &never);
    }
    return work->tally->history_rounds - before;
}

static uint64_t run_threads(struct work *work, uint64_t amount)
{
    struct model *model = mines_model_open(work->bench->session);
    struct simulate_job job = {
        .sampling = {.round = {model, 3, .stake = model->money->default_stake},
                     .policy = {MINES_SIMULATE_FIRST, 4, ""},
                     .kernel = mines_simulate_best_kernel()},
        .rounds = amount,
        .threads = work->threads};
    struct simulate_result result;
    struct problem problem;
    if (!simulate_run(&result, &job, &problem))
        abort();
    simulate_result_clear(&result);
    mines_model_close(model);
    return amount;
}

static double seconds_on(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* Each slice is sized from the rate of the one before. */
static void run_slice(struct work *work)
{
    clockid_t clock = work->threads > 0 ? CLOCK_MONOTONIC : CLOCK_THREAD_CPUTIME_ID;
    double started = seconds_on(clock);
    uint64_t done = work->run(work, work->amount > 0 ? work->amount : SCRIPT_STEPS);
    double rate = (double)done / (seconds_on(clock) - started);
    if (work->amount > 0)
        work->rate = fmax(work->rate, rate);
    work->amount = (uint64_t)(rate * SLICE_SECONDS * (work->threads > 0 ? 5 : 1)) + 1;
}

static void print_ratio(const struct work *work, const struct work *beside, double target)
{
    printf("| %s | %s | ", work->name, beside->name);
    if (beside->rate == 0) {
        printf("not measured: no AVX2 | %g× | |\n", target);
        return;
    }
    double ratio = work->rate / beside->rate;
    printf("%.*f× | %g× | %s |\n", ratio < 10 ? 2 : 0, ratio, target,
           ratio >= target ? "met" : "missed");
}

static void print_fallbacks(const char *name, struct bench *bench)
{
    struct random random = {2};
    uint64_t banked = 0;
    mines_engine_init(&bench->game, bench->loaded);
    make_rich(bench);
    for (unsigned i = 0; i < 1000 * SCRIPT_STEPS; i++) {
        struct step step = random_step(bench, &random);
        engine_step(bench, &step);
        banked += !bench->game.active && bench->game.last.ending != MINES_ENGINE_HAZARD;
    }
    printf("| Exact fallbacks, %s | %llu in %llu settlements; %llu at the cap |\n", name,
           (unsigned long long)bench->game.settlement_fallbacks, (unsigned long long)banked,
           (unsigned long long)bench->game.cap_fallbacks);
}

enum {
    BARE,
    PLAIN,
    FIXED,
    PORTABLE,
    RANDOM,
    WALLET,
    RANDOM_WALLET,
    ONE_THREAD,
    TWO_THREADS,
    UNIFORM_3,
    UNIFORM_10,
    UNIFORM_RANDOM,
    ENGINE_STEP,
    REFERENCE_STEP,
    WORK_COUNT
};

static void print_tables(const struct work *works, struct bench *published, struct bench *classic)
{
    puts("| Work | Beside | Ratio | Target | |\n|---|---|---|---|---|");
    print_ratio(&works[FIXED], &works[BARE], 0.6);
    print_ratio(&works[FIXED], &works[PLAIN], 5000);
    print_ratio(&works[RANDOM], &works[PLAIN], 100);
    print_ratio(&works[WALLET], &works[PLAIN], 100);
    print_ratio(&works[RANDOM_WALLET], &works[PLAIN], 100);
    print_ratio(&works[TWO_THREADS], &works[ONE_THREAD], 1.8);
    print_ratio(&works[ENGINE_STEP], &works[REFERENCE_STEP], 50);
    puts("\n| Work | Measured |\n|---|---|");
    for (size_t i = 0; i < WORK_COUNT; i++) {
        printf("| %s | %.2e %s a second |\n", works[i].name, works[i].rate,
               i < ENGINE_STEP ? "rounds" : "steps");
    }
    print_fallbacks("published game", published);
    print_fallbacks("`classic-99.json`", classic);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("| Peak memory of all the above | %.1f MiB |\n", (double)usage.ru_maxrss / 1024);
}

int main(void)
{
    static struct bench published;
    static struct bench classic;
    open_bench(&published, NULL);
    open_bench(&classic, "spec/rules/classic-99.json");
    record_script(&published);
    enum mines_simulate_kernel best = mines_simulate_best_kernel();
    struct mines_simulate_plan *fixed = plan_for(&published, 3, MINES_SIMULATE_FIRST, best);
    struct mines_simulate_plan *random = plan_for(&published, 3, MINES_SIMULATE_RANDOM, best);
    plain_load(&plain, fixed);
    struct work works[WORK_COUNT] = {
        [BARE] = {"Bare AVX2 xoshiro256++, 32 bits a round", .run = run_bare},
        [PLAIN] = {"Plain doubles, `first-4`", .run = run_plain},
        [FIXED] = {"`first-4`", .run = run_blocks, .plan = fixed},
        [PORTABLE] = {"`first-4`, portable kernel", .run = run_blocks,
                      .plan =
                          plan_for(&published, 3, MINES_SIMULATE_FIRST, MINES_SIMULATE_PORTABLE)},
        [RANDOM] = {"`random-4`", .run = run_blocks, .plan = random},
        [WALLET] = {"`first-4 --wallet`", .run = run_wallets, &published, fixed},
        [RANDOM_WALLET] = {"`random-4 --wallet`", .run = run_wallets, &published, random},
        [ONE_THREAD] = {"One thread, wall clock", .run = run_threads, &published, .threads = 1},
        [TWO_THREADS] = {"Two threads, wall clock", .run = run_threads, &published, .threads = 2},
        [UNIFORM_3] = {"Uniform 5×5, 3 mines, `first-4`", .run = run_blocks,
                       .plan = plan_for(&classic, 3, MINES_SIMULATE_FIRST, best)},
        [UNIFORM_10] = {"Uniform 5×5, 10 mines, `first-4`", .run = run_blocks,
                        .plan = plan_for(&classic, 10, MINES_SIMULATE_FIRST, best)},
        [UNIFORM_RANDOM] = {"Uniform 5×5, 3 mines, `random-4`", .run = run_blocks,
                            .plan = plan_for(&classic, 3, MINES_SIMULATE_RANDOM, best)},
        [ENGINE_STEP] = {"One engine step", .run = run_engine_steps, &published},
        [REFERENCE_STEP] = {"One reference step", .run = run_reference_steps, &published},
    };
    for (size_t i = 0; i < WORK_COUNT; i++)
        works[i].tally = memory_zeroed(1, sizeof *works[i].tally);
    for (unsigned pass = 0; pass < PASSES; pass++)
        for (size_t i = 0; i < WORK_COUNT; i++)
            run_slice(&works[i]);
    print_tables(works, &published, &classic);
    return 0;
}
