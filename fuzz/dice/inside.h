/* The checks that look inside an open engine. Each ends the program on a fault. */
#ifndef FUZZ_DICE_INSIDE_H
#define FUZZ_DICE_INSIDE_H

#include "engine/dice/state.h"
#include "fuzz/dice/agree.h"

/* The reference's count of the ways that the dice can fall, with every roll that they could take. A
 * simulation stands in for the dice that do not explode. */
void dice_ways_to_fall(mpz_ptr ways, const struct dice_roll *roll);

/* Whether the roll's figures and signs are cheap, so that none may be left in doubt. */
bool dice_is_small(const struct dice_roll *roll);

/* Every figure has the reference's text, and falls back only near a tie. If `is_dear`, each that
 * needs a count must be marked as doubtful instead. */
void dice_require_shown(struct dice_engine *engine, const struct dice_table *table, bool is_dear,
                        struct random *random);
void dice_require_residues(struct dice_engine *engine, const struct dice_table *table,
                           mpz_srcptr all, struct random *random);
void dice_require_charges(const struct dice_roll *roll, struct random *random);

#endif
