/* Off a board, a figure is for a number of steps, an outcome or a target, in one of the modes. */
#include "lib/check/multipliers.h"

#include "lib/io/hashmap.h"

#include <stdio.h>

struct model_round multiplier_round(const struct model *model, const struct multiplier *figure)
{
    return (struct model_round){model, figure->setting, model->money->default_stake, figure->target,
                                .target_place = figure->target_place};
}

static void find_worth(const struct model_round *round, struct multiplier *figure,
                       model_state state)
{
    round->model->reach(round, figure->own, state);
    figure->chance = state == MODEL_START ? 0 : mpq_get_d(figure->own);
    round->model->multiplier(round, figure->own, state);
}

static bool find_steps(const struct model_round *round, struct multiplier *figure)
{
    const struct model *model = round->model;
    model_state state = MODEL_START;
    for (unsigned step = 0; step < figure->steps; step++) {
        figure->is_closed = figure->is_closed || !model->is_open(round, state, 0);
        if ((state = model->outcome(round, state, 0, 0)) == MODEL_LOST)
            return false;
    }
    find_worth(round, figure, state);
    return true;
}

/* With no stake, it only tells whether there is such an outcome. */
static bool find_outcome(const struct model_round *round, struct multiplier *figure)
{
    const struct model *model = round->model;
    model_state state;
    if (model_takes_target(model, round->setting)) {
        if (!round->target || (state = model->outcome(round, MODEL_START, 0, 0)) == MODEL_LOST)
            return false;
    } else {
        char number[sizeof "4294967295"];
        struct problem unused;
        model_draw draw;
        snprintf(number, sizeof number, "%u", figure->steps);
        if (!model->read_draw(round, &draw, number, &unused))
            return false;
        state = model->resolve(round, draw, MODEL_START, 0);
    }
    if (state != MODEL_LOST && round->stake) {
        find_worth(round, figure, state);
        figure->is_closed = !model->has_choice(round, MODEL_START);
    }
    return true;
}

static size_t count_plays(const struct model *model, unsigned setting)
{
    struct multiplier trial = {.setting = setting};
    struct model_round round = multiplier_round(model, &trial);
    uint64_t draws = model->support(model, setting).draws;
    if (model_takes_target(model, setting))
        return model->targets->count(&round);
    if (model->form == MODEL_STEPS)
        return draws - 1; /* one of them is to fall nowhere */
    size_t count = 0;
    round.stake = NULL;
    for (; trial.steps < draws; trial.steps++)
        count += find_outcome(&round, &trial);
    return count;
}

bool multipliers_find_mode(const struct model *model, struct multiplier *blank)
{
    struct model_round round = multiplier_round(model, blank);
    mpq_init(blank->own);
    bool is_offered = model->form == MODEL_ONE_DRAW ? find_outcome(&round, blank)
                                                    : find_steps(&round, blank) && blank->steps > 0;
    mpq_clear(blank->own);
    return is_offered;
}

void multipliers_find_modes(struct multipliers *multipliers)
{
    const struct model *model = multipliers->model;
    struct hashmap seen = {.key_size = 2 * sizeof(uint64_t)};
    for (size_t i = 0; i < multipliers->count; i++) {
        struct multiplier *figure = &multipliers->items[i];
        struct model_round round = multiplier_round(model, figure);
        bool is_draw = model->form == MODEL_ONE_DRAW;
        if (!(is_draw ? find_outcome(&round, figure) : find_steps(&round, figure)))
            continue;
        figure->stated = figure->own;
        if (is_draw || figure->steps > 0)
            hashmap_add_if_new(&seen,
                               (uint64_t[]){figure->setting, figure->steps + figure->target});
    }
    multipliers->covered = seen.count;
    hashmap_free(&seen);
    for (size_t i = 0; i < model->setting_count; i++)
        multipliers->offered += count_plays(model, model->settings[i]);
}
