#include "app/cli/http.h"

#include "app/cli/game.h"
#include "app/cli/reports.h"
#include "lib/harness/clock.h"
#include "lib/harness/interrupt.h"
#include "lib/io/file.h"
#include "lib/io/memory.h"
#include "lib/report/style.h"
#include "lib/transport/remote.h"

#include <inttypes.h>
#include <string.h>

#define QUICK_ROUNDS 500
#define MOST_ROUNDS 1000000

static bool is_given(const struct cli_arguments *arguments, const char *name)
{
    for (const struct cli_option *option = arguments->command->options; option->name; option++)
        if (strcmp(option->name, name) == 0)
            return cli_value(arguments, name);
    return false;
}

static bool refuse_options(const struct cli_arguments *arguments, const char *const *names,
                           const char *words, struct problem *problem)
{
    for (; *names; names++)
        if (is_given(arguments, *names))
            return problem_set(problem, "--%s %s", *names, words);
    return true;
}

bool cli_check_without_http(const struct cli_arguments *arguments, struct problem *problem)
{
    bool is_replay = strcmp(arguments->command->name, "replay") == 0;
    const char *const names[] = {
        "url", "allow-host", "spend", "rounds", "log", "dry-run", is_replay ? "time" : NULL, NULL};
    return refuse_options(arguments, names, "is for a server; add --http MAP, or leave it out",
                          problem);
}

static void show_progress(uint64_t rounds, size_t findings)
{
    cli_progress("%" PRIu64 " rounds%s", rounds, findings ? "; some differ" : "");
}

static bool read_count(uint64_t *out, const struct cli_arguments *arguments, const char *name,
                       int64_t most, struct problem *problem)
{
    int64_t count = (int64_t)*out;
    bool read =
        !is_given(arguments, name) || cli_integer(&count, arguments, name, 1, most, problem);
    *out = (uint64_t)count;
    return read;
}

static bool read_spend(struct cli_server *server, const struct cli_arguments *arguments,
                       struct problem *problem)
{
    if (!cli_value(arguments, "spend"))
        return true;
    server->options.seat.spend = server->spend;
    return cli_number(server->spend, arguments, "spend", problem) &&
           (mpq_sgn(server->spend) > 0 || problem_set(problem, "--spend: give an amount above 0"));
}

bool cli_server_read(struct cli_server *server, const struct cli_arguments *arguments,
                     struct problem *problem)
{
    struct probe_options *options = &server->options;
    *options = (struct probe_options){
        .seat = {.map = cli_value(arguments, "http"),
                 .http = {cli_value(arguments, "url"), cli_value(arguments, "allow-host"),
                          clock_patient(REMOTE_DEFAULT_TIMEOUT)},
                 .explains = is_given(arguments, "dry-run")},
        .rounds = is_given(arguments, "quick") ? QUICK_ROUNDS : 0,
        .progress = show_progress,
    };
    mpq_init(server->spend);
    randombytes_buf(&options->seat.seed, sizeof options->seat.seed);
    return (options->seat.http.url ||
            problem_set(problem, "--http needs --url, such as --url http://127.0.0.1:3000")) &&
           read_spend(server, arguments, problem) &&
           (!is_given(arguments, "seed") || cli_seed(&options->seat.seed, arguments, problem)) &&
           (!is_given(arguments, "timeout") || cli_seconds(&options->seat.http.timeout, arguments,
                                                           "timeout", LONGEST_TIMEOUT, problem)) &&
           (!is_given(arguments, "time") ||
            cli_seconds(&options->seconds, arguments, "time", LONGEST_RUN, problem)) &&
           read_count(&options->requests, arguments, "steps", INT64_MAX, problem) &&
           read_count(&options->rounds, arguments, "rounds", MOST_ROUNDS, problem);
}

void cli_server_clear(struct cli_server *server)
{
    mpq_clear(server->spend);
}

static bool read_options(struct cli_server *server, const struct cli_arguments *arguments,
                         struct problem *problem)
{
    static const char *const others[] = {"exec", "lib", "engine", "payouts", NULL};
    return cli_server_read(server, arguments, problem) &&
           refuse_options(arguments, others, "does not go with --http; leave one out", problem) &&
           cli_check_reports(arguments, problem);
}

/* One run, or one for each finding that is replayed. */
struct runs {
    struct run {
        const struct game *game;
        void *rules;
        struct probe *probe;
    } * items;
    size_t count;
};

static void runs_free(struct runs *runs)
{
    for (size_t i = 0; i < runs->count; i++) {
        probe_close(runs->items[i].probe);
        if (runs->items[i].game && runs->items[i].rules)
            runs->items[i].game->rules_free(runs->items[i].rules);
    }
    free(runs->items);
}

/* The one to stand for them all: the first with a finding, or else the first that did not pass. */
static const struct probe *worst(const struct runs *runs)
{
    const struct probe *chosen = runs->items[0].probe;
    for (size_t i = 1; i < runs->count; i++) {
        enum probe_verdict verdict = probe_verdict(runs->items[i].probe);
        if (verdict != PROBE_PASS && probe_verdict(chosen) != PROBE_FAIL &&
            (verdict == PROBE_FAIL || probe_verdict(chosen) == PROBE_PASS))
            chosen = runs->items[i].probe;
    }
    return chosen;
}

static void add_junit(struct text *out, const void *runs_)
{
    const struct runs *runs = runs_;
    const struct probe **probes = memory_zeroed(runs->count, sizeof(struct probe *));
    for (size_t i = 0; i < runs->count; i++)
        probes[i] = runs->items[i].probe;
    text_add_probes_junit(out, probes, runs->count);
    free(probes);
}

static void add_page(struct text *out, const void *runs)
{
    text_add_probe_page(out, worst(runs));
}

