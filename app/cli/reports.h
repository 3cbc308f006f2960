/* --junit and --html: reports that a command writes beside what it prints. */
#ifndef APP_CLI_REPORTS_H
#define APP_CLI_REPORTS_H

#include "app/cli/cli.h"

// clang-format off
/* `page` ends the sentence "Also write a page that ...". */
#define CLI_REPORT_OPTIONS(page)                                                                   \
    {.name = "junit", .value = "FILE", .help = "Also write JUnit XML"},                            \
    {.name = "html", .value = "FILE", .help = "Also write a page that " page}
// clang-format on

typedef void cli_report(struct text *out, const void *result);

/* Before the work, so that none is lost to a path that cannot be written. */
bool cli_check_reports(const struct cli_arguments *arguments, struct problem *problem);
/* Writes those that were asked for. One that fails does not stop the other. */
bool cli_write_reports(const struct cli_arguments *arguments, const void *result, cli_report *junit,
                       cli_report *html, struct problem *problem);

#endif
