/* Plain doubles, whose known faults the sweep and the fuzzer must catch. */
#ifndef FUZZ_TRAPS_CONTROL_H
#define FUZZ_TRAPS_CONTROL_H

#include "fuzz/driver/match.h"
#include "lib/games/traps/generate.h"

/* T59: damage in plain doubles, under the default readings alone. */
extern const struct control traps_control;

#endif
