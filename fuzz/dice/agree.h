/* Whole tables compared, beyond the few figures that a subject shows. */
#ifndef FUZZ_DICE_AGREE_H
#define FUZZ_DICE_AGREE_H

#include "fuzz/driver/match.h"
#include "lib/games/dice/dice.h"
#include "lib/games/dice/roll/count.h"

bool dice_tables_equal(const struct dice_table *a, const struct dice_table *b);

/* Whether every fast way that suits the roll's pools gives these very counts. */
bool dice_fast_ways_agree(struct dice_roll *roll, const struct dice_table *table);

/* Whether the engine has just the possible totals, each with a chance within its stated bound. */
bool dice_engine_agrees(const struct dice_roll *roll, const struct dice_table *table);
/* What settles a doubt: the chances modulo a prime, and a number of ways that their denominator divides. */
bool dice_residues_agree(const struct dice_roll *roll, const struct dice_table *table);

/* Whether some real rolls all land on totals that the table holds possible. */
bool dice_throws_agree(const struct dice_roll *roll, const struct dice_table *table);

/* These end the program on a fault. The first has the others, and every check that is slow. */
void dice_require_depths(struct dice_roll *roll, const struct dice_table *table, uint64_t seed);
void dice_require_throws(const struct dice_roll *roll, const struct dice_table *table, size_t count,
                         uint64_t seed);
void dice_require_figures(const struct dice_roll *roll, const struct dice_table *table,
                          struct random *random);
void dice_require_simulation(struct dice_roll *roll, const struct dice_table *table,
                             struct random *random);
/* The bound on rounding error, and the charge for settling a doubt. */
void dice_require_bounds(const struct dice_roll *roll, const struct dice_table *table,
                         uint64_t seed);
void dice_require_fields(struct random *random);
/* For totals that ascend. */
void dice_require_sample(const int64_t *totals, size_t count, const struct dice_table *table);

extern const struct control dice_control;

#endif
