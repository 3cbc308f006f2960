/* Putting a script to the build, and holding its answers to one set of rules or another. */
#include "lib/games/mines/compare/house/house.h"
#include "lib/games/money/causes/causes.h"
#include "lib/harness/duel.h"
#include "lib/io/memory.h"

#include <math.h>
#include <stdlib.h>

struct talk *talk_begin(struct talks *talks, const struct survey *survey)
{
    talks->items =
        memory_reserve(talks->items, &talks->capacity, talks->count + 1, sizeof *talks->items);
    struct talk *talk = &talks->items[talks->count++];
    *talk = (struct talk){.script = {.game = &mines_game, .rules = survey->session->rules}};
    return talk;
}

static void talk_free(struct talk *talk)
{
    for (size_t i = 0; talk->answers && i < talk->script.count; i++)
        observation_free(&talk->answers[i]);
    free(talk->answers);
    script_free(&talk->script);
}

bool talk_ask(struct talks *talks, const struct survey *survey)
{
    struct talk *talk = &talks->items[talks->count - 1];
    talk->answers = memory_zeroed(talk->script.count, sizeof *talk->answers);
    plan_episode(survey->plan);
    for (size_t i = 0; i < talk->script.count; i++) {
        const struct observation *answer = plan_ask(survey->plan, script_at(&talk->script, i));
        if (!answer) {
            talk_free(&talks->items[--talks->count]);
            return false;
        }
        observation_copy(&talk->answers[i], answer);
    }
    return true;
}

void talks_free(struct talks *talks)
{
    for (size_t i = 0; i < talks->count; i++)
        talk_free(&talks->items[i]);
    free(talks->items);
    *talks = (struct talks){0};
}

bool talk_accepted(const struct talk *talk, size_t step)
{
    return observed_integer(&talk->answers[step], MINES_FIELD_OK);
}

static bool change(mpq_ptr out, const struct observation *before, const struct observation *after)
{
    const struct value *from = &before->values[MINES_FIELD_BALANCE];
    const struct value *to = &after->values[MINES_FIELD_BALANCE];
    bool shown = from->count && to->count && !from->not_finite && !to->not_finite;
    if (shown)
        mpq_sub(out, to->items[0], from->items[0]);
    return shown;
}

bool talk_change(mpq_ptr out, const struct talk *talk, size_t step)
{
    return step > 0 && change(out, &talk->answers[step - 1], &talk->answers[step]);
}

static bool field_agrees(const struct divergence *latest, const struct observation *answer,
                         size_t field)
{
    return value_agrees(&mines_game.fields[field], &latest->exact.values[field],
                        &answer->values[field]);
}

static bool money_agrees(const struct divergence *latest, const struct talk *talk,
                         const struct mines_rules *rules)
{
    mpq_t exact;
    mpq_t seen;
    mpq_inits(exact, seen, NULL);
    bool shown = change(exact, &latest->before, &latest->exact) &&
                 talk_change(seen, talk, talk->script.count - 1);
    mpq_sub(seen, seen, exact);
    amount_to_mpq(exact, &rules->money.unit);
    bool agrees = shown && fabs(mpq_get_d(seen)) < MODEL_DUST * mpq_get_d(exact);
    mpq_clears(exact, seen, NULL);
    return agrees;
}

size_t talk_difference(const struct talk *talk, const struct mines_rules *rules, enum heed heed)
{
    struct duel duel = {0};
    const struct divergence *latest = &duel.latest;
    duel_open(&duel, &mines_game, mines_game.reference, rules);
    size_t step = 0;
    for (; step < talk->script.count; step++) {
        const struct observation *answer = &talk->answers[step];
        enum heed now = step + 1 == talk->script.count ? heed : HEED_PLAY;
        duel_step(&duel, script_at(&talk->script, step));
        if (!field_agrees(latest, answer, MINES_FIELD_OK) ||
            !field_agrees(latest, answer, MINES_FIELD_PHASE) ||
            (now == HEED_VALUE && !field_agrees(latest, answer, MINES_FIELD_VALUE)) ||
            (now == HEED_MONEY && !money_agrees(latest, talk, rules)))
            break;
    }
    duel_free(&duel);
    return step;
}

bool talk_fits(const struct talk *talk, const struct mines_rules *rules, enum heed heed)
{
    return talk_difference(talk, rules, heed) == talk->script.count;
}

size_t talks_fitting(const struct talks *talks, const struct survey *survey, json_object *patch,
                     enum heed heed)
{
    struct problem problem;
    const struct mines_rules *rules = survey->session->rules;
    void *patched = patch ? game_patch_rules(&mines_game, rules, patch, &problem) : NULL;
    size_t fitting = 0;
    for (size_t i = 0; (patched || !patch) && i < talks->count; i++)
        fitting += talk_fits(&talks->items[i], patched ? patched : rules, heed);
    if (patched)
        mines_game.rules_free(patched);
    return fitting;
}

/* The shortest play that the rules in force do not give, and if it can be, that the patch does. */
static const struct talk *choose_witness(size_t *length, const struct talks *talks,
                                         const struct survey *survey, json_object *patch,
                                         enum heed heed)
{
    const struct talk *witness = NULL;
    bool best_is_described = false;
    for (size_t i = 0; i < talks->count; i++) {
        struct talk part = talks->items[i];
        size_t step = talk_difference(&part, survey->session->rules, heed);
        if (step == part.script.count)
            continue;
        part.script.count = step + 1;
        bool described =
            talks_fitting(&(struct talks){.items = &part, .count = 1}, survey, patch, heed);
        if (witness && (described == best_is_described ? step + 1 >= *length : !described))
            continue;
        witness = &talks->items[i];
        *length = step + 1;
        best_is_described = described;
    }
    return witness;
}

bool survey_adopt(struct survey *survey, const struct talks *talks, struct diagnosis diagnosis,
                  json_object *patch, enum heed heed)
{
    size_t length = 0;
    const struct talk *witness = choose_witness(&length, talks, survey, patch, heed);
    const struct mines_rules *rules = NULL;
    if (witness) {
        struct script script = script_part(&witness->script, 0, length);
        script.rules = survey->session->rules;
        rules = plan_adopt(survey->plan, &(struct house_rule){diagnosis, patch, &script,
                                                              &witness->answers[length - 1]});
    }
    json_object_put(patch);
    if (!rules)
        return false;
    struct problem problem;
    mines_session_close(survey->session);
    survey->session = mines_session_open(rules, &problem);
    return true;
}

bool survey_adopt_if_fitting(struct survey *survey, const struct talks *talks,
                             struct diagnosis diagnosis, json_object *patch, enum heed heed)
{
    if (talks_fitting(talks, survey, patch, heed) == talks->count)
        return survey_adopt(survey, talks, diagnosis, patch, heed);
    json_object_put(patch);
    return false;
}
