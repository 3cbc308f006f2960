/* assay simulate, and assay mines simulate: many rounds, held to the reference's exact RTP. */
#include "engine/mines/simulate/simulate.h"
#include "app/cli/game.h"
#include "lib/harness/interrupt.h"
#include "lib/report/figure.h"
#include "lib/simulate/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#define DEFAULT_ROUNDS 10000000
#define DEFAULT_HORIZON 10000
#define DEFAULT_HISTORIES 1000
#define MAX_ROUNDS INT64_C(1000000000000000000)
#define MAX_HISTORIES INT64_C(1000000000000)

static const char *const kernel_words[] = {"portable", "avx2", NULL};

struct study {
    const struct cli_arguments *arguments;
    const struct cli_game *game;
    const struct model *model;
    unsigned setting;
    bool has_setting; /* otherwise each on offer */
    mpq_t stake;
    mpq_t balance;
    const char *given_policy[2];
    const char *const *policies; /* NULL-terminated */
    struct simulate_job job;
    bool as_table;
    json_object *rows; /* NULL for text */
};

static const char *last_of(const char *const *names)
{
    return names[1] ? last_of(names + 1) : names[0];
}

static bool read_policies(struct study *study, struct problem *problem)
{
    const char *given = study->given_policy[0] = cli_value(study->arguments, "policy");
    study->policies = given ? study->given_policy : study->model->words->usual_policies;
    if (given == NULL)
        return study->as_table || study->model->form == MODEL_ONE_DRAW ||
               problem_set(problem, "--policy is missing; give one, such as %s, or --table",
                           last_of(study->policies));
    return model_policy_read(study->model, &study->job.sampling.policy, given, problem) ||
           problem_at(problem, "--policy");
}

static bool read_wallet(struct study *study, struct problem *problem)
{
    const struct cli_arguments *arguments = study->arguments;
    if (!cli_flag(arguments, "wallet"))
        return (!cli_value(arguments, "histories") && !cli_value(arguments, "balance")) ||
               problem_set(problem, "--histories and --balance describe wallets; add --wallet");
    if (study->as_table)
        return problem_set(problem, "--table has no columns for --wallet; leave one of them out");
    int64_t histories = DEFAULT_HISTORIES;
    mpq_set(study->balance, study->model->money->wallet_start);
    if (!cli_integer(&histories, arguments, "histories", 1, MAX_HISTORIES, problem) ||
        !cli_number(study->balance, arguments, "balance", problem))
        return false;
    struct money_wallet wallet;
    mpq_inits(wallet.balance, wallet.carry, NULL);
    bool is_balance = money_ref_reset(study->model->money, &wallet, study->balance);
    bool covers = is_balance && money_ref_take_stake(study->model->money, &wallet, study->stake);
    mpq_clears(wallet.balance, wallet.carry, NULL);
    if (!is_balance)
        return problem_set(problem, "--balance: give a whole number of units, 0 or more (D13)");
    study->job.sampling.balance = study->balance;
    study->job.histories = (uint64_t)histories;
    return covers ||
           problem_set(problem, "--balance: it does not cover one stake; give a larger one");
}

static bool read_effort(struct study *study, struct problem *problem)
{
    const struct cli_arguments *arguments = study->arguments;
    struct model_sampling *sampling = &study->job.sampling;
    int64_t rounds = sampling->balance != NULL ? DEFAULT_HORIZON : DEFAULT_ROUNDS;
    int64_t threads = sysconf(_SC_NPROCESSORS_ONLN);
    sampling->kernel = mines_simulate_best_kernel();
    if (!cli_integer(&rounds, arguments, "rounds", 1, MAX_ROUNDS, problem) ||
        !cli_integer(&threads, arguments, "threads", 1, SIMULATE_MAX_THREADS, problem) ||
        !cli_word(&sampling->kernel, arguments, "kernel", kernel_words, problem) ||
        !cli_seed(&sampling->seed, arguments, problem))
        return false;
    study->job.rounds = (uint64_t)rounds;
    study->job.threads = threads > 0 ? (unsigned)threads : 1;
    return sampling->kernel <= mines_simulate_best_kernel() ||
           problem_set(problem, "--kernel: this processor has no AVX2; use portable");
}

