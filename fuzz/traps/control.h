/* What the sweep and the fuzzer must meet: every edge, and the fault of plain doubles. */
#ifndef FUZZ_TRAPS_CONTROL_H
#define FUZZ_TRAPS_CONTROL_H

#include "fuzz/driver/match.h"
#include "lib/games/traps/generate.h"

extern const struct event traps_events[TRAPS_EDGE_COUNT];
/* T59: damage in plain doubles, under the default readings alone. */
extern const struct control traps_control;

#endif
