/* Options that the traps commands share. */
#ifndef APP_CLI_TRAPS_OPTIONS_H
#define APP_CLI_TRAPS_OPTIONS_H

#include "app/cli/cli.h"
#include "app/cli/traps/report.h"

// clang-format off
#define TRAPS_RULES_OPTION {.name = "rules", .value = "FILE", .help = "Other readings of the open points"}
#define TRAPS_TRAP_OPTIONS \
    {.name = "power", .value = "P", .help = "small, medium (the default), large or huge"}, \
    {.name = "rarity", .value = "R", .help = "N (the default), R, SR, SSR or UR"}, \
    {.name = "level", .value = "L", .help = "The trap's level, from 1 to 30"}, \
    {.name = "element", .value = "E", .help = "The reaction's multiplier: 1, 1.5 or 2"}, \
    {.name = "armour", .value = "A", .help = "The armour's COMBO bonus: 0, 0.1 or 0.2"}
// clang-format on

bool cli_traps_rules(struct traps_rules *rules, const struct cli_arguments *arguments,
                     struct problem *problem);
bool cli_traps_hit(struct traps_hit *hit, const struct cli_arguments *arguments,
                   struct problem *problem);

#endif
