/* assay mines infer: the simplest rules that fit what a game pays. */
#include "lib/games/mines/infer/infer.h"
#include "app/cli/http.h"
#include "app/cli/log.h"
#include "app/cli/table.h"
#include "lib/audit/account.h"
#include "lib/games/mines/model/model.h"
#include "lib/games/mines/rules_file.h"
#include "lib/harness/clock.h"
#include "lib/infer/server.h"
#include "lib/infer/sources.h"
#include "lib/io/file.h"
#include "lib/report/intake.h"
#include "lib/transport/remote.h"

#include <string.h>

#define DEFAULT_ROUNDS 2000

struct job {
    const struct cli_arguments *arguments;
    const struct mines_rules *base;
    struct probe *probe; /* only for a server */
    uint64_t rounds;
    struct evidence evidence;
    /* What became of the source's rows, in either form of the report. */
    struct text account;
    json_object *root;
};

static bool gather_log(struct job *job, const char *path, struct problem *problem)
{
    struct cli_log log;
    bool read =
        cli_log_open(&log, path, job->evidence.model, job->arguments, problem) &&
        cli_log_read(&log, (struct log_visitor){evidence_take_round, &job->evidence}, problem);
    if (read) {
        text_add_account(&job->account, &log.log, "          ");
        json_add_account(job->root, &log.log);
    }
    cli_log_close(&log);
    return read;
}

static bool gather_table(struct job *job, const char *path, struct problem *problem)
{
    struct table *table = cli_open_table(path, job->arguments, problem);
    if (!table)
        return false;
    struct check check = {0};
    bool read = evidence_take_table(&job->evidence, &check, table, problem) ||
                problem_at(problem, "%s", file_name(path));
    text_add_check_intake(&job->account, &check);
    json_add_intake(job->root, &check.intake);
    check_free(&check);
    table_close(table);
    return read;
}

static bool gather_answers(struct job *job, const char *command, struct problem *problem)
{
    struct remote *remote =
        remote_command(&mines_game, command, clock_patient(REMOTE_DEFAULT_TIMEOUT));
    bool answered =
        mines_question_build(&job->evidence, remote_subject(remote), job->base, problem) ||
        problem_at(problem, "--exec");
    remote_free(remote);
    return answered;
}

static bool gather_rounds(struct job *job, const char *map, struct problem *problem)
{
    (void)map;
    return evidence_play_server(&job->evidence, probe_seat(job->probe), job->rounds, problem);
}

static const struct source_option {
    const char *name;
    enum evidence_source source;
    bool (*gather)(struct job *job, const char *value, struct problem *problem);
} sources[] = {
    {"log", EVIDENCE_ROUNDS, gather_log},
    {"table", EVIDENCE_FIGURES, gather_table},
    {"exec", EVIDENCE_ANSWERS, gather_answers},
    {"http", EVIDENCE_ROUNDS, gather_rounds},
};

static const struct companion {
    const char *name;
    const char *source;
} companions[] = {{"map", "log"},
                  {"scale", "log"},
                  {"url", "http"},
                  {"allow-host", "http"},
                  {"spend", "http"},
                  {"rounds", "http"},
                  {0}};

static void print(const struct job *job, const struct inference *inference,
                  const struct mines_rules *rules)
{
    json_object *file = mines_rules_write(rules);
    if (cli_flag(job->arguments, "json")) {
        json_object_object_add(job->root, "rules", file);
        json_add_inference(job->root, inference);
        cli_print_json(json_object_get(job->root));
        return;
    }
    cli_print_json(file);
    fflush(stdout);
    struct text words = {0};
    text_add(&words, text_string(&job->account));
    text_add_inference(&words, inference);
    fputs(words.bytes, stderr);
    text_free(&words);
}

