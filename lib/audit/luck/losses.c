#include "lib/audit/luck/losses.h"

#include "lib/io/memory.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Amounts are sorted by half octaves, from 2^-48 up. */
#define SIZES 256
#define LEAST_OCTAVE (-48)
#define DEPTHS 64 /* the last takes all that are deeper */

struct loss_axes {
    struct tallies stakes[SIZES];
    struct tallies prizes[SIZES];
    struct tallies multipliers[SIZES];
    struct tallies actions[MODEL_MAX_ACTIONS];
    struct tallies unverified;
    struct tallies overall;
};

struct loss_depths {
    struct tallies depths[DEPTHS];
    double multipliers[DEPTHS]; /* the least that was played for; 0 for none */
};

/* The places of an axis that a case takes in. SIZE_MAX is no end. */
struct span {
    size_t first;
    size_t last;
};

struct axis {
    const struct tallies *places;
    size_t count;
    bool is_ordered; /* so that "or more" means something */
    bool is_ranked;  /* so that early places get larger shares */
    double share;
};

void losses_init(struct losses *losses)
{
    *losses = (struct losses){.axes = memory_zeroed(1, sizeof *losses->axes)};
}

void losses_clear(struct losses *losses)
{
    for (size_t setting = 0; setting < losses->setting_room; setting++)
        free(losses->by_setting[setting]);
    free(losses->by_setting);
    free(losses->axes);
}

/* A double's exponent and first bit. */
static size_t size_of(double amount)
{
    int64_t bits;
    memcpy(&bits, &amount, sizeof bits);
    int64_t size = (bits >> (DBL_MANT_DIG - 2)) - INT64_C(2) * (DBL_MAX_EXP - 1 + LEAST_OCTAVE);
    return size < 0 ? 0 : size >= SIZES ? SIZES - 1 : (size_t)size;
}

static double least_of_size(size_t size)
{
    return ldexp(size % 2 ? 1.5 : 1, (int)(size / 2) + LEAST_OCTAVE);
}

static struct loss_depths *depths_of(struct losses *losses, unsigned setting)
{
    losses->by_setting = memory_extend(losses->by_setting, &losses->setting_room,
                                       (size_t)setting + 1, sizeof(struct loss_depths *));
    if (!losses->by_setting[setting])
        losses->by_setting[setting] = memory_zeroed(1, sizeof(struct loss_depths));
    return losses->by_setting[setting];
}

void losses_take(struct losses *losses, const struct luck_round *round, struct tally whole,
                 unsigned band)
{
    struct loss_axes *axes = losses->axes;
    struct loss_depths *setting = depths_of(losses, round->round->setting);
    tally_add(&axes->stakes[size_of(round->stake)].bands[band], whole);
    bool has_prizes = round->round->model->form == MODEL_ONE_DRAW;
    tally_add(&axes->overall.bands[tally_band(round->outright.expected_hits)], round->outright);
    if (round->has_blank_seeds)
        tally_add(&axes->unverified.bands[band], whole);
    losses->has_seeds |= !round->has_blank_seeds;
    for (const struct luck_trial *trial = round->trials; trial < round->trials + round->count;
         trial++) {
        struct tally tally = trial->tally;
        unsigned own = tally_band(tally.expected_hits);
        unsigned depth = trial->depth < DEPTHS ? trial->depth : DEPTHS - 1;
        if (!has_prizes)
            tally_add(&axes->overall.bands[own], tally);
        tally_add(&setting->depths[depth].bands[own], tally);
        tally_add(&axes->prizes[size_of(round->stake * trial->multiplier)].bands[own], tally);
        tally_add(&axes->multipliers[size_of(trial->multiplier)].bands[own], tally);
        tally_add(&axes->actions[trial->action].bands[own], tally);
        if (setting->multipliers[depth] == 0 || trial->multiplier < setting->multipliers[depth])
            setting->multipliers[depth] = trial->multiplier;
    }
}

static bool is_empty(const struct tallies *tallies)
{
    struct tally total = tally_total(tallies->bands, TALLY_BANDS);
    return total.hits + total.misses == 0;
}

/* Weighs each place alone, with all below it, and with all above it. Returns the `where` to write
 * if one of these is the strongest so far. */
static struct text *weigh_axis(struct luck_result *result, struct span *strongest, struct axis axis)
{
    enum { ALONE, AND_BELOW, AND_ABOVE, WAYS };
    size_t ways = axis.is_ordered ? WAYS : 1;
    struct text *where = NULL;
    for (size_t way = 0; way < ways; way++) {
        struct tallies sum = {0};
        for (size_t i = 0; i < axis.count; i++) {
            size_t place = way == AND_ABOVE ? axis.count - 1 - i : i;
            if (is_empty(&axis.places[place]))
                continue;
            if (way == ALONE)
                sum = (struct tallies){0};
            tallies_add(&sum, &axis.places[place]);
            double share =
                axis.is_ranked ? evidence_share((double)place + 1) : -log((double)axis.count);
            if (!luck_weigh(result, axis.share + share - log((double)ways), sum.bands, TALLY_BANDS))
                continue;
            where = &result->where;
            *strongest =
                (struct span){way == AND_BELOW ? 0 : place, way == AND_ABOVE ? SIZE_MAX : place};
        }
    }
    return where;
}