static json_object *runs_to_json(const struct runs *runs)
{
    json_object *root = probe_to_json(worst(runs));
    json_object *all = runs->count > 1 ? json_object_new_array() : NULL;
    for (size_t i = 0; all && i < runs->count; i++)
        json_object_array_add(all, probe_to_json(runs->items[i].probe));
    if (all)
        json_object_object_add(root, "replays", all);
    return root;
}

static enum cli_status report(const struct runs *runs, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    struct text text = {0};
    for (size_t i = 0; i < runs->count; i++) {
        const struct probe *probe = runs->items[i].probe;
        text_add(&text, i ? "\n" : "");
        text_add_probe(&text, probe);
        text_format(&text, "\n%s",
                    report_style(probe_verdict(probe) == PROBE_PASS ? STYLE_GREEN : STYLE_RED));
        text_add_probe_verdict(&text, probe);
        text_format(&text, "%s\n", report_style(STYLE_PLAIN));
    }
    cli_print_either(arguments, &text, runs_to_json(runs));
    enum probe_verdict verdict = probe_verdict(worst(runs));
    if (!cli_write_reports(arguments, runs, add_junit, add_page, problem))
        return CLI_BAD_INPUT;
    if (verdict == PROBE_INTERRUPTED)
        return (enum cli_status)(STATUS_OF_SIGNALS + interrupt_signal());
    return verdict == PROBE_PASS ? CLI_OK : CLI_FAILED;
}

static enum cli_status dry_run(struct probe *probe, const struct cli_arguments *arguments,
                               struct problem *problem)
{
    struct text text = {0};
    json_object *root = json_object_new_object();
    bool is_played = probe_dry_run(probe, &text, root, problem);
    cli_print_either(arguments, &text, root);
    return is_played ? CLI_OK : CLI_BAD_INPUT;
}

static enum cli_status compare(const struct runs *runs, const struct cli_arguments *arguments,
                               struct problem *problem)
{
    struct probe *probe = runs->items[0].probe;
    const char *log = cli_value(arguments, "log");
    const char *folder = cli_value(arguments, "findings");
    struct problem unsaved;
    cli_log_progress();
    interrupt_catch();
    probe_run(probe);
    if (!probe_conclude(probe, problem))
        return CLI_BAD_INPUT;
    if (!probe_save_findings(probe, folder ? folder : "findings", &unsaved))
        cli_warn("a finding was not saved; choose another folder with --findings", &unsaved);
    enum cli_status status = report(runs, arguments, problem);
    return !log || file_write(log, probe_log(probe), problem) ? status : CLI_BAD_INPUT;
}

enum cli_status cli_compare_http(const struct cli_arguments *arguments, struct problem *problem)
{
    const char *log = cli_value(arguments, "log");
    struct cli_server server;
    struct runs runs = {memory_zeroed(1, sizeof *runs.items), 1};
    struct run *run = runs.items;
    enum cli_status status = CLI_BAD_INPUT;
    if (read_options(&server, arguments, problem) &&
        (!log || file_check_writable(log, problem) || problem_at(problem, "--log")))
        run->game = game_find(arguments->operands[0], problem);
    if (run->game)
        run->rules = cli_read_rules(run->game, arguments, problem);
    if (run->rules)
        run->probe = probe_open(run->game, run->rules, &server.options, problem);
    if (run->probe)
        status = cli_flag(arguments, "dry-run") ? dry_run(run->probe, arguments, problem)
                                                : compare(&runs, arguments, problem);
    runs_free(&runs);
    cli_server_clear(&server);
    return status;
}

static bool read_rules(struct run *run, json_object *finding, struct problem *problem)
{
    const char *name = json_object_get_string(json_member(finding, "game"));
    if (!name || !json_member(finding, "rules") || !json_member(finding, "recipe"))
        return problem_set(
            problem, "it needs \"game\", \"rules\" and \"recipe\", as a server takes no draws from "
                     "outside; give a finding that assay compare --http saved");
    run->game = game_find(name, problem);
    if (!run->game || !json_check_header(finding, run->game->name, FINDING_FORMAT, problem))
        return false;
    run->rules = run->game->rules_read(json_member(finding, "rules"), problem);
    return run->rules || problem_at(problem, "rules");
}

/* Each finding has a log-in of its own, and all draw on the one --spend. */
static bool replay(struct run *run, struct cli_server *server, const char *path,
                   struct problem *problem)
{
    json_object *finding = json_read_file(path, problem);
    if (finding &&
        (read_rules(run, finding, problem) || problem_at(problem, "%s", file_name(path))))
        run->probe = probe_open(run->game, run->rules, &server->options, problem);
    bool is_played = run->probe &&
                     (probe_replay(run->probe, finding, problem) ||
                      problem_at(problem, "%s", file_name(path))) &&
                     probe_conclude(run->probe, problem);
    if (is_played)
        mpq_sub(server->spend, server->spend, seat_loss(probe_seat(run->probe)));
    json_object_put(finding);
    return is_played;
}

enum cli_status cli_replay_http(const struct cli_arguments *arguments, struct problem *problem)
{
    struct cli_server server;
    struct runs runs = {memory_zeroed(arguments->operand_count, sizeof *runs.items), 0};
    bool is_played = read_options(&server, arguments, problem);
    cli_log_progress();
    interrupt_catch();
    for (; is_played && runs.count < arguments->operand_count; runs.count++)
        is_played =
            replay(&runs.items[runs.count], &server, arguments->operands[runs.count], problem);
    enum cli_status status = is_played ? report(&runs, arguments, problem) : CLI_BAD_INPUT;
    runs_free(&runs);
    cli_server_clear(&server);
    return status;
}
