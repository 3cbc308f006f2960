/* assay par, and assay mines par: the PAR sheet. */
#include "app/cli/game.h"
#include "lib/io/file.h"
#include "lib/par/lookup.h"
#include "lib/par/report.h"

#include <string.h>

#define FEWEST_ROUNDS 100
#define MOST_ROUNDS 10000000
#define MAX_ROUNDS INT64_C(1000000000000000)

static bool add_policy(struct par_request *request, const char *name, struct problem *problem)
{
    if (request->policy_count == PAR_MAX_POLICIES)
        return problem_set(problem, "past the limit of %d policies; give fewer", PAR_MAX_POLICIES);
    return model_policy_read(request->model, &request->policies[request->policy_count++], name,
                             problem);
}

static bool read_policies(struct par_request *request, const char *list, struct problem *problem)
{
    struct text name = {0};
    bool is_read = true;
    for (const char *const *usual = request->model->words->usual_policies; !list && *usual; usual++)
        add_policy(request, *usual, problem);
    while (is_read && list) {
        list += strspn(list, " ");
        size_t length = strcspn(list, ",");
        text_clear(&name);
        text_add_bytes(&name, list, length);
        is_read = add_policy(request, name.bytes, problem);
        list = list[length] ? list + length + 1 : NULL;
    }
    text_free(&name);
    return is_read || problem_at(problem, "--policy");
}

/* Powers of ten, with the user's count in its place among them. */
static bool read_rounds(struct par_request *request, const struct cli_arguments *arguments,
                        struct problem *problem)
{
    int64_t given = 0;
    if (!cli_integer(&given, arguments, "rounds", 1, MAX_ROUNDS, problem))
        return false;
    for (int64_t rounds = FEWEST_ROUNDS; rounds <= MOST_ROUNDS; rounds *= 10) {
        if (given > 0 && given < rounds)
            request->rounds[request->round_count++] = (uint64_t)given;
        given = given <= rounds ? 0 : given;
        request->rounds[request->round_count++] = (uint64_t)rounds;
    }
    if (given > 0)
        request->rounds[request->round_count++] = (uint64_t)given;
    return true;
}

static bool goes_to_output(const struct cli_arguments *arguments, const char *option)
{
    const char *path = cli_value(arguments, option);
    return path != NULL && strcmp(path, "-") == 0;
}

static int output_forms(const struct cli_arguments *arguments)
{
    return goes_to_output(arguments, "csv") + goes_to_output(arguments, "html") +
           cli_flag(arguments, "json") + cli_flag(arguments, "summary");
}

static bool can_save(const struct cli_arguments *arguments, const char *option,
                     struct problem *problem)
{
    const char *path = cli_value(arguments, option);
    return path == NULL || file_check_writable(path, problem);
}

static bool check_outputs(const struct cli_arguments *arguments, struct problem *problem)
{
    if (output_forms(arguments) > 1)
        return problem_set(problem, "--json, --summary, --csv - and --html - each take standard "
                                    "output; keep one, or name a file");
    return can_save(arguments, "csv", problem) && can_save(arguments, "html", problem);
}

/* `only` has the stake, and takes the setting and the target, for a request that names them. */
static bool read_request(struct par_request *request, struct model_round *only, mpq_ptr stake,
                         const struct cli_game *game, const struct cli_arguments *arguments,
                         struct problem *problem)
{
    const struct model *model = game->model;
    request->stake = cli_value(arguments, "stake") ? stake : NULL;
    request->target = cli_value(arguments, "target") ? only : NULL;
    request->policies_only = cli_flag(arguments, "policies-only");
    if (request->policies_only && cli_flag(arguments, "strict"))
        return problem_set(problem, "--policies-only raises no flags for --strict; keep one");
    bool is_named = cli_names_setting(game, arguments);
    request->settings = is_named ? &only->setting : model->settings;
    request->setting_count = is_named ? 1 : model->setting_count;
    if (request->target && model->targets && request->setting_count > 1)
        return problem_set(problem, "--target is for one mode; add --mode");
    return cli_setting(&only->setting, game, arguments, problem) &&
           cli_stake(stake, game, arguments, problem) && cli_target(only, arguments, problem) &&
           read_policies(request, cli_value(arguments, "policy"), problem) &&
           read_rounds(request, arguments, problem);
}

/* Empties `text`. */
static bool save(const char *path, struct text *text, struct problem *problem)
{
    bool is_saved = path == NULL || file_write(path, text, problem);
    text_free(text);
    return is_saved;
}

static bool is_clear(const struct par_sheet *sheet)
{
    struct par_summary summary = par_summarise(sheet);
    for (size_t flag = 0; flag < PAR_FLAG_COUNT; flag++)
        if (summary.flagged[flag] > 0)
            return false;
    return summary.best != NULL;
}

static bool leaves_output_free(const struct cli_arguments *arguments)
{
    return !goes_to_output(arguments, "csv") && !goes_to_output(arguments, "html");
}

static enum cli_status show(const struct par_sheet *sheet, const struct cli_arguments *arguments,
                            struct problem *problem)
{
    const char *csv = cli_value(arguments, "csv");
    const char *html = cli_value(arguments, "html");
    struct text text = {0};
    if (csv)
        par_report_csv(&text, sheet);
    if (!save(csv, &text, problem))
        return CLI_BAD_INPUT;
    if (html)
        par_report_html(&text, sheet);
    if (!save(html, &text, problem))
        return CLI_BAD_INPUT;
    if (cli_flag(arguments, "json"))
        cli_print_json(par_report_json(sheet));
    else if (!cli_flag(arguments, "summary") && csv == NULL && html == NULL)
        par_report_text(&text, sheet);
    else if (leaves_output_free(arguments))
        par_report_summary(&text, sheet);
    cli_print(&text);
    return cli_flag(arguments, "strict") && !is_clear(sheet) ? CLI_FAILED : CLI_OK;
}

