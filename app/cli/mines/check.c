/* assay mines check: a published table, held to the rules. */
#include "lib/check/check.h"
#include "app/cli/mines/settings.h"
#include "lib/games/mines/model/model.h"

static enum cli_status check_file(const struct check_request *request, enum decimal_mark mark,
                                  const struct cli_arguments *arguments, struct problem *problem)
{
    struct table *table = table_open(arguments->operands[0], problem);
    if (!table)
        return CLI_BAD_INPUT;
    if (mark != MARK_UNKNOWN)
        table_set_mark(table, mark);
    struct check check = {0};
    struct text report = {0};
    bool is_judged = check_table(&check, table, request, problem) ||
                     problem_at(problem, "%s", file_name(arguments->operands[0]));
    if (is_judged && cli_flag(arguments, "json"))
        cli_print_json(check_to_json(&check, request));
    else if (is_judged)
        text_add_check(&report, &check);
    cli_print(&report);
    enum cli_status status = !is_judged             ? CLI_BAD_INPUT
                             : check_passed(&check) ? CLI_OK
                                                    : CLI_FAILED;
    check_free(&check);
    table_close(table);
    return status;
}

static enum cli_status run_on(struct mines_session *session, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    int64_t rounds = 0;
    unsigned hazards = 0;
    unsigned mark = MARK_UNKNOWN;
    mpq_t tolerance;
    mpq_init(tolerance);
    mpq_set(session->amount, session->ref.money.default_stake);
    enum cli_status status = CLI_BAD_INPUT;
    if (cli_integer(&rounds, arguments, "rounds", 1, STUDY_MAX_ROUNDS, problem) &&
        cli_word(&mark, arguments, "decimal", table_mark_words, problem) &&
        cli_tolerance(tolerance, arguments, problem) &&
        cli_mines_settings(&hazards, session->amount, session, arguments, problem)) {
        struct model *model = mines_model_open(session);
        struct check_request request = {model, (uint64_t)rounds, session->amount, tolerance};
        status = check_file(&request, mark, arguments, problem);
        mines_model_close(model);
    }
    mpq_clear(tolerance);
    return status;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_mines_run(run_on, arguments, problem);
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
