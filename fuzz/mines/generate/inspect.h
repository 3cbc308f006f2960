/* Checks of what the engine offers beyond the line protocol. Each aborts on a failure. */
#ifndef FUZZ_MINES_GENERATE_INSPECT_H
#define FUZZ_MINES_GENERATE_INSPECT_H

#include "fuzz/mines/generate/watch.h"
#include "spec/mines/command.h"

/* After the command that ended a round: the carry, to the last bit, and the reported result. */
void mines_inspect_ending(const struct watch *watch, const struct mines_command *command);
/* At any time: each cell's odds, a draw of a layout, and saving and loading the wallet. */
void mines_inspect(struct match *match, struct random *random);

#endif
