/* assay mines simulate: many rounds on the engine, held to the reference's exact RTP. */
#include "app/cli/mines/settings.h"
#include "lib/io/memory.h"
#include "lib/simulate/expected.h"
#include "lib/simulate/policy.h"
#include "lib/simulate/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define DEFAULT_ROUNDS 10000000
#define DEFAULT_HORIZON 10000
#define DEFAULT_HISTORIES 1000
#define MAX_ROUNDS INT64_C(1000000000000000000)
#define MAX_HISTORIES INT64_C(1000000000000)

static const char *const published_policies[] = {"low-1", "high-2", "first-4"};
static const char *const kernel_words[] = {"portable", "avx2", NULL};

struct study {
    const struct cli_arguments *arguments;
    struct mines_table *table;
    struct mines_engine_rules *loaded;
    struct mines_engine wallet;
    mpq_t balance;
    struct simulate_request request; /* with `hazards` 0 for each count on offer */
    struct simulate_job job;
    const char *const *policies;
    size_t policy_count;
    bool as_table;
    json_object *rows; /* NULL for text */
};

static bool read_policies(struct study *study, const char **given, struct problem *problem)
{
    *given = cli_value(study->arguments, "policy");
    if (*given == NULL) {
        study->policies = published_policies;
        study->policy_count = COUNT_OF(published_policies);
        return study->as_table ||
               problem_set(problem, "--policy is missing; give one, such as first-4, or --table");
    }
    study->policies = given;
    study->policy_count = 1;
    return simulate_policy_read(&study->request.policy, *given, problem) ||
           problem_at(problem, "--policy");
}

static bool read_round(struct study *study, struct problem *problem)
{
    const struct mines_table *table = study->table;
    mpq_ptr stake = study->table->amount;
    study->request.hazards = study->as_table ? 0 : table->ref.default_hazards;
    mpq_set(stake, table->ref.money.default_stake);
    if (!cli_mines_settings(&study->request.hazards, stake, table, study->arguments, problem)) {
        return false;
    }
    return amount_from_mpq(&study->request.stake, stake) ||
           problem_set(problem, "--stake: its terms pass 256 bits; give a simpler amount");
}

static bool read_wallet(struct study *study, struct problem *problem)
{
    const struct cli_arguments *arguments = study->arguments;
    if (!cli_flag(arguments, "wallet")) {
        return (!cli_value(arguments, "histories") && !cli_value(arguments, "balance")) ||
               problem_set(problem, "--histories and --balance describe wallets; add --wallet");
    }
    if (study->as_table) {
        return problem_set(problem, "--table has no columns for --wallet; leave one of them out");
    }
    int64_t histories = DEFAULT_HISTORIES;
    struct amount balance;
    mpq_set(study->balance, study->table->ref.money.wallet_start);
    if (!cli_integer(&histories, arguments, "histories", 1, MAX_HISTORIES, problem) ||
        !cli_number(study->balance, arguments, "balance", problem)) {
        return false;
    }
    mines_engine_init(&study->wallet, study->loaded);
    if (!amount_from_mpq(&balance, study->balance) ||
        !mines_engine_reset(&study->wallet, &balance)) {
        return problem_set(problem, "--balance: give a whole number of units, 0 or more (D13)");
    }
    amount_to_mpq(study->table->amount, &study->request.stake);
    if (mpq_cmp(study->balance, study->table->amount) < 0) {
        return problem_set(problem, "--balance: it does not cover one stake; give a larger one");
    }
    study->job.wallet = &study->wallet;
    study->job.histories = (uint64_t)histories;
    return true;
}

static bool read_effort(struct study *study, struct problem *problem)
{
    const struct cli_arguments *arguments = study->arguments;
    int64_t rounds = study->job.wallet != NULL ? DEFAULT_HORIZON : DEFAULT_ROUNDS;
    int64_t threads = sysconf(_SC_NPROCESSORS_ONLN);
    unsigned kernel = simulate_best_kernel();
    if (!cli_integer(&rounds, arguments, "rounds", 1, MAX_ROUNDS, problem) ||
        !cli_integer(&threads, arguments, "threads", 1, SIMULATE_MAX_THREADS, problem) ||
        !cli_word(&kernel, arguments, "kernel", kernel_words, problem) ||
        !cli_seed(&study->request.seed, arguments, problem)) {
        return false;
    }
    study->job.rounds = (uint64_t)rounds;
    study->job.threads = threads > 0 ? (unsigned)threads : 1;
    study->request.kernel = (enum simulate_kernel)kernel;
    return kernel <= simulate_best_kernel() ||
           problem_set(problem, "--kernel: this processor has no AVX2; use portable");
}

static void show_row(struct study *study, const struct simulate_row *row)
{
    struct text text = {0};
    if (study->rows != NULL) {
        json_object_array_add(study->rows, simulate_row_json(row));
    } else if (!study->as_table) {
        text_add_simulation(&text, row);
    } else if (row->tally->rounds == row->job.rounds) {
        text_add_simulation_line(&text, row);
    } else if (row->tally->rounds > 0) {
        text_add_simulation_line(&text, row);
        fprintf(stderr, "Interrupted: the last row has %" PRIu64 " rounds.\n", row->tally->rounds);
    }
    cli_print(&text);
    fflush(stdout);
}

