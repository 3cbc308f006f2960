#include "lib/audit/luck/losses.h"

#include "lib/audit/luck/axis.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

#define DEPTHS 64 /* the last takes all that are deeper */

struct loss_axes {
    struct sizes stakes;
    struct sizes prizes;
    struct sizes multipliers;
    struct tallies actions[MODEL_MAX_ACTIONS];
    struct tallies unverified;
    struct tallies overall;
};

struct loss_depths {
    struct tallies depths[DEPTHS];
    double multipliers[DEPTHS]; /* the least that was played for; 0 for none */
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

static struct loss_depths *depths_of(struct losses *losses, unsigned setting)
{
    if (setting >= losses->setting_room)
        losses->by_setting = memory_extend(losses->by_setting, &losses->setting_room,
                                           (size_t)setting + 1, sizeof(struct loss_depths *));
    if (!losses->by_setting[setting])
        losses->by_setting[setting] = memory_zeroed(1, sizeof(struct loss_depths));
    return losses->by_setting[setting];
}

LUCK_HOT void losses_take(struct losses *losses, const struct luck_round *round)
{
    struct loss_axes *axes = losses->axes;
    struct loss_depths *setting = depths_of(losses, round->round->setting);
    unsigned band = round->trials[0].band;
    sizes_add(&axes->stakes, round->stake, band, &round->whole);
    bool has_prizes = round->round->model->form == MODEL_ONE_DRAW;
    if (has_prizes)
        tally_add(&axes->overall.bands[tally_band(round->outright.expected_hits)],
                  &round->outright);
    if (round->has_blank_seeds)
        tally_add(&axes->unverified.bands[band], &round->whole);
    losses->has_seeds |= !round->has_blank_seeds;
    for (const struct luck_trial *trial = round->trials; trial < round->trials + round->count;
         trial++) {
        const struct tally *tally = &trial->tally;
        unsigned own = trial->band;
        unsigned depth = trial->depth < DEPTHS ? trial->depth : DEPTHS - 1;
        if (!has_prizes)
            tally_add(&axes->overall.bands[own], tally);
        tally_add(&setting->depths[depth].bands[own], tally);
        sizes_add(&axes->prizes, round->stake * trial->multiplier, own, tally);
        sizes_add(&axes->multipliers, trial->multiplier, own, tally);
        tally_add(&axes->actions[trial->action].bands[own], tally);
        if (setting->multipliers[depth] == 0 || trial->multiplier < setting->multipliers[depth])
            setting->multipliers[depth] = trial->multiplier;
    }
}

static void add_depths(struct text *where, const struct model *model, struct axis_span span)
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
    struct axis_span span;
    struct text *where =
        axis_weigh(result, &span, (struct axis){depths->depths, DEPTHS, true, true, share});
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
    struct axis_span span;
    struct text *where =
        axis_weigh(result, &span, (struct axis){settings, count, !model->setting_names, true, 0});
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
    struct axis_span span;
    if (model->form != MODEL_ONE_DRAW &&
        axis_weigh(&results[LUCK_DEPTH], &span, (struct axis){depths, DEPTHS, true, true, -M_LN2}))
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
    sizes_weigh(&results[LUCK_STAKE], 0, &axes->stakes, "at stakes");
    sizes_weigh(&results[LUCK_PRIZE], 0, &axes->prizes, "for wins");
    sizes_weigh(&results[LUCK_MULTIPLIER], 0, &axes->multipliers, "for multipliers");
    judge_depths(losses, model, results);
    struct axis_span span;
    if (model->form == MODEL_BOARD &&
        axis_weigh(&results[LUCK_ACTION], &span,
                   (struct axis){axes->actions, .count = MODEL_MAX_ACTIONS}))
        text_format(&results[LUCK_ACTION].where, "at %s %zu", model->words->action.one,
                    span.first + model->actions.first_label);
    if (losses->has_seeds &&
        luck_weigh(&results[LUCK_UNVERIFIED], 0, axes->unverified.bands, TALLY_BANDS))
        text_add(&results[LUCK_UNVERIFIED].where, "in rounds with blank seeds");
}
