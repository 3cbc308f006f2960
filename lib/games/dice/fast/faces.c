/* Keeping any dice, a face at a time from the end that drops fewer. Once the last kept die is
 * placed, the rest only need to lie further on, so they are counted all at once. */
#include "lib/games/dice/fast/fast.h"

#include <stdlib.h>

struct walk {
    size_t dice;
    size_t first; /* the first kept rank */
    size_t end;
    struct dice_table *rows; /* by dice placed, up to `end`, which is the result */
    mpz_t further;           /* the weight of the faces after this one */
    mpz_t ways;
    mpz_t closing;
    mpz_t power;
};

static size_t kept_among(const struct walk *walk, size_t placed)
{
    return placed > walk->first ? placed - walk->first : 0;
}

static void advance(struct walk *walk, size_t from, size_t to, size_t score, mpz_srcptr ways)
{
    const struct dice_table *row = &walk->rows[from];
    mpz_ptr target =
        walk->rows[to].counts + (kept_among(walk, to) - kept_among(walk, from)) * score;
    for (size_t i = 0; i < row->length; i++)
        if (mpz_sgn(&row->counts[i]) != 0)
            mpz_addmul(&target[i], &row->counts[i], ways);
}

/* The ways to close are those for the dice left to be on this face or further, less those that
 * leave a kept rank open. */
static void place_from(struct walk *walk, size_t placed, size_t score, mpz_srcptr weight)
{
    size_t left = walk->dice - placed;
    size_t open = walk->end - placed;
    mpz_set_ui(walk->ways, 1);
    mpz_set_ui(walk->closing, 1);
    for (size_t showing = 1; showing < open; showing++) {
        mpz_mul(walk->ways, walk->ways, weight);
        mpz_mul_ui(walk->ways, walk->ways, left - showing + 1);
        mpz_divexact_ui(walk->ways, walk->ways, showing);
        advance(walk, placed, placed + showing, score, walk->ways);
        mpz_mul(walk->closing, walk->closing, walk->further);
        mpz_add(walk->closing, walk->closing, walk->ways);
    }
    mpz_pow_ui(walk->power, walk->further, left - open + 1);
    mpz_mul(walk->closing, walk->closing, walk->power);
    mpz_add(walk->power, walk->further, weight);
    mpz_pow_ui(walk->power, walk->power, left);
    mpz_sub(walk->closing, walk->power, walk->closing);
    advance(walk, placed, walk->end, score, walk->closing);
}

struct dice_table dice_keep_by_faces(const struct dice_outcomes *outcomes,
                                     const struct dice_node *pool)
{
    bool descends = pool->drop_high < pool->drop_low;
    struct walk walk = {.dice = pool->count, .first = descends ? pool->drop_high : pool->drop_low};
    walk.end = walk.first + dice_kept(pool);
    walk.rows = dice_ref_allocate(walk.end + 1, sizeof *walk.rows);
    for (size_t placed = 0; placed <= walk.end; placed++)
        walk.rows[placed] =
            dice_table_new(dice_axis_from_zero(kept_among(&walk, placed) * outcomes->most + 1));
    mpz_inits(walk.further, walk.ways, walk.closing, walk.power, NULL);
    mpz_set_ui(walk.rows[0].counts, 1);
    dice_ref_lowest(walk.further, outcomes->weights, outcomes->count);
    for (size_t step = 0; step < outcomes->count; step++) {
        size_t face = descends ? outcomes->count - 1 - step : step;
        mpz_sub(walk.further, walk.further, &outcomes->weights[face]);
        for (size_t placed = walk.end; placed-- > 0;)
            place_from(&walk, placed, outcomes->scores[face], &outcomes->weights[face]);
    }
    struct dice_table table = walk.rows[walk.end];
    for (size_t placed = 0; placed < walk.end; placed++)
        dice_table_free(&walk.rows[placed]);
    free(walk.rows);
    mpz_clears(walk.further, walk.ways, walk.closing, walk.power, NULL);
    return table;
}
