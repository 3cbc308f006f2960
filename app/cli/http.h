/* --http MAP --url URL: the commands that play on a running server. */
#ifndef APP_CLI_HTTP_H
#define APP_CLI_HTTP_H

#include "app/cli/cli.h"
#include "lib/probe/probe.h"

// clang-format off
#define CLI_HTTP_OPTIONS                                                                           \
    {.name = "http", .value = "MAP", .help = "A running server, played as this map says"},         \
    {.name = "url", .value = "URL", .help = "Where that server is, such as http://127.0.0.1:3000"},\
    {.name = "allow-host", .value = "HOST", .repeats = true,                                       \
     .help = "Let --url name this host; otherwise it must be a loopback one"},                     \
    {.name = "spend", .value = "AMOUNT", .help = "The most that the player may lose there"}
// clang-format on

struct cli_server {
    struct probe_options options;
    mpq_t spend;
};

/* Reads those options and, where the command has them, --timeout, --seed, --time, --steps and
 * --rounds. Clear it either way. */
bool cli_server_read(struct cli_server *server, const struct cli_arguments *arguments,
                     struct problem *problem);
void cli_server_clear(struct cli_server *server);

enum cli_status cli_compare_http(const struct cli_arguments *arguments, struct problem *problem);
enum cli_status cli_replay_http(const struct cli_arguments *arguments, struct problem *problem);
/* Refuses the options that mean something only with --http. */
bool cli_check_without_http(const struct cli_arguments *arguments, struct problem *problem);

#endif
