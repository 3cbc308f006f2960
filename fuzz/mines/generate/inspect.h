/* Checks of what the engine offers beyond the line protocol. Each aborts on a failure. */
#ifndef FUZZ_MINES_GENERATE_INSPECT_H
#define FUZZ_MINES_GENERATE_INSPECT_H

#include "fuzz/driver/match.h"
#include "spec/mines/command.h"

/* After the command that ended a round: the carry, to the last bit, and the reported payout. */
void mines_inspect_ending(struct match *match, enum mines_op op, mpq_srcptr old_balance);
/* At any time: each cell's odds, a draw of a layout, and saving and loading the wallet. */
void mines_inspect(struct match *match, struct random *random);

#endif