static bool conclude(const struct job *job, struct problem *problem)
{
    struct mines_basis basis = {cli_value(job->arguments, "rules") != NULL, job->probe != NULL};
    struct inference inference;
    struct mines_rules *rules = NULL;
    if (inference_draw(&inference, &job->evidence, problem))
        rules = mines_inferred_rules(&inference, job->base, basis, problem);
    bool found = rules != NULL;
    if (found)
        print(job, &inference, rules);
    mines_rules_free(rules);
    inference_clear(&inference);
    return found;
}

static bool infer(struct job job, const struct source_option *source, struct problem *problem)
{
    struct model *model = mines_game.open_model(job.base, problem);
    if (!model)
        return false;
    job.root = json_object_new_object();
    evidence_init(&job.evidence, model, source->source);
    bool found = source->gather(&job, cli_value(job.arguments, source->name), problem) &&
                 conclude(&job, problem);
    evidence_clear(&job.evidence);
    text_free(&job.account);
    json_object_put(job.root);
    model->close(model);
    return found;
}

/* Its house rules come first, as they say which stakes it takes. */
static bool infer_server(struct job job, const struct source_option *source,
                         struct problem *problem)
{
    struct cli_server server;
    struct mines_rules *patched = NULL;
    bool found = false;
    if (cli_server_read(&server, job.arguments, problem)) {
        job.rounds = server.options.rounds ? server.options.rounds : DEFAULT_ROUNDS;
        server.options.rounds = 0;
        job.probe = probe_open(&mines_game, job.base, &server.options, problem);
    }
    if (job.probe) {
        json_object *patch = probe_house_rules(job.probe);
        if (patch)
            job.base = patched = game_patch_rules(&mines_game, job.base, patch, problem);
        found = job.base && infer(job, source, problem);
        probe_close(job.probe);
    }
    mines_rules_free(patched);
    cli_server_clear(&server);
    return found;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    const struct source_option *chosen = NULL;
    size_t named = 0;
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (cli_value(arguments, sources[i].name) && named++ == 0)
            chosen = &sources[i];
    if (named != 1) {
        problem_set(problem, "name one source, with --log FILE, --table FILE, --exec CMD or "
                             "--http MAP");
        return CLI_BAD_INPUT;
    }
    for (const struct companion *option = companions; option->name; option++)
        if (cli_value(arguments, option->name) && strcmp(option->source, chosen->name) != 0) {
            problem_set(problem, "--%s goes with --%s", option->name, option->source);
            return CLI_BAD_INPUT;
        }
    const char *path = cli_value(arguments, "rules");
    struct mines_rules *base =
        path ? game_read_rules(&mines_game, path, problem) : mines_usual_base();
    struct job job = {.arguments = arguments, .base = base};
    bool found =
        base && (cli_value(arguments, "http") ? infer_server : infer)(job, chosen, problem);
    mines_rules_free(base);
    return found ? CLI_OK : CLI_BAD_INPUT;
}

static const struct cli_option options[] = {
    {.name = "log", .value = "FILE", .help = "Recorded rounds, as for audit"},
    CLI_LOG_OPTIONS,
    {.name = "table", .value = "FILE", .help = "A table of multipliers, as for check"},
    {.name = "exec", .value = "CMD", .help = "A build that answers pay requests, run by sh -c"},
    CLI_HTTP_OPTIONS,
    {.name = "rounds", .value = "N", .help = "How many to play there; the default is 2,000"},
    {.name = "rules",
     .value = "BASE",
     .help = "Rules that give the board, the unit and the stakes; the default is 5x5, in cents"},
    CLI_JSON_OPTION,
    {0},
};

const struct cli_command mines_infer_command = {
    .name = "mines infer",
    .summary = "Work out a game's rules from a log, a table, a payout function or a server",
    .details = "It prints the simplest rules file that fits. The exceptions, and what the data "
               "cannot tell, go to standard error. It gives no verdict, and exits with 0 whenever "
               "it prints rules.",
    .options = options,
    .example = "assay mines infer --log rounds.csv > rules.json",
    .run = run,
};
