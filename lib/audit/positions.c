#include "lib/audit/positions.h"

#include "lib/io/memory.h"

#include <stdlib.h>

#define MOST_KNOWN 150000
#define MOST_WORTHS 10000

struct key {
    uint32_t setting;
    uint32_t way;
    uint64_t code;
};

static struct hashmap cache_of(size_t value_size, size_t limit)
{
    return (struct hashmap){
        .key_size = sizeof(struct key), .value_size = value_size, .limit = limit};
}

void positions_init(struct positions *positions)
{
    positions->known = cache_of(sizeof(struct position), MOST_KNOWN);
    positions->worths = cache_of(sizeof(struct worth *), 0);
    positions->endings = cache_of(sizeof(enum model_ending), MOST_KNOWN);
    positions->draws = cache_of(sizeof(bool), MOST_KNOWN);
    mpq_init(positions->stake);
}

static void forget_worths(struct positions *positions)
{
    for (size_t i = 0; i < positions->worths.count; i++) {
        struct worth *worth = *(struct worth **)hashmap_value(&positions->worths, i);
        mpq_clears(worth->reach, worth->multiplier, NULL);
        free(worth);
    }
    hashmap_free(&positions->worths);
    hashmap_free(&positions->known);
}

void positions_clear(struct positions *positions)
{
    forget_worths(positions);
    hashmap_free(&positions->endings);
    hashmap_free(&positions->draws);
    mpq_clear(positions->stake);
}

static const struct worth *worth_of(struct positions *positions, const struct model_round *round,
                                    model_state state)
{
    const struct model *model = round->model;
    struct key key = {round->setting, .code = model->worth_key(round, state)};
    struct worth **found = hashmap_find(&positions->worths, &key);
    if (found)
        return *found;
    struct worth *worth = memory_zeroed(1, sizeof *worth);
    mpq_t weight;
    mpq_inits(worth->reach, worth->multiplier, weight, NULL);
    model->reach(round, worth->reach, state);
    model->multiplier(round, worth->multiplier, state);
    mpq_set_ui(weight, model->support(model, round->setting).weight, 1);
    mpq_mul(weight, weight, worth->reach);
    worth->weight = mpq_get_d(weight);
    worth->rough_multiplier = mpq_get_d(worth->multiplier);
    mpq_clear(weight);
    return *(struct worth **)hashmap_add(&positions->worths, &key) = worth;
}

/* `from` is NULL at the start. */
static struct position look_up(struct positions *positions, const struct model_round *round,
                               const struct position *from, unsigned action)
{
    const struct model *model = round->model;
    model_state state = from ? model->outcome(round, from->state, action, 0) : MODEL_START;
    unsigned steps = from ? from->steps + 1 : 0;
    struct key key = {round->setting, .code = model->steps_alike ? steps : state};
    struct position *known = hashmap_find(&positions->known, &key);
    if (!known) {
        known = hashmap_add(&positions->known, &key);
        if (!from || model->is_open(round, from->state, action)) {
            known->worth = worth_of(positions, round, state);
            known->has_choice = model->has_choice(round, state);
        }
    }
    return (struct position){state, known->worth, steps, known->has_choice};
}

struct position positions_start(struct positions *positions, const struct model_round *round)
{
    if (positions->worths.count > MOST_WORTHS)
        forget_worths(positions);
    if (model_stake_matters(round->model->money) && !mpq_equal(round->stake, positions->stake)) {
        mpq_set(positions->stake, round->stake);
        hashmap_free(&positions->known);
    }
    return look_up(positions, round, NULL, 0);
}

struct position positions_after(struct positions *positions, const struct model_round *round,
                                struct position from, unsigned action)
{
    return look_up(positions, round, &from, action);
}

enum model_ending positions_leave(struct positions *positions, const struct model_round *round,
                                  struct position at, enum model_exit way)
{
    struct key key = {round->setting, way, at.steps};
    enum model_ending *known = hashmap_find(&positions->endings, &key);
    if (!known) {
        known = hashmap_add(&positions->endings, &key);
        *known = round->model->leave(round, at.state, way);
    }
    return *known;
}

bool positions_can_draw(struct positions *positions, const struct model_round *round,
                        model_draw draw)
{
    const struct model *model = round->model;
    if (model->steps_alike) /* then draws are quick to judge, and too many to remember */
        return model->can_draw(model, round->setting, draw);
    struct key key = {round->setting, .code = draw};
    bool *known = hashmap_find(&positions->draws, &key);
    if (!known) {
        known = hashmap_add(&positions->draws, &key);
        *known = model->can_draw(model, round->setting, draw);
    }
    return *known;
}
