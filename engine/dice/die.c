/* The chances of one die, with its rerolls, explosions, clamp and scoring. */
#include "engine/dice/spread.h"

#include <stdlib.h>

static int64_t overlap(struct dice_span a, struct dice_span b)
{
    int64_t low = a.low > b.low ? a.low : b.low;
    int64_t high = a.high < b.high ? a.high : b.high;
    return high >= low ? high - low + 1 : 0;
}

/* How many of the die's sides are in the span, and can come up on this roll. */
static int64_t sides_within(const struct one_roll *roll, struct dice_span span)
{
    const struct dice_die *die = roll->die;
    int64_t count = die->listed_count ? 0 : span.high - span.low + 1;
    for (unsigned i = 0; i < die->listed_count; i++)
        count += dice_span_holds(span, die->listed[i]) &&
                 (roll->is_plain || !dice_faces_hold(&die->removed, die->listed[i]));
    for (unsigned i = 0; !die->listed_count && !roll->is_plain && i < die->removed.count; i++)
        count -= overlap(span, die->removed.spans[i]);
    return count;
}

/* And how many of those `ro` rerolls. */
static int64_t rerolled_within(const struct one_roll *roll, struct dice_span span)
{
    int64_t count = 0;
    for (unsigned i = 0; !roll->is_plain && i < roll->die->again.count; i++) {
        struct dice_span part = roll->die->again.spans[i];
        part.low = part.low > span.low ? part.low : span.low;
        part.high = part.high < span.high ? part.high : span.high;
        count += part.low <= part.high ? sides_within(roll, part) : 0;
    }
    return count;
}

static double out_of_pairs(arithmetic *field, const struct one_roll *roll, int64_t pairs)
{
    return dice_field_divide(field, dice_field_integer(field, pairs),
                             dice_field_integer(field, roll->faces * roll->faces));
}

struct one_roll dice_engine_one_roll(arithmetic *field, const struct dice_die *die, bool is_extra)
{
    struct one_roll roll = {
        .die = die, .is_extra = is_extra, .is_plain = is_extra && die->has_plain_extras};
    roll.faces = sides_within(&roll, die->faces);
    int64_t rerolled = rerolled_within(&roll, die->faces);
    roll.staying = out_of_pairs(field, &roll, roll.faces + rerolled);
    roll.leaving = out_of_pairs(field, &roll, rerolled);
    return roll;
}

int64_t dice_engine_copies(const struct one_roll *roll, int64_t face)
{
    return sides_within(roll, (struct dice_span){face, face});
}

double dice_engine_face_chance(arithmetic *field, const struct one_roll *roll, int64_t face)
{
    bool leaves = !roll->is_plain && dice_faces_hold(&roll->die->again, face);
    return field_times(field, leaves ? roll->leaving : roll->staying,
                       (double)dice_engine_copies(roll, face));
}

double dice_engine_exploding_chance(arithmetic *field, const struct dice_die *die, bool is_extra)
{
    struct one_roll roll = dice_engine_one_roll(field, die, is_extra);
    const struct dice_faces *sets[] = {&die->exploding, &die->exploding_once};
    int64_t pairs = 0;
    for (unsigned set = 0; set < (is_extra ? 1U : 2U); set++) {
        for (unsigned i = 0; i < sets[set]->count; i++) {
            int64_t sides = sides_within(&roll, sets[set]->spans[i]);
            pairs += sides * rerolled_within(&roll, die->faces) +
                     (sides - rerolled_within(&roll, sets[set]->spans[i])) * roll.faces;
        }
    }
    return out_of_pairs(field, &roll, pairs);
}

int64_t dice_engine_score(const struct dice_die *die, int64_t value)
{
    value = dice_engine_clamp(die, value);
    bool fails = die->fails_elsewhere ? !dice_faces_hold(&die->failure, value)
                                      : dice_faces_hold(&die->failure, value);
    if (fails)
        return die->penalty == DICE_NOTHING ? 0 : die->penalty == DICE_MINUS_ONE ? -1 : -value;
    if (die->parity != DICE_ANY_PARITY)
        return (value & 1) == (die->parity == DICE_ODD);
    return die->counts_successes ? dice_faces_hold(&die->success, value) : value;
}

