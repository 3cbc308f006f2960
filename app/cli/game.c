#include "app/cli/game.h"

#include "lib/games/mines/mines.h"
#include "lib/games/money/doubts.h"
#include "lib/io/file.h"
#include "lib/io/members.h"
#include "lib/par/lookup.h"

#include <string.h>
#include <strings.h>

static const struct game *game_of(json_object *file, const struct cli_arguments *arguments,
                                  struct problem *problem)
{
    if (!file || strchr(arguments->command->name, ' '))
        return &mines_game;
    const char *name = json_object_get_string(json_member(file, "game"));
    struct text choices = {0};
    const struct game *found = NULL;
    for (const struct game *const *game = games; *game; game++) {
        if (!(*game)->open_model)
            continue;
        text_format(&choices, "%s\"%s\"", choices.length ? ", " : "", (*game)->name);
        found = name && strcasecmp(name, (*game)->name) == 0 ? *game : found;
    }
    if (lookup_is_index(file))
        problem_set(problem, "this is an index of lookup tables, which only assay par takes");
    else if (name)
        problem_set(problem, "game: \"%.40s\" is no game with stakes; give one of %s", name,
                    choices.bytes);
    else
        problem_set(problem, "game: is missing; add one of %s", choices.bytes);
    text_free(&choices);
    return found;
}

/* Without a file, the default rules. */
static void *rules_in(const struct game *game, json_object *file, const char *path,
                      struct problem *problem)
{
    if (!file)
        return game_read_rules(game, NULL, problem);
    void *rules = game->rules_read(file, problem);
    if (!rules) {
        problem_at(problem, "%s", file_name(path));
        return NULL;
    }
    struct problem doubts[MONEY_MAX_DOUBTS];
    size_t count = game->open_model ? money_find_doubts(doubts, file) : 0;
    for (size_t i = 0; i < count; i++) {
        problem_at(&doubts[i], "warning: %s", file_name(path));
        cli_warn("", &doubts[i]);
    }
    return rules;
}

void *cli_read_rules(const struct game *game, const struct cli_arguments *arguments,
                     struct problem *problem)
{
    const char *path = cli_value(arguments, "rules");
    json_object *file = path ? json_read_file(path, problem) : NULL;
    void *rules = path && !file ? NULL : rules_in(game, file, path, problem);
    json_object_put(file);
    return rules;
}

enum cli_status cli_game_run_on(cli_game_runner *run, json_object *file,
                                const struct cli_arguments *arguments, struct problem *problem)
{
    const struct game *game = game_of(file, arguments, problem);
    if (!game) {
        problem_at(problem, "%s", file_name(cli_value(arguments, "rules")));
        return CLI_BAD_INPUT;
    }
    void *rules = rules_in(game, file, cli_value(arguments, "rules"), problem);
    if (!rules)
        return CLI_BAD_INPUT;
    enum cli_status status = CLI_BAD_INPUT;
    struct model *model = game->open_model(rules, problem);
    if (model) {
        status = run(&(struct cli_game){game, rules, model}, arguments, problem);
        model->close(model);
    }
    game->rules_free(rules);
    return status;
}

enum cli_status cli_game_run(cli_game_runner *run, const struct cli_arguments *arguments,
                             struct problem *problem)
{
    const char *path = cli_value(arguments, "rules");
    json_object *file = path ? json_read_file(path, problem) : NULL;
    if (path && !file)
        return CLI_BAD_INPUT;
    enum cli_status status = cli_game_run_on(run, file, arguments, problem);
    json_object_put(file);
    return status;
}

static bool refuse(const struct cli_game *game, const char *option, const char *key,
                   const char *ending, struct problem *problem)
{
    struct text offered = {0};
    json_object *written = game->game->rules_write(game->rules);
    text_add_offer(&offered, json_member(written, key));
    problem_set(problem, "--%s: the rules do not offer this; choose from %s%s", option,
                offered.bytes, ending);
    json_object_put(written);
    text_free(&offered);
    return false;
}

bool cli_names_setting(const struct cli_game *game, const struct cli_arguments *arguments)
{
    return cli_flag(arguments, "mode") || cli_flag(arguments, model_setting_key(game->model));
}

bool cli_setting(unsigned *setting, const struct cli_game *game,
                 const struct cli_arguments *arguments, struct problem *problem)
{
    const struct model *model = game->model;
    const char *key = model_setting_key(model);
    const char *mode = cli_value(arguments, "mode");
    if (cli_flag(arguments, "hazards") && (mode || model->setting_names))
        return problem_set(problem, "--hazards is the mode of a Mines game; give only --mode");
    if (!cli_names_setting(game, arguments))
        return true;
    if (model->setting_names)
        return model_find_setting(model, setting, mode, problem) || problem_at(problem, "--mode");
    int64_t count = 0;
    if (!cli_integer(&count, arguments, mode ? "mode" : key, 1, MODEL_MAX_ACTIONS, problem))
        return false;
    *setting = (unsigned)count;
    return model_offers_setting(model, *setting) ||
           refuse(game, mode ? "mode" : key, key, "", problem);
}

bool cli_stake(mpq_ptr stake, const struct cli_game *game, const struct cli_arguments *arguments,
               struct problem *problem)
{
    const struct money_ref *money = game->model->money;
    bool is_in_units = money->stakes_are_range && mpq_equal(money->stake_step, money->unit);
    return cli_number(stake, arguments, "stake", problem) &&
           (money_ref_offers_stake(money, stake) ||
            refuse(game, "stake", "stakes", is_in_units ? ", in whole units" : "", problem));
}

bool cli_target(struct model_round *round, const struct cli_arguments *arguments,
                struct problem *problem)
{
    const char *target = cli_value(arguments, "target");
    if (target && !round->model->targets)
        return problem_set(problem, "--target: this game takes none; leave it out");
    return !target || round->model->targets->read(round, target, problem) ||
           problem_at(problem, "--target");
}

bool cli_tolerance(mpq_ptr out, const struct cli_arguments *arguments, struct problem *problem)
{
    return cli_number(out, arguments, "tolerance", problem) &&
           ((mpq_sgn(out) >= 0 && mpq_cmp_ui(out, 1, 1) < 0) ||
            problem_set(problem, "--tolerance: it is a share of the exact amount; give 0 or more "
                                 "and less than 1, such as 1e-12"));
}
