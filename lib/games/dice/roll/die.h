/* One die, with its rerolls, explosions, floor, ceiling and scoring. */
#ifndef LIB_GAMES_DICE_ROLL_DIE_H
#define LIB_GAMES_DICE_ROLL_DIE_H

#include "lib/games/dice/roll/table.h"
#include "spec/dice/roll.h"

/* What the die can show, from the lowest. Keeping goes by this order. */
struct dice_outcomes {
    size_t count;
    size_t *scores; /* what each adds to a total, less `least` */
    mpz_ptr weights;
    int64_t least;
    size_t most; /* of the scores */
};

struct dice_outcomes dice_outcomes_of(const struct dice_die *die);
void dice_outcomes_free(struct dice_outcomes *outcomes);
/* Its weights by score. */
struct dice_table dice_table_of_die(const struct dice_outcomes *outcomes);

/* The chance that one roll of the die, rerolls included, shows its highest face. */
void dice_chance_of_top(mpq_ptr out, const struct dice_die *die);

#endif