static enum cli_status run_on(const struct cli_game *game, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    mpq_t stake;
    mpq_init(stake);
    mpq_set(stake, game->model->money->default_stake);
    struct model_round only = {game->model, game->model->settings[0], .stake = stake};
    struct par_request request = {.model = game->model};
    struct par_sheet *sheet = NULL;
    if (read_request(&request, &only, stake, game, arguments, problem) &&
        check_outputs(arguments, problem))
        sheet = par_sheet_new(&request, problem);
    enum cli_status status = sheet ? show(sheet, arguments, problem) : CLI_BAD_INPUT;
    par_sheet_free(sheet);
    mpq_clear(stake);
    return status;
}

static enum cli_status show_lookup(const struct lookup *lookup,
                                   const struct cli_arguments *arguments, struct problem *problem)
{
    struct text text = {0};
    lookup_report_csv(&text, lookup);
    if (!save(cli_value(arguments, "csv"), &text, problem))
        return CLI_BAD_INPUT;
    lookup_report_html(&text, lookup);
    if (!save(cli_value(arguments, "html"), &text, problem))
        return CLI_BAD_INPUT;
    if (leaves_output_free(arguments)) {
        lookup_report_text(&text, lookup);
        cli_print_either(arguments, &text, lookup_report_json(lookup));
    }
    return cli_flag(arguments, "strict") && lookup_is_flagged(lookup) ? CLI_FAILED : CLI_OK;
}

static enum cli_status run_on_index(json_object *index, const struct cli_arguments *arguments,
                                    struct problem *problem)
{
    static const char *const unused[] = {"hazards", "stake",         "target", "policy",
                                         "rounds",  "policies-only", NULL};
    for (const char *const *option = unused; *option; option++) {
        if (cli_flag(arguments, *option)) {
            problem_set(problem, "--%s does not apply to lookup tables; leave it out", *option);
            return CLI_BAD_INPUT;
        }
    }
    const char *path = cli_value(arguments, "rules");
    struct lookup lookup;
    enum cli_status status = CLI_BAD_INPUT;
    if (!lookup_read_index(&lookup, index, cli_value(arguments, "mode"), problem))
        problem_at(problem, "%s", file_name(path));
    else if (check_outputs(arguments, problem) && lookup_sum_files(&lookup, path, problem))
        status = show_lookup(&lookup, arguments, problem);
    lookup_free(&lookup);
    return status;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    const char *path = cli_value(arguments, "rules");
    json_object *file = path ? json_read_file(path, problem) : NULL;
    enum cli_status status = path && !file ? CLI_BAD_INPUT
                             : lookup_is_index(file)
                                 ? run_on_index(file, arguments, problem)
                                 : cli_game_run_on(run_on, file, arguments, problem);
    json_object_put(file);
    return status;
}

static enum cli_status run_mines(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_game_run(run_on, arguments, problem);
}

/* Mines takes those after the first FAMILY_OPTIONS. */
#define FAMILY_OPTIONS 2
static const struct cli_option options[] = {
    {.name = "mode", .value = "NAME", .help = "Only this mode"},
    {.name = "target", .value = "T", .help = "Only this target, such as 1.5 or \"under 49.5\""},
    CLI_RULES_OPTION,
    {.name = "hazards", .value = "K", .help = "Only this hazard count"},
    {.name = "stake", .value = "AMOUNT", .help = "Only this stake"},
    {.name = "policy",
     .value = "P",
     .help = "Policies such as safest-3,random-2; the default is low-1,high-2,first-4",
     .repeats = true},
    {.name = "rounds", .value = "N", .help = "Also give the RTP bands for this many rounds"},
    {.name = "policies-only", .help = "Skip the search of all strategies, for a very large game"},
    {.name = "summary", .help = "Print only the summary"},
    {.name = "strict", .help = "Exit with 1 when a flag is raised"},
    {.name = "csv", .value = "FILE", .help = "Write the sheet as CSV, one figure a row"},
    {.name = "html", .value = "FILE", .help = "Write the sheet as a page with charts"},
    CLI_JSON_OPTION,
    {0},
};

const struct cli_command mines_par_command = {
    .name = "mines par",
    .summary = "Print the exact PAR sheet, with the best and worst RTP after rounding and cap",
    .details = "It covers each hazard count and stake; for a range of stakes, both ends and round "
               "steps between. With --csv or --html, only the summary is printed. A FILE of - is "
               "standard output.",
    .options = options + FAMILY_OPTIONS,
    .example = "assay mines par --rules classic-99.json --html par.html",
    .run = run_mines,
};

const struct cli_command par_command = {
    .name = "par",
    .summary = "Print the exact PAR sheet of any game with stakes, or of lookup tables",
    .details = "The rules are those of a draw, a ladder or Mines, or a Stake Engine index.json. It "
               "covers each mode, stake and target. A ladder's policies are climb-N. With --csv or "
               "--html, only the summary is printed. A FILE of - is standard output.",
    .options = options,
    .example = "assay par --rules plinko.json --html par.html",
    .run = run,
};
