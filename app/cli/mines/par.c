/* assay mines par: the PAR sheet. */
#include "app/cli/mines/settings.h"
#include "lib/games/mines/model/model.h"
#include "lib/io/file.h"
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

static bool read_request(struct par_request *request, unsigned *hazards,
                         struct mines_session *session, const struct cli_arguments *arguments,
                         struct problem *problem)
{
    if (output_forms(arguments) > 1)
        return problem_set(problem, "--json, --summary, --csv - and --html - each take standard "
                                    "output; keep one, or name a file");
    request->stake = cli_value(arguments, "stake") ? session->amount : NULL;
    request->policies_only = cli_flag(arguments, "policies-only");
    if (request->policies_only && cli_flag(arguments, "strict"))
        return problem_set(problem, "--policies-only raises no flags for --strict; keep one");
    mpq_set(session->amount, session->ref.money.default_stake);
    if (!cli_mines_settings(hazards, session->amount, session, arguments, problem))
        return false;
    request->settings = *hazards ? hazards : request->model->settings;
    request->setting_count = *hazards ? 1 : request->model->setting_count;
    return read_policies(request, cli_value(arguments, "policy"), problem) &&
           read_rounds(request, arguments, problem);
}

static bool can_save(const struct cli_arguments *arguments, const char *option,
                     struct problem *problem)
{
    const char *path = cli_value(arguments, option);
    return path == NULL || file_check_writable(path, problem);
}

static bool save(const struct par_sheet *sheet, const char *path,
                 void (*report)(struct text *out, const struct par_sheet *sheet),
                 struct problem *problem)
{
    if (path == NULL)
        return true;
    struct text text = {0};
    report(&text, sheet);
    bool is_saved = file_write(path, &text, problem);
    text_free(&text);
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

static enum cli_status show(const struct par_sheet *sheet, const struct cli_arguments *arguments,
                            struct problem *problem)
{
    const char *csv = cli_value(arguments, "csv");
    const char *html = cli_value(arguments, "html");
    if (!save(sheet, csv, par_report_csv, problem) || !save(sheet, html, par_report_html, problem))
        return CLI_BAD_INPUT;
    struct text text = {0};
    if (cli_flag(arguments, "json"))
        cli_print_json(par_report_json(sheet));
    else if (!cli_flag(arguments, "summary") && csv == NULL && html == NULL)
        par_report_text(&text, sheet);
    else if (!goes_to_output(arguments, "csv") && !goes_to_output(arguments, "html"))
        par_report_summary(&text, sheet);
    cli_print(&text);
    return cli_flag(arguments, "strict") && !is_clear(sheet) ? CLI_FAILED : CLI_OK;
}

static enum cli_status run_on(struct mines_session *session, const struct cli_arguments *arguments,
                              struct problem *problem)
{
    struct model *model = mines_model_open(session);
    unsigned hazards = 0;
    struct par_request request = {.model = model};
    struct par_sheet *sheet = NULL;
    if (read_request(&request, &hazards, session, arguments, problem) &&
        can_save(arguments, "csv", problem) && can_save(arguments, "html", problem))
        sheet = par_sheet_new(&request, problem);
    enum cli_status status = sheet ? show(sheet, arguments, problem) : CLI_BAD_INPUT;
    par_sheet_free(sheet);
    mines_model_close(model);
    return status;
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_mines_run(run_on, arguments, problem);
}

static const struct cli_option options[] = {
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
    .options = options,
    .example = "assay mines par --rules classic-99.json --html par.html",
    .run = run,
};
