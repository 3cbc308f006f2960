/* What commands share that study a game with stakes, through its round model. */
#ifndef APP_CLI_GAME_H
#define APP_CLI_GAME_H

#include "app/cli/cli.h"
#include "lib/harness/game.h"
#include "lib/model/model.h"

struct cli_game {
    const struct game *game;
    const void *rules;
    const struct model *model;
};

typedef enum cli_status cli_game_runner(const struct cli_game *game,
                                        const struct cli_arguments *arguments,
                                        struct problem *problem);

/* The rules that --rules names, or the default ones. It warns of what they may not mean. */
void *cli_read_rules(const struct game *game, const struct cli_arguments *arguments,
                     struct problem *problem);

/* Runs a command under the rules that --rules names. They are for the game that the file names or,
 * under "assay mines", for that one. */
enum cli_status cli_game_run(cli_game_runner *run, const struct cli_arguments *arguments,
                             struct problem *problem);
/* The same, once that file has been read. */
enum cli_status cli_game_run_on(cli_game_runner *run, json_object *file,
                                const struct cli_arguments *arguments, struct problem *problem);

/* Each of these refuses what the rules do not offer, with a list of what they do. An output keeps
 * its value when its option is not given. */

/* --mode, or the game's own option, such as --hazards. */
bool cli_setting(unsigned *setting, const struct cli_game *game,
                 const struct cli_arguments *arguments, struct problem *problem);
bool cli_names_setting(const struct cli_game *game, const struct cli_arguments *arguments);
bool cli_stake(mpq_ptr stake, const struct cli_game *game, const struct cli_arguments *arguments,
               struct problem *problem);
/* For a round whose setting is known. */
bool cli_target(struct model_round *round, const struct cli_arguments *arguments,
                struct problem *problem);

/* The option "tolerance": a share of the exact amount, from 0 and below 1. */
bool cli_tolerance(mpq_ptr out, const struct cli_arguments *arguments, struct problem *problem);

#endif
