/* Shared by the Mines commands that take --hazards and --stake. */
#ifndef APP_CLI_MINES_SETTINGS_H
#define APP_CLI_MINES_SETTINGS_H

#include "app/cli/cli.h"
#include "fuzz/mines/mines.h"

/* Reads both options, and refuses what the rules do not offer with a list of what they do. Each
 * output keeps its value when its option is not given, and `hazards` may stay 0. */
bool cli_mines_settings(unsigned *hazards, mpq_ptr stake, const struct mines_table *table,
                        const struct cli_arguments *arguments, struct problem *problem);

#endif
