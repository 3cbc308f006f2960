/* A pool whose extra dice share a cap, or join in a keep. First comes the chance of each mix of kinds
 * of roll: first or extra, and exploding or not. Given the mix, each kind is a plain pool. They take
 * their values from the highest down, so that the number of dice still waiting is a rank. */
#include "engine/dice/spread.h"

#include <stdlib.h>

/* A kind is a set of these. Extra rolls that are just like first ones count as first. */
enum { EXPLODING = 1, EXTRA = 2, KINDS = 4 };

/* One face of one kind of roll. */
struct face {
    unsigned kind;
    int64_t score;
    double on; /* given this face or a lower one of its kind: the chances of this, and of a lower */
    double under;
    bool is_lowest;
};

struct grower {
    arithmetic *field;
    const struct dice_node *pool;
    unsigned extra;            /* EXTRA, or 0 if those count as first */
    size_t strides[KINDS + 1]; /* a mix is the sum of a stride for each roll; the last ends them */
    double *mixes;             /* the chance that the pool ends so */
    double *terms;             /* room for one binomial */
    double kind_chances[KINDS];
    struct face *faces; /* by ascending value */
    size_t face_count;
    struct dice_span scores;
};

static void set_strides(struct grower *grower)
{
    size_t dice = grower->pool->count;
    size_t rolls = (size_t)dice_most_rolls(grower->pool);
    size_t most[KINDS] = {dice, grower->extra ? dice : rolls};
    if (grower->extra) {
        most[EXTRA] = dice;
        most[EXTRA | EXPLODING] = grower->pool->die.exploding.count ? rolls - dice : 0;
    }
    grower->strides[0] = 1;
    for (unsigned kind = 0; kind < KINDS; kind++)
        grower->strides[kind + 1] = grower->strides[kind] * (most[kind] + 1);
}

static size_t rolls_of_kind(const struct grower *grower, size_t mix, unsigned kind)
{
    return mix % grower->strides[kind + 1] / grower->strides[kind];
}

static size_t rolls_in(const struct grower *grower, size_t mix)
{
    size_t rolls = 0;
    for (unsigned kind = 0; kind < KINDS; kind++)
        rolls += rolls_of_kind(grower, mix, kind);
    return rolls;
}

static void list_face(struct grower *grower, const struct one_roll *roll, int64_t value, bool *seen)
{
    arithmetic *field = grower->field;
    int64_t number = value + (roll->is_extra && roll->die->penetrates);
    if (!dice_span_holds(roll->die->faces, number) || !dice_engine_copies(roll, number))
        return;
    unsigned kind = (roll->is_extra ? EXTRA : 0) |
                    (dice_engine_explodes(roll->die, number, roll->is_extra) ? EXPLODING : 0);
    double own = dice_engine_face_chance(field, roll, number);
    double under = grower->kind_chances[kind];
    double within = grower->kind_chances[kind] = field_add(field, under, own);
    struct face face = {kind, dice_engine_score(roll->die, value),
                        dice_field_divide(field, own, within),
                        dice_field_divide(field, under, within), !seen[kind]};
    seen[kind] = true;
    span_include(&grower->scores, face.score);
    grower->faces[grower->face_count++] = face;
}

static void list_faces(struct grower *grower)
{
    const struct dice_die *die = &grower->pool->die;
    struct one_roll first = dice_engine_one_roll(grower->field, die, false);
    struct one_roll extra = dice_engine_one_roll(grower->field, die, true);
    bool seen[KINDS] = {0};
    grower->faces = dice_engine_allocate(2 * (size_t)(die->faces.high - die->faces.low + 1),
                                         sizeof(struct face));
    grower->scores = span_of_none();
    for (int64_t value = die->faces.low - 1; value <= die->faces.high; value++) {
        list_face(grower, &first, value, seen);
        if (grower->extra)
            list_face(grower, &extra, value, seen);
    }
}

/* Adds the chance of one more roll, of this kind, after a mix. */
static void add_roll(const struct grower *grower, size_t mix, double chance, unsigned kind)
{
    chance = field_times(grower->field, chance, grower->kind_chances[kind]);
    if (chance == 0)
        return;
    double *to = &grower->mixes[mix + grower->strides[kind]];
    *to = field_add(grower->field, *to, chance);
}

/* One more die, which may explode `extras` times. Its last roll is of either kind. */
static void add_die(const struct grower *grower, size_t extras)
{
    for (size_t from = grower->strides[KINDS]; from-- > 0;) {
        double chance = grower->mixes[from];
        grower->mixes[from] = 0;
        for (size_t rolls = 0, mix = from; chance != 0; rolls++) {
            unsigned kind = rolls ? grower->extra : 0;
            add_roll(grower, mix, chance, kind);
            if (rolls == extras) {
                add_roll(grower, mix, chance, kind | EXPLODING);
                break;
            }
            chance = field_times(grower->field, chance, grower->kind_chances[kind | EXPLODING]);
            mix += grower->strides[kind | EXPLODING];
        }
    }
}

