/* What the sweep and the fuzzer must meet: every edge, and both cases of R32 in plain doubles. */
#ifndef FUZZ_REGEN_CONTROL_H
#define FUZZ_REGEN_CONTROL_H

#include "fuzz/driver/match.h"
#include "lib/games/regen/edges.h"

enum regen_control_fault { REGEN_FAULT_INTERVAL, REGEN_FAULT_GAIN, REGEN_FAULT_COUNT };

extern const struct event regen_events[REGEN_EDGE_COUNT];
extern const struct control regen_control;

#endif
