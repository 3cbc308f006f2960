/* assay mines audit: recorded rounds, held to the reference. */
#include "lib/audit/audit.h"
#include "app/cli/game.h"
#include "app/cli/log.h"
#include "app/cli/reports.h"

#include <strings.h>

#define MOST_FINDINGS 1000000

struct job {
    const struct model *model;
    struct cli_log log;
    struct audit_settings settings;
    struct audit audit;
};

static bool read_opening(enum audit_opening *opening, mpq_ptr amount,
                         const struct cli_arguments *arguments, const char *name,
                         struct problem *problem)
{
    const char *value = cli_value(arguments, name);
    if (!value)
        return true;
    *opening = strcasecmp(value, "unknown") == 0 ? OPENING_UNKNOWN : OPENING_GIVEN;
    if (*opening == OPENING_UNKNOWN)
        return true;
    return cli_number(amount, arguments, name, problem) &&
           (mpq_sgn(amount) >= 0 ||
            problem_set(problem, "--%s: give 0 or more, or the word unknown", name));
}

static bool read_settings(struct job *job, const struct cli_arguments *arguments,
                          struct problem *problem)
{
    struct audit_settings *settings = &job->settings;
    const struct money_ref *money = job->model->money;
    int64_t max_findings = (int64_t)settings->max_findings;
    if (!cli_tolerance(settings->tolerance, arguments, problem) ||
        !read_opening(&settings->opening_balance, settings->balance, arguments, "balance",
                      problem) ||
        !read_opening(&settings->opening_carry, settings->carry, arguments, "carry", problem) ||
        !cli_integer(&max_findings, arguments, "max-findings", 0, MOST_FINDINGS, problem))
        return false;
    settings->max_findings = (size_t)max_findings;
    settings->no_forfeits = cli_flag(arguments, "no-forfeits");
    if (cli_flag(arguments, "complete") && cli_flag(arguments, "extract"))
        return problem_set(problem, "a log cannot be both --complete and an --extract; give one");
    settings->coverage = cli_flag(arguments, "complete")  ? COVERAGE_COMPLETE
                         : cli_flag(arguments, "extract") ? COVERAGE_EXTRACT
                                                          : COVERAGE_UNSTATED;
    settings->hash_seed = randombytes_random();
    settings->scheme = job->log.log.map.scheme;
    settings->scaled = mpq_cmp_ui(job->log.log.map.scale, 1, 1) != 0;
    settings->shared_wallet = job->log.log.map.shared_wallet;
    if (mpq_sgn(settings->carry) > 0 && !model_keeps_carry(money))
        return problem_set(problem, "--carry: these rules keep no carry; leave it out");
    return model_check_carry(money, settings->carry, problem) || problem_at(problem, "--carry");
}

static void add_junit(struct text *xml, const void *result)
{
    const struct job *job = result;
    text_add_audit_junit(xml, &job->audit, file_name(job->log.path));
}

static void add_html(struct text *html, const void *result)
{
    const struct job *job = result;
    text_add_audit_html(html, &job->audit, file_name(job->log.path));
}

static enum cli_status audit_log(struct job *job, const struct cli_arguments *arguments,
                                 struct problem *problem)
{
    const char *name = file_name(job->log.path);
    audit_init(&job->audit, job->model, &job->settings);
    enum cli_status status = CLI_BAD_INPUT;
    if (cli_log_read(&job->log, audit_visitor(&job->audit, &job->log.log), problem) &&
        (audit_finish(&job->audit, problem) || problem_at(problem, "%s", name)))
        status = audit_passed(&job->audit) ? CLI_OK : CLI_FAILED;
    if (status != CLI_BAD_INPUT && cli_flag(arguments, "json")) {
        cli_print_json(audit_to_json(&job->audit, name));
    } else if (status != CLI_BAD_INPUT) {
        struct text report = {0};
        text_add_audit(&report, &job->audit, name);
        cli_print(&report);
    }
    if (status != CLI_BAD_INPUT && !cli_write_reports(arguments, job, add_junit, add_html, problem))
        status = CLI_BAD_INPUT;
    audit_clear(&job->audit);
    return status;
}

static enum cli_status run_on(const struct cli_game *game, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    const struct model *model = game->model;
    struct job job = {.model = model};
    audit_settings_init(&job.settings);
    enum cli_status status = CLI_BAD_INPUT;
    if (cli_log_open(&job.log, arguments->operands[0], model, arguments, problem) &&
        read_settings(&job, arguments, problem) && cli_check_reports(arguments, problem))
        status = audit_log(&job, arguments, problem);
    audit_settings_clear(&job.settings);
    cli_log_close(&job.log);
    return status;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_game_run(run_on, arguments, problem);
}

static const struct cli_option options[] = {
    CLI_RULES_OPTION,
    CLI_LOG_OPTIONS,
    {.name = "tolerance",
     .value = "T",
     .help = "How far a payout or balance may be off, as a share of the exact one, such as 1e-12; "
             "the default is 0"},
    {.name = "balance",
     .value = "AMOUNT",
     .help = "The balance before the first round, or unknown; the default is the rules' wallet"},
    {.name = "carry", .value = "Q", .help = "The carry before the first round, or unknown"},
    {.name = "scheme",
     .value = "S",
     .help = "How seeds give layouts: " SEED_SCHEME_HELP ". The default is the one that fits"},
    {.name = "no-forfeits",
     .help = "Fail a round that hit no hazard and paid nothing, unless its outcome is reload"},
    {.name = "complete", .help = "The log holds every round, so fail it for a gap in its nonces"},
    {.name = "extract",
     .help = "The rounds were chosen or staged, such as disputed ones, so test neither their luck "
             "nor the gaps between them"},
    {.name = "max-findings", .value = "N", .help = "How many findings to show; the default is 20"},
    CLI_JSON_OPTION,
    CLI_REPORT_OPTIONS("plots the balance against its expectation"),
    {0},
};

const struct cli_command mines_audit_command = {
    .name = "mines audit",
    .operands = "LOG",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check recorded rounds: legality, payout, carry, balance, seeds and luck",
    .details =
        "LOG is CSV, JSON Lines or JSON, with the oldest round first; - is standard input. "
        "A round needs the fields hazards, stake, revealed (cells in order, with the hazard "
        "last if one was hit) and paid. It may have round, layout, balance and carry (both "
        "from after the round), balance_before, hit (the hazard, where revealed leaves it out), "
        "cells (the board's size), multiplier, multipliers (one a safe pick), "
        "outcome (win, loss, reload or restore), player, "
        "server_seed, client_seed, nonce, commitment and next_commitment. In CSV, a list of cells "
        "is parted "
        "by spaces, commas or bars.",
    .options = options,
    .example = "assay mines audit rounds.csv --rules classic-99.json --tolerance 1e-12",
    .run = run,
};

const struct cli_command audit_command = {
    .name = "audit",
    .operands = "LOG",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check recorded rounds of any game with stakes",
    .details = "The rules are those of a draw, a ladder or Mines; for Mines, see assay mines audit "
               "--help. LOG is CSV, JSON Lines or JSON, with the oldest round first. A round needs "
               "mode, stake and paid. A draw also needs its target, such as 1.5 or \"under 49.5\", "
               "if the mode takes one, and may have result and picks. A ladder needs steps, which "
               "counts the one that fell, or picks, and may have layout. Wallets and seeds have "
               "the fields that they have in Mines.",
    .options = options,
    .example = "assay audit bets.csv --rules plinko.json",
    .run = run,
};