static void show_row(struct study *study, const struct simulate_result *result)
{
    struct text text = {0};
    uint64_t rounds = result->totals.rounds;
    cli_progress_end();
    if (study->rows != NULL) {
        json_object_array_add(study->rows, simulate_result_json(result));
    } else if (!study->as_table) {
        text_add_simulation(&text, result);
    } else if (rounds > 0) {
        text_add_simulation_line(&text, result);
        if (rounds < study->job.rounds)
            fprintf(stderr, "Interrupted: the last row has %" PRIu64 " rounds.\n", rounds);
    }
    cli_print(&text);
    fflush(stdout);
}

/* Each row takes the next seed, so that rows are independent and any one can be run again alone. */
static bool run_rows(struct study *study, struct problem *problem)
{
    const struct model *model = study->model;
    const unsigned *settings = study->has_setting ? &study->setting : model->settings;
    struct simulate_job *job = &study->job;
    for (size_t i = 0; i < (study->has_setting ? 1 : model->setting_count); i++) {
        for (const char *const *policy = study->policies; *policy != NULL; policy++) {
            struct simulate_result result;
            job->sampling.round = model_usual_round(model, settings[i], study->stake);
            job->policy_name = *policy;
            if (!cli_target(&job->sampling.round, study->arguments, problem) ||
                !model_policy_read(model, &job->sampling.policy, *policy, problem) ||
                !simulate_run(&result, job, problem))
                return false;
            show_row(study, &result);
            simulate_result_clear(&result);
            job->sampling.seed++;
            if (interrupt_asked())
                return true;
        }
    }
    return true;
}

static bool run_as_json(struct study *study, struct problem *problem)
{
    json_object *root = json_object_new_object();
    study->rows = json_add_list(root, "rows");
    bool ran = run_rows(study, problem);
    json_add_flag(root, "interrupted", interrupt_asked());
    if (ran)
        cli_print_json(
            json_object_get(study->as_table ? root : json_object_array_get_idx(study->rows, 0)));
    json_object_put(root);
    return ran;
}

static bool run_study(struct study *study, struct problem *problem)
{
    study->setting = study->model->settings[0];
    study->has_setting = !study->as_table || cli_names_setting(study->game, study->arguments);
    if (study->as_table && cli_flag(study->arguments, "target"))
        return problem_set(problem, "--table has no column for --target; leave one of them out");
    mpq_set(study->stake, study->model->money->default_stake);
    if (!read_policies(study, problem) ||
        !cli_setting(&study->setting, study->game, study->arguments, problem) ||
        !cli_stake(study->stake, study->game, study->arguments, problem) ||
        !read_wallet(study, problem) || !read_effort(study, problem))
        return false;
    interrupt_catch();
    if (cli_flag(study->arguments, "json"))
        return run_as_json(study, problem);
    if (study->as_table) {
        struct text header = {0};
        text_add_simulation_header(&header, study->model);
        cli_print(&header);
    }
    return run_rows(study, problem);
}

static enum cli_status run_on(const struct cli_game *game, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    struct study study = {.arguments = arguments,
                          .game = game,
                          .model = game->model,
                          .job.progress = cli_progress,
                          .as_table = cli_flag(arguments, "table")};
    mpq_inits(study.stake, study.balance, NULL);
    bool ran = run_study(&study, problem);
    mpq_clears(study.stake, study.balance, NULL);
    return ran ? CLI_OK : CLI_BAD_INPUT;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_game_run(run_on, arguments, problem);
}

/* Mines takes those after the first FAMILY_OPTIONS. */
#define FAMILY_OPTIONS 2
static const struct cli_option options[] = {
    {.name = "mode", .value = "NAME", .help = "The mode; the default is the first"},
    {.name = "target",
     .value = "T",
     .help = "Such as 1.5 or \"under 49.5\"; the default pays about 2x"},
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
    .options = options + FAMILY_OPTIONS,
    .example = "assay mines simulate --hazards 3 --policy first-4 --rounds 1e9 --seed 1",
    .run = run,
};

const struct cli_command simulate_command = {
    .name = "simulate",
    .summary = "Play many rounds of any game with stakes, and compare the RTP with the exact one",
    .details =
        "The rules are those of a draw, a ladder or Mines. A ladder's policy is climb-N, which "
        "collects after N steps, and a draw needs none. A seed gives the same result on any "
        "number of threads. Ctrl-C prints the result so far.",
    .options = options,
    .example = "assay simulate --rules towers.json --mode easy --policy climb-3 --seed 1",
    .run = run,
};
