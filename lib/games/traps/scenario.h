/* A scenario file: a floor, and what Lily does on it. docs/traps.md gives the format. */
#ifndef LIB_GAMES_TRAPS_SCENARIO_H
#define LIB_GAMES_TRAPS_SCENARIO_H

#include "lib/games/traps/request.h"
#include "spec/traps/rules.h"

#define TRAPS_SCENARIO_FORMAT 1
#define TRAPS_SCENARIO_MAX_BYTES ((size_t)1 << 20)
#define TRAPS_SCENARIO_MAX_ACTIONS 1000

struct traps_step {
    size_t line;
    char letter; /* of the enemy or trap that it adds */
    struct traps_command command;
};

/* Start from {.rules = ...}, which the file may change. Free `steps`, even after a failure. */
struct traps_scenario {
    struct traps_rules rules;
    struct traps_step *steps; /* a reset, the enemies and traps, and then Lily's actions */
    size_t count;
    size_t capacity;
    size_t first_action;
};

/* Problems name the line. */
bool traps_scenario_parse(struct traps_scenario *scenario, const char *bytes, size_t length,
                          struct problem *problem);

#endif
