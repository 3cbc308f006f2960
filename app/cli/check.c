/* assay check, and assay mines check: a published table, held to the rules. */
#include "lib/check/check.h"
#include "app/cli/game.h"
#include "app/cli/reports.h"

static void add_junit(struct text *out, const void *check)
{
    text_add_check_junit(out, check);
}

static void add_html(struct text *out, const void *check)
{
    text_add_check_html(out, check);
}

static enum cli_status check_file(const struct check_request *request, enum decimal_mark mark,
                                  const struct cli_arguments *arguments, struct problem *problem)
{
    struct table *table = table_open(arguments->operands[0], problem);
    if (!table)
        return CLI_BAD_INPUT;
    if (mark != MARK_UNKNOWN)
        table_set_mark(table, mark);
    struct check check = {.name = file_name(arguments->operands[0])};
    struct text report = {0};
    bool is_judged =
        check_table(&check, table, request, problem) || problem_at(problem, "%s", check.name);
    if (is_judged && cli_flag(arguments, "json"))
        cli_print_json(check_to_json(&check, request));
    else if (is_judged)
        text_add_check(&report, &check);
    cli_print(&report);
    bool is_done = is_judged && cli_write_reports(arguments, &check, add_junit, add_html, problem);
    enum cli_status status = !is_done ? CLI_BAD_INPUT : check_passed(&check) ? CLI_OK : CLI_FAILED;
    check_free(&check);
    table_close(table);
    return status;
}

static enum cli_status run_on(const struct cli_game *game, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    int64_t rounds = 0;
    unsigned mark = MARK_UNKNOWN;
    mpq_t tolerance;
    mpq_t stake;
    mpq_inits(tolerance, stake, NULL);
    mpq_set(stake, game->model->money->default_stake);
    enum cli_status status = CLI_BAD_INPUT;
    if (cli_integer(&rounds, arguments, "rounds", 1, STUDY_MAX_ROUNDS, problem) &&
        cli_word(&mark, arguments, "decimal", table_mark_words, problem) &&
        cli_check_reports(arguments, problem) && cli_tolerance(tolerance, arguments, problem) &&
        cli_stake(stake, game, arguments, problem)) {
        struct check_request request = {game->model, (uint64_t)rounds, stake, tolerance};
        status = check_file(&request, mark, arguments, problem);
    }
    mpq_clears(tolerance, stake, NULL);
    return status;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_game_run(run_on, arguments, problem);
}

static const struct cli_option options[] = {
    CLI_RULES_OPTION,
    {.name = "rounds", .value = "N", .help = "The rounds that each row of a simulation claims"},
    {.name = "stake",
     .value = "AMOUNT",
     .help = "The stake of a simulation; the default is the rules'"},
    {.name = "tolerance",
     .value = "T",
     .help = "Also pass a multiplier within this share of the exact one, such as 1e-12"},
    TABLE_DECIMAL_OPTION,
    CLI_JSON_OPTION,
    CLI_REPORT_OPTIONS("plots the RTP of each figure or row"),
    {0},
};

const struct cli_command mines_check_command = {
    .name = "mines check",
    .operands = "TABLE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check a published table of multipliers, or of simulation results",
    .details =
        "Multipliers come under the header Mines,Picks,Multiplier, or as a grid. A simulation "
        "has the columns Hazards, Policy and Measured RTP, and may have Std Error, Expected "
        "RTP, Support Count, Rounds and Stake. When it does not fit, other round counts and "
        "policies are searched for one that does.",
    .options = options,
    .example = "assay mines check multipliers.csv --rules classic-99.json",
    .run = run,
};

const struct cli_command check_command = {
    .name = "check",
    .operands = "TABLE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check a published pay table or simulation of any game with stakes",
    .details = "The rules are those of a draw, a ladder or Mines. Multipliers come under a header "
               "such as Mode,Slot,Multiplier or Mode,Steps,Multiplier, as a grid, or as a row for "
               "each mode that begins with its name. A simulation has the columns Mode and "
               "Measured RTP, and a ladder's also Policy. It may have Target, Std Error, Expected "
               "RTP, Rounds and Stake.",
    .options = options,
    .example = "assay check pay-table.csv --rules plinko.json",
    .run = run,
};
