/* Choosing layouts for the reference to play, on any kind of support. */
#ifndef LIB_GAMES_MINES_BOARD_H
#define LIB_GAMES_MINES_BOARD_H

#include "lib/harness/random.h"
#include "ref/mines/mines.h"

uint64_t mines_all_cells(unsigned cells);
/* One cell of a mask that is not empty. */
unsigned mines_any_cell(struct random *random, uint64_t mask);

/* Some layout with this many hazards that has every `safe` cell safe and every `mined` cell a
 * hazard, or 0 if there is none. It ignores weights. With a NULL `random`, it is the first. */
uint64_t mines_find_layout(const struct mines_ref *ref, struct random *random, unsigned hazards,
                           uint64_t safe, uint64_t mined);

#endif
