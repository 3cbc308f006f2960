/* Plain doubles, whose known faults the sweep and the fuzzer must catch. */
#ifndef FUZZ_REGEN_CONTROL_H
#define FUZZ_REGEN_CONTROL_H

#include "fuzz/driver/match.h"
#include "lib/games/regen/events.h"

enum regen_control_fault { REGEN_FAULT_INTERVAL, REGEN_FAULT_GAIN, REGEN_FAULT_COUNT };

extern const struct control regen_control;

#endif