static bool run_row(struct study *study, struct simulate_row row, struct problem *problem)
{
    const char *reason = NULL;
    struct simulate_plan *plan = simulate_plan_new(study->loaded, &row.request, &reason);
    if (plan == NULL) {
        return problem_set(problem, "%u hazards: %s; choose another stake or hazard count",
                           row.request.hazards, reason);
    }
    struct text label = {0};
    mpq_t exact;
    mpq_init(exact);
    text_format(&label, "%u hazards, %s", row.request.hazards, row.policy_name);
    row.exact_rtp = simulate_expected_rtp(exact, &study->table->ref, &row.request) ? exact : NULL;
    row.job.plan = plan;
    row.job.label = label.bytes;
    struct simulate_tally *tally = simulate_run(&row.job);
    row.tally = tally;
    show_row(study, &row);
    free(tally);
    mpq_clear(exact);
    text_free(&label);
    simulate_plan_free(plan);
    return true;
}

/* Each row takes the next seed, so that rows are independent and any one can be run again alone. */
static bool run_rows(struct study *study, struct problem *problem)
{
    uint64_t seed = study->request.seed;
    bool is_first = true;
    for (unsigned hazards = 1; hazards < MINES_MAX_CELLS; hazards++) {
        bool is_wanted = study->request.hazards == 0
                             ? mines_ref_offers_hazards(&study->table->ref, hazards)
                             : hazards == study->request.hazards;
        for (size_t i = 0; is_wanted && i < study->policy_count; i++) {
            if (!is_first && simulate_was_interrupted()) {
                return true;
            }
            struct simulate_row row = {.table = study->table,
                                       .policy_name = study->policies[i],
                                       .request = study->request,
                                       .job = study->job,
                                       .balance = study->balance};
            row.request.hazards = hazards;
            row.request.seed = seed++;
            is_first = false;
            if (!simulate_policy_read(&row.request.policy, row.policy_name, problem) ||
                !run_row(study, row, problem)) {
                return false;
            }
        }
    }
    return true;
}

static bool run_as_json(struct study *study, struct problem *problem)
{
    study->rows = json_object_new_array();
    bool ran = run_rows(study, problem);
    if (ran && study->as_table) {
        json_object *root = json_object_new_object();
        json_object_object_add(root, "rows", json_object_get(study->rows));
        json_object_object_add(root, "interrupted",
                               json_object_new_boolean(simulate_was_interrupted()));
        cli_print_json(root);
    } else if (ran) {
        cli_print_json(json_object_get(json_object_array_get_idx(study->rows, 0)));
    }
    json_object_put(study->rows);
    return ran;
}

static bool run_study(struct study *study, struct problem *problem)
{
    const char *policy = NULL;
    const char *reason = NULL;
    study->loaded = mines_engine_load(study->table->rules, &reason);
    if (study->loaded == NULL) {
        return problem_set(problem, "--rules: the engine refuses these rules: %s", reason);
    }
    if (!read_policies(study, &policy, problem) || !read_round(study, problem) ||
        !read_wallet(study, problem) || !read_effort(study, problem)) {
        return false;
    }
    simulate_catch_interrupts();
    if (cli_flag(study->arguments, "json")) {
        return run_as_json(study, problem);
    }
    if (study->as_table) {
        struct text header = {0};
        text_add_simulation_header(&header);
        cli_print(&header);
    }
    return run_rows(study, problem);
}

static enum cli_status run_on(struct mines_table *table, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    struct study study = {
        .arguments = arguments, .table = table, .as_table = cli_flag(arguments, "table")};
    mpq_init(study.balance);
    bool ran = run_study(&study, problem);
    mpq_clear(study.balance);
    mines_engine_free(study.loaded);
    return ran ? CLI_OK : CLI_BAD_INPUT;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_mines_run(run_on, arguments, problem);
}

static const struct cli_option options[] = {
    {.name = "hazards",
     .value = "K",
     .help = "How many hazards; the default is the fewest on offer"},
    {.name = "policy",
     .value = "P",
     .help = "safest-N, riskiest-N, first-N, random-N, low-1 or high-2"},
    {.name = "rounds",
     .value = "N",
     .help = "How many rounds (1e7); with --wallet, the most in each history (1e4)"},
    {.name = "stake", .value = "AMOUNT", .help = "The stake; the default is the rules' own"},
    {.name = "seed", .value = "N", .help = "Repeat a run; the default is a fresh seed"},
    {.name = "threads", .value = "N", .help = "The default is one for each processor"},
    {.name = "table", .help = "Each hazard count under low-1, high-2 and first-4, as CSV"},
    {.name = "wallet", .help = "Play wallets until ruin, and report the risk of it"},
    {.name = "histories", .value = "N", .help = "How many wallets (1000)"},
    {.name = "balance",
     .value = "AMOUNT",
     .help = "What each wallet starts with; the default is the rules' own"},
    {.name = "kernel", .value = "NAME", .help = "portable or avx2; the default is the faster"},
    CLI_RULES_OPTION,
    CLI_JSON_OPTION,
    {0},
};

const struct cli_command mines_simulate_command = {
    .name = "mines simulate",
    .summary = "Play a policy for many rounds, and compare its RTP with the exact one",
    .details = "Every round draws a layout without bias and is played against it. A seed gives the "
               "same result on any number of threads and with either kernel. Ctrl-C prints the "
               "result so far.",
    .options = options,
    .example = "assay mines simulate --hazards 3 --policy first-4 --rounds 1e9 --seed 1",
    .run = run,
};
