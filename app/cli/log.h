/* A round log named on the command line, with the options that say how to read it.
 *
 *   struct cli_log log;
 *   if (cli_log_open(&log, path, model, arguments, problem))
 *       cli_log_read(&log, (struct log_visitor){visit, context}, problem);
 *   cli_log_close(&log); */
#ifndef APP_CLI_LOG_H
#define APP_CLI_LOG_H

#include "app/cli/cli.h"
#include "lib/audit/log/log.h"
#include "lib/io/table/table.h"

// clang-format off
#define CLI_LOG_OPTIONS                                                                            \
    {.name = "map", .value = "FILE",                                                               \
     .help = "A JSON file of the log's own column names or nested paths, such as "                 \
             "{\"stake\": \"bet.amount\", \"revealed\": \"picks[].cell\"}. It may also have "      \
             "rounds (the path of their list), where (such as {\"type\": \"bet\"}), server_seeds " \
             "(the path of revealed seeds), shared_wallet, scheme, scale and decimal. With none, " \
             "one is drafted from the log and shown"},                                             \
    {.name = "scale", .value = "S",                                                                \
     .help = "Multiply the log's amounts by this: 0.01 for a log in cents"},                       \
    TABLE_DECIMAL_OPTION
// clang-format on

struct cli_log {
    struct log log;
    const char *path;
    FILE *stream;
    struct log_visitor visitor;
};

/* Reads those options, and --scheme if the command has it. Close it even after a failure. */
bool cli_log_open(struct cli_log *log, const char *path, const struct model *model,
                  const struct cli_arguments *arguments, struct problem *problem);
/* Shows its progress, and names the file in a problem. */
bool cli_log_read(struct cli_log *log, struct log_visitor visitor, struct problem *problem);
void cli_log_close(struct cli_log *log);

#endif
