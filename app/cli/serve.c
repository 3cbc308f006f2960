#include "app/cli/game.h"
#include "lib/harness/protocol.h"

#include <unistd.h>

static enum cli_status run(const struct cli_arguments *arguments, struct problem *problem)
{
    const struct game *game = game_find(arguments->operands[0], problem);
    void *rules = game ? cli_read_rules(game, arguments, problem) : NULL;
    if (!rules)
        return CLI_BAD_INPUT;
    struct service service = {
        .game = game,
        .subject = cli_flag(arguments, "engine") ? game->engine : game->reference,
        .rules = rules,
        .input = STDIN_FILENO,
        .output = STDOUT_FILENO,
    };
    bool served = serve(&service, problem);
    game->rules_free(rules);
    return served ? CLI_OK : CLI_BAD_INPUT;
}

static const struct cli_option options[] = {
    {.name = "engine", .help = "Serve the floating-point engine instead of the reference"},
    {.name = "rules", .value = "FILE", .help = "The rules to play until the first load"},
    {0},
};

const struct cli_command serve_command = {
    .name = "serve",
    .operands = "GAME",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Answer the line protocol with the reference or the engine",
    .details = "It reads one JSON request a line, and answers each with one line.",
    .options = options,
    .example = "echo '{\"op\":\"start\",\"hazards\":3,\"stake\":20,\"layout\":[4,8,9]}' | assay "
               "serve mines",
    .run = run,
};