/* Under the cap, a pool rolls again while it has had more explosions than extra dice. */
static void add_capped_extras(const struct grower *grower)
{
    for (size_t mix = 0; mix < grower->strides[KINDS]; mix++) {
        double chance = grower->mixes[mix];
        size_t extras = rolls_in(grower, mix) - grower->pool->count;
        if (chance == 0 || extras == grower->pool->cap ||
            extras == rolls_of_kind(grower, mix, EXPLODING) +
                          rolls_of_kind(grower, mix, EXTRA | EXPLODING))
            continue;
        add_roll(grower, mix, chance, grower->extra);
        add_roll(grower, mix, chance, grower->extra | EXPLODING);
        grower->mixes[mix] = 0;
    }
}

/* For pools of one size: the kept total so far, by the mix that still waits for its values. */
struct waiting {
    struct spread **rows; /* NULL where that cannot be */
    struct dice_span ranks;
    struct dice_span totals; /* above those of kept dice that all have the least score */
};

static int64_t kept_below(struct dice_span ranks, size_t rank)
{
    int64_t end = (int64_t)rank <= ranks.high ? (int64_t)rank : ranks.high + 1;
    return end > ranks.low ? end - ranks.low : 0;
}

static struct spread *row_at(struct waiting *waiting, size_t mix)
{
    if (!waiting->rows[mix]) {
        waiting->rows[mix] = dice_engine_allocate(1, sizeof(struct spread));
        *waiting->rows[mix] = dice_spread_new(waiting->totals, 1);
    }
    return waiting->rows[mix];
}

static void drop_row(struct waiting *waiting, size_t mix)
{
    dice_spread_free(waiting->rows[mix]);
    free(waiting->rows[mix]);
    waiting->rows[mix] = NULL;
}

static void give_face(const struct grower *grower, struct waiting *waiting, const struct face *face)
{
    arithmetic *field = grower->field;
    for (size_t from = 0; from < grower->strides[KINDS]; from++) {
        struct spread *row = waiting->rows[from];
        size_t alike = row ? rolls_of_kind(grower, from, face->kind) : 0;
        if (alike == 0)
            continue;
        size_t left = rolls_in(grower, from);
        dice_spread_lift(row);
        dice_field_binomial(field, grower->terms, alike + 1, alike, face->on, face->under);
        for (size_t taken = face->is_lowest ? alike : 1; taken <= alike; taken++) {
            int64_t kept =
                kept_below(waiting->ranks, left) - kept_below(waiting->ranks, left - taken);
            size_t shift = (size_t)(kept * (face->score - grower->scores.low));
            struct spread *to = row_at(waiting, from - taken * grower->strides[face->kind]);
            dice_field_add_scaled(field, to->chances + shift, row->chances, row->length - shift,
                                  grower->terms[taken]);
        }
        for (size_t i = 0; i < row->length; i++)
            row->chances[i] = field_times(field, row->chances[i], grower->terms[0]);
        if (face->is_lowest)
            drop_row(waiting, from);
    }
}

static void add_size(const struct grower *grower, struct spread *out, size_t dice)
{
    size_t mixes = grower->strides[KINDS];
    struct waiting waiting = {.rows = dice_engine_allocate(mixes, sizeof(struct spread *)),
                              .ranks = dice_kept_ranks(grower->pool, (unsigned)dice)};
    int64_t kept = kept_below(waiting.ranks, dice);
    waiting.totals.high = kept * (grower->scores.high - grower->scores.low);
    for (size_t mix = 0; mix < mixes; mix++)
        if (grower->mixes[mix] != 0 && rolls_in(grower, mix) == dice)
            row_at(&waiting, mix)->chances[0] = grower->mixes[mix];
    for (size_t i = grower->face_count; i-- > 0;)
        give_face(grower, &waiting, &grower->faces[i]);
    row_at(&waiting, 0)->low = kept * grower->scores.low;
    dice_spread_blend(grower->field, out, waiting.rows[0], 1);
    drop_row(&waiting, 0); /* each other row went at the lowest face of one of its kinds */
    free(waiting.rows);
}

struct spread dice_spread_of_growing(arithmetic *field, const struct dice_node *pool)
{
    size_t rolls = (size_t)dice_most_rolls(pool);
    struct grower grower = {
        .field = field, .pool = pool, .extra = dice_extras_differ(&pool->die) ? EXTRA : 0};
    set_strides(&grower);
    list_faces(&grower);
    grower.mixes = dice_engine_allocate(grower.strides[KINDS], sizeof(double));
    grower.terms = dice_engine_allocate(rolls + 1, sizeof(double));
    grower.mixes[0] = 1;
    for (unsigned i = 0; i < pool->count; i++)
        add_die(&grower, pool->cap ? 0 : pool->die.depth);
    if (pool->cap)
        add_capped_extras(&grower);
    struct spread out = dice_spread_new(dice_pool_range(pool), 1);
    for (size_t dice = pool->count; dice <= rolls; dice++)
        add_size(&grower, &out, dice);
    /* Each face takes a binomial term, and the mix has fewer roundings than one more would. A sum
     * of the faces' chances has one for each face, and one besides. */
    double terms = (double)grower.face_count + 1;
    out.roundings = field_binomial_roundings(terms, (double)rolls, terms);
    free(grower.mixes);
    free(grower.terms);
    free(grower.faces);
    return out;
}
