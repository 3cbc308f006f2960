/* A table named on the command line. */
#ifndef APP_CLI_TABLE_H
#define APP_CLI_TABLE_H

#include "app/cli/cli.h"
#include "lib/io/table/table.h"

/* With the decimal mark that TABLE_DECIMAL_OPTION gives, if any. NULL on failure. */
struct table *cli_open_table(const char *path, const struct cli_arguments *arguments,
                             struct problem *problem);

#endif
