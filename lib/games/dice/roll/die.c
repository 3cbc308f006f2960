#include "lib/games/dice/roll/die.h"

#include <stdlib.h>

/* One roll, out of the faces left, or out of all pairs of them if any is rolled once more. */
struct one_roll {
    unsigned long faces;
    unsigned long rerolled;
    unsigned long ways;
};

static struct one_roll one_roll_of(const struct dice_die *die)
{
    struct one_roll roll = {0};
    for (int64_t face = die->faces.low; face <= die->faces.high; face++) {
        bool stays = !dice_faces_hold(&die->removed, face);
        roll.faces += stays;
        roll.rerolled += stays && dice_faces_hold(&die->again, face);
    }
    roll.ways = roll.rerolled ? roll.faces * roll.faces : roll.faces;
    return roll;
}

static unsigned long ways_to_show(const struct dice_die *die, struct one_roll roll, int64_t face)
{
    if (dice_faces_hold(&die->removed, face))
        return 0;
    if (roll.rerolled == 0)
        return 1;
    return roll.rerolled + (dice_faces_hold(&die->again, face) ? 0 : roll.faces);
}

void dice_chance_of_top(mpq_ptr out, const struct dice_die *die)
{
    struct one_roll roll = one_roll_of(die);
    mpq_set_ui(out, ways_to_show(die, roll, die->faces.high), roll.ways);
    mpq_canonicalize(out);
}

static int64_t worth(const struct dice_die *die, int64_t value)
{
    if (value < die->clamp.low)
        value = die->clamp.low;
    if (value > die->clamp.high)
        value = die->clamp.high;
    if (die->counts_successes)
        return dice_span_holds(die->success, value) ? 1 : 0;
    return value;
}

/* The weights of the sum of the die's rolls or, with `!`, of what they are each worth. A chain that
 * stops early counts once for each way that the rolls left over could have fallen. */
static struct dice_table roll_chains(const struct dice_die *die)
{
    bool separate = die->explosion == DICE_SEPARATE;
    int64_t top = separate ? worth(die, die->faces.high) : die->faces.high;
    struct dice_axis axis = {INT64_MAX, INT64_MIN, 1};
    for (int64_t face = die->faces.low; face <= die->faces.high; face++) {
        int64_t last = separate ? worth(die, face) : face;
        axis.low = last < axis.low ? last : axis.low;
        axis.high = last + die->depth * top > axis.high ? last + die->depth * top : axis.high;
    }
    struct dice_table table = dice_table_new(axis);
    struct one_roll roll = one_roll_of(die);
    mpz_t chain;
    mpz_init(chain);
    mpz_ui_pow_ui(chain, roll.ways, die->depth);
    for (unsigned explosions = 0; explosions <= die->depth; explosions++) {
        for (int64_t face = die->faces.low; face <= die->faces.high; face++)
            if (face < die->faces.high || explosions == die->depth)
                mpz_addmul_ui(
                    dice_table_at(&table, explosions * top + (separate ? worth(die, face) : face)),
                    chain, ways_to_show(die, roll, face));
        mpz_mul_ui(chain, chain, ways_to_show(die, roll, die->faces.high));
        mpz_fdiv_q_ui(chain, chain, roll.ways);
    }
    mpz_clear(chain);
    return table;
}

static int64_t score_at(const struct dice_die *die, const struct dice_table *chains, size_t index)
{
    int64_t total = dice_table_total(chains, index);
    return die->explosion == DICE_SEPARATE ? total : worth(die, total);
}

struct dice_outcomes dice_outcomes_of(const struct dice_die *die)
{
    struct dice_table chains = roll_chains(die);
    struct dice_outcomes outcomes = {.scores = dice_ref_allocate(chains.length, sizeof(size_t)),
                                     .weights = dice_ref_allocate(chains.length, sizeof(mpz_t)),
                                     .least = INT64_MAX};
    for (size_t i = 0; i < chains.length; i++)
        if (mpz_sgn(&chains.counts[i]) != 0 && score_at(die, &chains, i) < outcomes.least)
            outcomes.least = score_at(die, &chains, i);
    for (size_t i = 0; i < chains.length; i++) {
        if (mpz_sgn(&chains.counts[i]) == 0)
            continue;
        size_t score = (size_t)(score_at(die, &chains, i) - outcomes.least);
        if (outcomes.count == 0 || score != outcomes.scores[outcomes.count - 1]) {
            outcomes.scores[outcomes.count] = score;
            mpz_init(&outcomes.weights[outcomes.count++]);
        }
        mpz_ptr weight = &outcomes.weights[outcomes.count - 1];
        mpz_add(weight, weight, &chains.counts[i]);
        outcomes.most = score > outcomes.most ? score : outcomes.most;
    }
    dice_table_free(&chains);
    return outcomes;
}

void dice_outcomes_free(struct dice_outcomes *outcomes)
{
    free(outcomes->scores);
    dice_counts_free(outcomes->weights, outcomes->count);
}

struct dice_table dice_table_of_die(const struct dice_outcomes *outcomes)
{
    struct dice_table table = dice_table_new(dice_axis_from_zero(outcomes->most + 1));
    for (size_t i = 0; i < outcomes->count; i++) {
        mpz_ptr count = &table.counts[outcomes->scores[i]];
        mpz_add(count, count, &outcomes->weights[i]);
    }
    return table;
}