static void weigh_sizes(struct luck_result *result, const struct tallies *sizes, const char *lead)
{
    struct span span;
    struct text *where = weigh_axis(result, &span, (struct axis){sizes, SIZES, .is_ordered = true});
    if (!where)
        return;
    if (span.last >= SIZES - 1)
        text_format(where, "%s of %g or more", lead, least_of_size(span.first));
    else if (span.first == 0)
        text_format(where, "%s under %g", lead, least_of_size(span.last + 1));
    else
        text_format(where, "%s from %g to under %g", lead, least_of_size(span.first),
                    least_of_size(span.last + 1));
}

static void add_depths(struct text *where, const struct model *model, struct span span)
{
    const char *step = model->words->step.one;
    if (span.last >= DEPTHS - 1)
        text_format(where, "from %s %zu on", step, span.first + 1);
    else
        text_format(where, "%s %s %zu", span.first < span.last ? "up to" : "at", step,
                    span.last + 1);
}

static void weigh_setting(struct luck_result *result, const struct model *model, unsigned setting,
                          const struct loss_depths *depths, double share)
{
    struct span span;
    struct text *where =
        weigh_axis(result, &span, (struct axis){depths->depths, DEPTHS, true, true, share});
    if (!where)
        return;
    text_add(where, "with ");
    model_say_setting(where, model, setting);
    text_add(where, ", ");
    if (model->form != MODEL_ONE_DRAW)
        add_depths(where, model, span);
    else if (span.last == SIZE_MAX)
        text_format(where, "for prizes of %gx or more", depths->multipliers[span.first]);
    else
        text_format(where, "for %s %gx", span.first < span.last ? "prizes up to" : "the prize of",
                    depths->multipliers[span.last]);
}

static void weigh_settings(struct luck_result *result, const struct model *model,
                           const struct tallies *settings, size_t count)
{
    struct span span;
    struct text *where =
        weigh_axis(result, &span, (struct axis){settings, count, !model->setting_names, true, 0});
    if (!where)
        return;
    text_add(where, "with ");
    model_say_setting(where, model, (unsigned)(span.last == SIZE_MAX ? span.first : span.last));
    text_add(where, span.last == SIZE_MAX ? " or more" : span.first < span.last ? " or fewer" : "");
}

/* Half of the test of depth is for all settings together, and half for each apart. */
static void judge_depths(const struct losses *losses, const struct model *model,
                         struct luck_result results[LUCK_TESTS])
{
    struct tallies *settings = memory_zeroed(losses->setting_room + 1, sizeof *settings);
    struct tallies depths[DEPTHS] = {0};
    for (unsigned setting = 0; setting < losses->setting_room; setting++) {
        const struct loss_depths *own = losses->by_setting[setting];
        for (size_t depth = 0; own && depth < DEPTHS; depth++) {
            tallies_add(&depths[depth], &own->depths[depth]);
            tallies_add(&settings[setting], &own->depths[depth]);
        }
        if (own)
            weigh_setting(&results[LUCK_DEPTH], model, setting, own,
                          evidence_share(setting + 1) - M_LN2);
    }
    struct span span;
    if (model->form != MODEL_ONE_DRAW &&
        weigh_axis(&results[LUCK_DEPTH], &span, (struct axis){depths, DEPTHS, true, true, -M_LN2}))
        add_depths(&results[LUCK_DEPTH].where, model, span);
    weigh_settings(&results[LUCK_SETTING], model, settings, losses->setting_room);
    free(settings);
}

struct tallies losses_overall(const struct losses *losses)
{
    return losses->axes->overall;
}

void losses_judge(const struct losses *losses, const struct model *model,
                  struct luck_result results[LUCK_TESTS])
{
    const struct loss_axes *axes = losses->axes;
    struct tallies overall = losses_overall(losses);
    if (luck_weigh(&results[LUCK_OVERALL], 0, overall.bands, TALLY_BANDS))
        text_add(&results[LUCK_OVERALL].where, "in all");
    weigh_sizes(&results[LUCK_STAKE], axes->stakes, "at stakes");
    weigh_sizes(&results[LUCK_PRIZE], axes->prizes, "for wins");
    weigh_sizes(&results[LUCK_MULTIPLIER], axes->multipliers, "for multipliers");
    judge_depths(losses, model, results);
    struct span span;
    if (model->form == MODEL_BOARD &&
        weigh_axis(&results[LUCK_ACTION], &span,
                   (struct axis){axes->actions, .count = MODEL_MAX_ACTIONS}))
        text_format(&results[LUCK_ACTION].where, "at %s %zu", model->words->action.one,
                    span.first + model->actions.first_label);
    if (losses->has_seeds &&
        luck_weigh(&results[LUCK_UNVERIFIED], 0, axes->unverified.bands, TALLY_BANDS))
        text_add(&results[LUCK_UNVERIFIED].where, "in rounds with blank seeds");
}
