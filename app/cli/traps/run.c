/* assay traps run: a scenario, turn by turn. */
#include "app/cli/traps/options.h"
#include "lib/games/traps/rules_file.h"
#include "lib/io/file.h"
#include "lib/io/memory.h"
#include "lib/report/figure.h"

#include <stdlib.h>

static const char *const refusals[] = {
    [TRAPS_NO_DIAGONALS] =
        "these rules have four directions (T49); add \"rules directions=8\" for more",
    [TRAPS_BAD_TERRAIN] = "the terrain there does not allow it (T14-T19)",
    [TRAPS_OCCUPIED] = "someone stands on that cell (T64)",
    [TRAPS_TRAP_THERE] = "that cell has a trap already (T64)",
    [TRAPS_NO_ROOM] = "past the limit of 16 enemies or 64 traps on a floor",
    [TRAPS_NO_TRAP] = "there is no trap in front of Lily (T2)",
    [TRAPS_TRIGGERED] = "the trap in front of Lily is counting down (T2)",
};
static const char *const outcomes[] = {
    [TRAPS_PLAYING] = "The floor is not over",
    [TRAPS_CLEARED] = "Lily reached the goal",
    [TRAPS_FALLEN] = "Lily fell",
};

struct job {
    struct traps_scenario scenario;
    struct traps_show show;
    struct text text;
    json_object *turns; /* NULL for text */
    size_t played;
};

static void show(struct job *job, const struct traps_step *step)
{
    if (job->turns)
        json_add_traps_turn(json_add_item(job->turns), &job->show, step);
    else
        text_add_traps_turn(&job->text, &job->show, step);
}

static bool play(struct job *job, struct problem *problem)
{
    const struct traps_scenario *scenario = &job->scenario;
    const struct traps_ref_game *game = &job->show.session.game;
    job->show.session.world.rules = scenario->rules;
    for (; job->played < scenario->count && game->phase <= TRAPS_PLAYING; job->played++) {
        const struct traps_step *step = &scenario->steps[job->played];
        int op = step->command.op;
        if (!traps_session_play(&job->show.session, &step->command))
            return job->played < scenario->first_action
                       ? problem_set(problem, "line %zu: %c cannot be set up: %s", step->line,
                                     step->letter, refusals[game->refusal])
                       : problem_set(problem, "line %zu: on turn %d, %s", step->line,
                                     game->turn + 1, refusals[game->refusal]);
        if (op == TRAPS_OP_ENEMY)
            job->show.enemy_letters[game->crowd.count - 1] = step->letter;
        if (op == TRAPS_OP_TRAP || op == TRAPS_OP_PLACE)
            job->show.trap_letters[game->kit.count - 1] = step->letter;
        if (job->played + 1 >= scenario->first_action)
            show(job, job->played < scenario->first_action ? NULL : step);
    }
    return true;
}

static void conclude(struct job *job, json_object *root)
{
    const struct traps_ref_game *game = &job->show.session.game;
    size_t unplayed = job->scenario.count - job->played;
    text_format(&job->text, "%s after ", outcomes[game->phase]);
    text_add_counted(&job->text, (uint64_t)game->turn, "turn");
    if (unplayed > 0)
        text_format(&job->text, ", so the actions from line %zu were not played",
                    job->scenario.steps[job->played].line);
    text_format(&job->text, ".\nBest damage in one combo: %d\n", game->best);
    text_add_traps_assumptions(&job->text, &job->scenario.rules, TRAPS_READING_COUNT);
    json_add_text(root, "phase", traps_phase_words[game->phase]);
    json_add_integer(root, "best_combo", game->best);
    json_add_integer(root, "unplayed", (int64_t)unplayed);
    json_add_traps_assumptions(root, &job->scenario.rules, TRAPS_READING_COUNT);
}

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    const char *path = arguments->operands[0];
    struct job *job = memory_zeroed(1, sizeof *job);
    struct text file = {0};
    json_object *root = json_object_new_object();
    job->turns = cli_flag(arguments, "json") ? json_add_list(root, "turns") : NULL;
    bool is_played =
        cli_traps_rules(&job->scenario.rules, arguments, problem) &&
        file_read(&file, path, TRAPS_SCENARIO_MAX_BYTES, problem) &&
        ((traps_scenario_parse(&job->scenario, text_string(&file), file.length, problem) &&
          play(job, problem)) ||
         problem_at(problem, "%s", file_name(path)));
    if (is_played) {
        conclude(job, root);
        cli_print_either(arguments, &job->text, json_object_get(root));
    }
    json_object_put(root);
    text_free(&job->text);
    text_free(&file);
    free(job->scenario.steps);
    free(job);
    return is_played ? CLI_OK : CLI_BAD_INPUT;
}

const struct cli_command traps_run_command = {
    .name = "traps run",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Play a scenario of the trap game, and draw each turn",
    .details =
        "FILE has a line \"map\", rows such as #@..a.A#, and \"end\". Then come lines such as "
        "\"enemy A "
        "hp=300 hunter\" and \"trap a large fire\", and then Lily's actions: move, turn, place, "
        "pickup, "
        "wait, look and heal. In the map, # is stone, = a low wall, ~ a pool and > the goal.",
    .options = (const struct cli_option[]){TRAPS_RULES_OPTION, CLI_JSON_OPTION, {0}},
    .example = "assay traps run worked-example.floor",
    .run = run,
};
