/* The chances of one die, with its rerolls, explosions, clamp and scoring. */
#include "engine/dice/spread.h"

#include <stdlib.h>

/* The roundings in one roll's chance, with its product into a chain of explosions. */
#define ROLL_ROUNDINGS 4

/* One roll: a face that `ro` rerolls can only come second. */
struct one_roll {
    int64_t faces;
    int64_t rerolled;
    double staying;
    double leaving;
};

static int64_t overlap(struct dice_span a, struct dice_span b)
{
    int64_t low = a.low > b.low ? a.low : b.low;
    int64_t high = a.high < b.high ? a.high : b.high;
    return high >= low ? high - low + 1 : 0;
}

static int64_t not_removed(const struct dice_die *die, struct dice_span span)
{
    int64_t count = span.high - span.low + 1;
    for (unsigned i = 0; i < die->removed.count; i++)
        count -= overlap(span, die->removed.spans[i]);
    return count;
}

static double out_of_pairs(arithmetic *field, const struct one_roll *roll, int64_t pairs)
{
    return dice_field_divide(field, dice_field_integer(field, pairs),
                             dice_field_integer(field, roll->faces * roll->faces));
}

static struct one_roll one_roll_of(arithmetic *field, const struct dice_die *die)
{
    struct one_roll roll = {.faces = not_removed(die, die->faces)};
    for (unsigned i = 0; i < die->again.count; i++)
        roll.rerolled += not_removed(die, die->again.spans[i]);
    roll.staying = out_of_pairs(field, &roll, roll.faces + roll.rerolled);
    roll.leaving = out_of_pairs(field, &roll, roll.rerolled);
    return roll;
}

struct top_chance dice_top_chance_of(arithmetic *field, const struct dice_die *die)
{
    struct one_roll roll = one_roll_of(field, die);
    int64_t pairs =
        roll.rerolled + (dice_faces_hold(&die->again, die->faces.high) ? 0 : roll.faces);
    return (struct top_chance){.top = out_of_pairs(field, &roll, pairs), .faces = roll.faces};
}

static int64_t score_of(const struct dice_die *die, int64_t value)
{
    value = value < die->clamp.low ? die->clamp.low : value;
    value = value > die->clamp.high ? die->clamp.high : value;
    return die->counts_successes ? dice_span_holds(die->success, value) : value;
}

/* A die that ends on `face` after so many explosions. */
struct ending {
    int64_t shown;
    int64_t score;
    double chance;
};

static int by_shown(const void *a, const void *b)
{
    int64_t left = ((const struct ending *)a)->shown;
    int64_t right = ((const struct ending *)b)->shown;
    return (left > right) - (left < right);
}

static size_t list_endings(arithmetic *field, struct ending *endings, const struct dice_die *die)
{
    struct one_roll roll = one_roll_of(field, die);
    int64_t top = die->faces.high;
    double reached = 1;
    size_t count = 0;
    for (int64_t explosions = 0; explosions <= die->depth; explosions++) {
        for (int64_t face = die->faces.low; face <= top; face++) {
            if (dice_faces_hold(&die->removed, face))
                continue;
            bool rerolled = dice_faces_hold(&die->again, face);
            double chance = field_times(field, reached, rerolled ? roll.leaving : roll.staying);
            if (face == top && explosions < die->depth) {
                reached = chance;
                continue;
            }
            int64_t shown = explosions * top + face;
            int64_t score = die->explosion == DICE_SEPARATE
                                ? explosions * score_of(die, top) + score_of(die, face)
                                : score_of(die, shown);
            endings[count++] = (struct ending){shown, score, chance};
        }
    }
    return count;
}

struct outcomes dice_engine_outcomes_of(arithmetic *field, const struct dice_die *die)
{
    size_t most = (size_t)(die->faces.high - die->faces.low + 1) * (die->depth + 1);
    struct ending *endings = dice_engine_allocate(most, sizeof *endings);
    size_t count = list_endings(field, endings, die);
    if (die->faces.low < 1) /* an exploded Fate die can end below one that did not explode */
        qsort(endings, count, sizeof *endings, by_shown);
    struct outcomes outcomes = {.scores = dice_engine_allocate(count, sizeof(int64_t)),
                                .chances = dice_engine_allocate(count, sizeof(double)),
                                .range = {endings[0].score, endings[0].score}};
    for (size_t i = 0; i < count; i++) {
        int64_t score = endings[i].score;
        if (i == 0 || score != endings[i - 1].score)
            outcomes.scores[outcomes.count++] = score;
        double *chance = &outcomes.chances[outcomes.count - 1];
        *chance = field_add(field, *chance, endings[i].chance);
        outcomes.range.low = score < outcomes.range.low ? score : outcomes.range.low;
        outcomes.range.high = score > outcomes.range.high ? score : outcomes.range.high;
    }
    outcomes.roundings =
        ROLL_ROUNDINGS * (die->depth + 1.0) + (dice_is_plain(die) ? 0 : (double)count);
    field->steps += (double)most;
    free(endings);
    return outcomes;
}

void dice_engine_outcomes_free(struct outcomes *outcomes)
{
    free(outcomes->scores);
    free(outcomes->chances);
}
