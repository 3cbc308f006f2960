/* Options that several Mines commands share. */
#ifndef APP_CLI_MINES_SETTINGS_H
#define APP_CLI_MINES_SETTINGS_H

#include "app/cli/cli.h"
#include "lib/games/mines/mines.h"

/* Runs a command on the reference, under the rules that --rules names. */
enum cli_status cli_mines_run(enum cli_status (*run)(struct mines_session *session,
                                                     const struct cli_arguments *arguments,
                                                     struct problem *problem),
                              const struct cli_arguments *arguments, struct problem *problem);

/* Reads --hazards and --stake, and refuses what the rules do not offer with a list of what they do. Each
 * output keeps its value when its option is not given, and `hazards` may stay 0. */
bool cli_mines_settings(unsigned *hazards, mpq_ptr stake, const struct mines_session *session,
                        const struct cli_arguments *arguments, struct problem *problem);

#endif
