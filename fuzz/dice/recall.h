/* Most mutations leave most of an input's rolls as they were. What depends only on the roll, or
 * only on the reference, need not be worked out again. Each is known by a 64-bit hash. */
#ifndef FUZZ_DICE_RECALL_H
#define FUZZ_DICE_RECALL_H

#include "lib/games/dice/dice.h"

/* True unless it was asked lately about this very roll. */
bool dice_is_new(const char *text, unsigned depth);

/* The reference, which gives its earlier answer to a question that it has had lately. */
bool dice_recall_step(void *session, struct observation *observation, const void *command,
                      struct problem *problem);

#endif