enum part { STOPPING = 1, EXPLODING = 2, EITHER = 3 };

static bool is_in_part(const struct one_roll *roll, int64_t face, enum part part)
{
    return dice_engine_copies(roll, face) > 0 &&
           part & (dice_engine_explodes(roll->die, face, roll->is_extra) ? EXPLODING : STOPPING);
}

static int64_t added_by(const struct one_roll *roll, int64_t face)
{
    face -= roll->is_extra && roll->die->penetrates;
    return roll->die->explosion == DICE_SEPARATE ? dice_engine_score(roll->die, face) : face;
}

/* What some of a roll's faces add to a die: their value or, with `!`, their score. With no such
 * face, the length is 0. */
static struct spread part_of(arithmetic *field, const struct one_roll *roll, enum part part)
{
    struct dice_span faces = roll->die->faces;
    struct dice_span range = span_of_none();
    for (int64_t face = faces.low; face <= faces.high; face++)
        if (is_in_part(roll, face, part))
            span_include(&range, added_by(roll, face));
    if (range.low > range.high)
        return (struct spread){0};
    struct spread spread = dice_spread_new(range, 1);
    /* A quotient, and then a product or a sum for each side that shares a total. */
    spread.roundings = (double)roll->faces;
    for (int64_t face = faces.low; face <= faces.high; face++)
        if (is_in_part(roll, face, part))
            dice_spread_add(field, &spread, added_by(roll, face),
                            dice_engine_face_chance(field, roll, face));
    return spread;
}

/* The chances of what a die's rolls add up to. An extra roll has a face that stops, since the reader
 * refuses a die that would never end. */
static struct spread chains_of(arithmetic *field, const struct dice_die *die)
{
    struct one_roll roll = dice_engine_one_roll(field, die, false);
    struct spread going = part_of(field, &roll, die->depth ? EXPLODING : EITHER);
    if (!die->depth)
        return going;
    struct spread all = part_of(field, &roll, STOPPING);
    struct spread extras[EITHER + 1];
    roll = dice_engine_one_roll(field, die, true);
    for (enum part part = STOPPING; part <= EITHER; part++)
        extras[part] = part_of(field, &roll, part);
    for (unsigned rolls = 1; going.length; rolls++) {
        bool is_last = rolls == die->depth || !extras[EXPLODING].length;
        struct spread ended = dice_spread_sum(field, &going, &extras[is_last ? EITHER : STOPPING]);
        struct spread longer =
            is_last ? (struct spread){0} : dice_spread_sum(field, &going, &extras[EXPLODING]);
        if (all.length)
            dice_spread_merge(field, &all, &ended);
        else
            all = ended;
        dice_spread_free(&going);
        going = longer;
    }
    for (enum part part = STOPPING; part <= EITHER; part++)
        dice_spread_free(&extras[part]);
    return all;
}

static int64_t score_of_chain(const struct dice_die *die, int64_t sum)
{
    if (die->explosion == DICE_SEPARATE)
        return sum;
    int64_t score = dice_engine_score(die, sum);
    return die->tally ? score * die->tally + dice_engine_explodes(die, sum, false) : score;
}

struct outcomes dice_engine_outcomes_of(arithmetic *field, const struct dice_die *die)
{
    struct spread chains = chains_of(field, die);
    struct outcomes outcomes = {.scores = dice_engine_allocate(chains.length, sizeof(int64_t)),
                                .chances = dice_engine_allocate(chains.length, sizeof(double)),
                                .range = span_of_none()};
    for (size_t i = 0; i < chains.length; i++) {
        if (chains.chances[i] == 0 && !field->failed)
            continue;
        int64_t score = score_of_chain(die, spread_total(&chains, i));
        if (outcomes.count == 0 || score != outcomes.scores[outcomes.count - 1])
            outcomes.scores[outcomes.count++] = score;
        double *chance = &outcomes.chances[outcomes.count - 1];
        *chance = field_add(field, *chance, chains.chances[i]);
        span_include(&outcomes.range, score);
    }
    outcomes.roundings = chains.roundings + (double)chains.length;
    dice_spread_free(&chains);
    return outcomes;
}

void dice_engine_outcomes_free(struct outcomes *outcomes)
{
    free(outcomes->scores);
    free(outcomes->chances);
}
