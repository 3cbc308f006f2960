/* assay mines audit: recorded rounds, held to the reference. */
#include "lib/audit/audit.h"
#include "app/cli/game.h"
#include "lib/io/table/table.h"

#include <inttypes.h>
#include <strings.h>

#define MOST_FINDINGS 1000000
#define PROGRESS_ROUNDS 65536

struct job {
    const struct model *model;
    struct log_map map;
    struct audit_settings settings;
    struct audit audit;
    uint64_t entries;
};

static bool read_map(struct log_map *map, const struct cli_arguments *arguments,
                     struct problem *problem)
{
    const char *path = cli_value(arguments, "map");
    if (path) {
        json_object *file = json_read_file(path, problem);
        if (!file)
            return false;
        if (!log_map_read(map, file, problem))
            return problem_at(problem, "%s", file_name(path));
    }
    const char *scheme = cli_value(arguments, "scheme");
    return (!scheme || seed_scheme_read(&map->scheme, scheme, problem) ||
            problem_at(problem, "--scheme")) &&
           cli_word(&map->mark, arguments, "decimal", table_mark_words, problem) &&
           cli_number(map->scale, arguments, "scale", problem) &&
           (log_scale_check(map->scale, problem) || problem_at(problem, "--scale"));
}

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
    settings->hash_seed = randombytes_random();
    settings->scheme = job->map.scheme;
    settings->scaled = mpq_cmp_ui(job->map.scale, 1, 1) != 0;
    if (mpq_sgn(settings->carry) > 0 && !model_keeps_carry(money))
        return problem_set(problem, "--carry: these rules keep no carry; leave it out");
    return model_check_carry(money, settings->carry, problem) || problem_at(problem, "--carry");
}

static bool take(void *context, const struct log_entry *entry, struct problem *problem)
{
    struct job *job = context;
    if (++job->entries % PROGRESS_ROUNDS == 0)
        cli_progress("%" PRIu64 " rounds", job->entries);
    return audit_take(&job->audit, entry, problem);
}

static enum cli_status audit_log(struct job *job, const char *path, bool as_json,
                                 struct problem *problem)
{
    FILE *stream = file_open(path, problem);
    if (!stream)
        return CLI_BAD_INPUT;
    audit_init(&job->audit, job->model, &job->settings);
    enum cli_status status = CLI_BAD_INPUT;
    if (log_read(stream, &job->map, (struct log_visitor){take, job}, problem) &&
        audit_finish(&job->audit, problem))
        status = audit_passed(&job->audit) ? CLI_OK : CLI_FAILED;
    cli_progress_end();
    if (status == CLI_BAD_INPUT) {
        problem_at(problem, "%s", file_name(path));
    } else if (as_json) {
        cli_print_json(audit_to_json(&job->audit, file_name(path)));
    } else {
        struct text report = {0};
        text_add_audit(&report, &job->audit, file_name(path));
        cli_print(&report);
    }
    audit_clear(&job->audit);
    file_close(stream);
    return status;
}

static enum cli_status run_on(const struct cli_game *game, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    const struct model *model = game->model;
    struct job job = {.model = model};
    log_map_init(&job.map, model);
    audit_settings_init(&job.settings);
    enum cli_status status = CLI_BAD_INPUT;
    if (read_map(&job.map, arguments, problem) && read_settings(&job, arguments, problem))
        status = audit_log(&job, arguments->operands[0], cli_flag(arguments, "json"), problem);
    audit_settings_clear(&job.settings);
    log_map_free(&job.map);
    return status;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_game_run(run_on, arguments, problem);
}

static const struct cli_option options[] = {
    CLI_RULES_OPTION,
    {.name = "map",
     .value = "FILE",
     .help = "A JSON file of the log's own column names or nested paths, such as "
             "{\"stake\": \"bet.amount\", \"paid\": \"win\", \"revealed\": \"picks[].cell\"}. Its "
             "keys are the fields above, and also rounds (the path of the list of rounds), "
             "scheme, scale, decimal and format (1)"},
    {.name = "tolerance",
     .value = "T",
     .help = "How far a payout or balance may be off, as a share of the exact one, such as 1e-12; "
             "the default is 0"},
    {.name = "balance",
     .value = "AMOUNT",
     .help = "The balance before the first round, or unknown; the default is the rules' wallet"},
    {.name = "carry", .value = "Q", .help = "The carry before the first round, or unknown"},
    {.name = "scale",
     .value = "S",
     .help = "Multiply the log's amounts by this: 0.01 for a log in cents"},
    {.name = "scheme",
     .value = "S",
     .help = "How seeds give layouts: " SEED_SCHEME_HELP ". The default is the one that fits"},
    {.name = "no-forfeits",
     .help = "Fail a round that hit no hazard and paid nothing, unless its outcome is reload"},
    {.name = "max-findings", .value = "N", .help = "How many findings to show; the default is 20"},
    TABLE_DECIMAL_OPTION,
    CLI_JSON_OPTION,
    {0},
};

const struct cli_command mines_audit_command = {
    .name = "mines audit",
    .operands = "LOG",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check recorded rounds: legality, payout, carry, balance and seeds",
    .details = "LOG is CSV, JSON Lines or JSON, with the oldest round first; - is standard input. "
               "A round needs the fields hazards, stake, revealed (cells in order, with the hazard "
               "last if one was hit) and paid. It may have round, layout, balance and carry (both "
               "from after the round), outcome (win, loss, reload or restore), player, "
               "server_seed, client_seed, nonce and commitment. In CSV, a list of cells is parted "
               "by spaces, commas or bars.",
    .options = options,
    .example = "assay mines audit rounds.csv --rules classic-99.json --tolerance 1e-12",
    .run = run,
};
