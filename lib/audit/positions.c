#include "lib/audit/positions.h"

#include "lib/io/memory.h"

#include <stdlib.h>

#define MOST_KNOWN 150000
#define MOST_WORTHS 10000
#define MOST_STAKES 10000

/* In whole words: the processor stalls on a word that it has just written in halves. */
struct key {
    uint64_t setting; /* and in its upper half the stake's number, or the way to leave */
    uint64_t code;
};

/* A log may have boards of several sizes. */
static uint64_t setting_of(const struct model_round *round, uint32_t detail)
{
    return (uint64_t)detail << 32 |
           (round->setting * (MODEL_MAX_ACTIONS + 1) + round->model->actions.count);
}

static struct hashmap cache_of(size_t value_size, size_t limit)
{
    return (struct hashmap){
        .key_size = sizeof(struct key), .value_size = value_size, .limit = limit};
}

void positions_init(struct positions *positions)
{
    positions->known = cache_of(sizeof(struct known_position), 0);
    positions->worths = cache_of(sizeof(struct worth *), 0);
    positions->pay_tables = cache_of(sizeof(struct pay_table), 0);
    positions->endings = cache_of(sizeof(enum model_ending), MOST_KNOWN);
    positions->draws = cache_of(sizeof(bool), MOST_KNOWN);
    positions->stakes = (struct hashmap){.value_size = sizeof positions->stake_number};
}

static void forget_positions(struct positions *positions)
{
    for (size_t i = 0; i < positions->worths.count; i++) {
        struct worth *worth = *(struct worth **)hashmap_value(&positions->worths, i);
        mpq_clears(worth->reach, worth->multiplier, NULL);
        free(worth);
    }
    for (size_t i = 0; i < positions->pay_tables.count; i++) {
        struct pay_table *table = hashmap_value(&positions->pay_tables, i);
        free(table->rows);
        free(table->scratch);
    }
    hashmap_free(&positions->pay_tables);
    hashmap_free(&positions->worths);
    hashmap_free(&positions->stakes);
    hashmap_free(&positions->known);
}

void positions_clear(struct positions *positions)
{
    forget_positions(positions);
    hashmap_free(&positions->endings);
    hashmap_free(&positions->draws);
    text_free(&positions->stake_name);
}

static const struct worth *worth_of(struct positions *positions, const struct model_round *round,
                                    model_state state)
{
    const struct model *model = round->model;
    struct key key = {setting_of(round, 0), model->worth_key(round, state)};
    struct worth **found = hashmap_find(&positions->worths, &key);
    if (found)
        return *found;
    struct worth *worth = memory_zeroed(1, sizeof *worth);
    mpq_inits(worth->reach, worth->multiplier, NULL);
    model->reach(round, worth->reach, state);
    model->multiplier(round, worth->multiplier, state);
    worth->chance = mpq_get_d(worth->reach);
    worth->rough_multiplier = mpq_get_d(worth->multiplier);
    worth->small_multiplier = small_of(worth->multiplier);
    return *(struct worth **)hashmap_add(&positions->worths, &key) = worth;
}

/* Positions hold each other's numbers, so they are forgotten together, and between rounds. */
static bool is_full(const struct positions *positions)
{
    return positions->worths.count + positions->pay_tables.count > MOST_WORTHS ||
           positions->stakes.count > MOST_STAKES || positions->known.count > MOST_KNOWN;
}

static uint32_t add_known(struct positions *positions, struct key key, const struct worth *worth)
{
    ((struct known_position *)hashmap_add(&positions->known, &key))->worth = worth;
    positions->last_round.model = NULL; /* so that the next start looks at the limits */
    return (uint32_t)positions->known.count - 1;
}

static bool find_known(const struct positions *positions, struct key key, uint32_t *number)
{
    const struct known_position *known = hashmap_find_sized(&positions->known, &key, sizeof key);
    if (known)
        *number = (uint32_t)(known - positions_known(positions, 0));
    return known != NULL;
}

static uint32_t number_stake(struct positions *positions, mpq_srcptr stake)
{
    text_clear(&positions->stake_name);
    text_add_fraction(&positions->stake_name, stake);
    uint32_t *number = hashmap_find(&positions->stakes, positions->stake_name.bytes);
    if (!number) {
        number = hashmap_add(&positions->stakes, positions->stake_name.bytes);
        *number = (uint32_t)positions->stakes.count;
    }
    return *number;
}

uint32_t positions_find_start(struct positions *positions, const struct model_round *round)
{
    if (is_full(positions))
        forget_positions(positions);
    bool stake_matters = model_stake_matters(round->model->money);
    if (stake_matters)
        positions->stake_number = number_stake(positions, round->stake);
    struct key key = {setting_of(round, positions->stake_number), round->target};
    if (!find_known(positions, key, &positions->last_start))
        return add_known(positions, key, worth_of(positions, round, MODEL_START));
    positions->last_round = stake_matters ? (struct model_round){0} : *round;
    return positions->last_start;
}

uint32_t positions_find_next(struct positions *positions, const struct model_round *round,
                             model_state from, unsigned action, model_state state, unsigned steps)
{
    const struct model *model = round->model;
    struct key key = {setting_of(round, positions->stake_number),
                      model->steps_alike ? steps : state};
    uint32_t number;
    if (find_known(positions, key, &number))
        return number;
    bool is_open = model->is_open(round, from, action);
    return add_known(positions, key, is_open ? worth_of(positions, round, state) : NULL);
}

enum model_ending positions_find_ending(struct positions *positions,
                                        const struct model_round *round, model_state state,
                                        unsigned steps, enum model_exit way)
{
    struct key key = {setting_of(round, way), steps};
    enum model_ending *known = hashmap_find_sized(&positions->endings, &key, sizeof key);
    if (!known) {
        known = hashmap_add(&positions->endings, &key);
        *known = round->model->leave(round, state, way);
    }
    return *known;
}

static int by_multiplier(const void *first, const void *second)
{
    return mpq_cmp(((const struct pay_row *)first)->worth->multiplier,
                   ((const struct pay_row *)second)->worth->multiplier);
}

const struct pay_table *positions_pay_table(struct positions *positions,
                                            const struct model_round *round)
{
    struct key key = {setting_of(round, 0), round->target};
    struct pay_table *table = hashmap_find(&positions->pay_tables, &key);
    if (table)
        return table;
    table = hashmap_add(&positions->pay_tables, &key);
    while (round->model->outcome(round, MODEL_START, 0, table->count) != MODEL_LOST)
        table->count++;
    table->rows = memory_zeroed(table->count + 1, sizeof *table->rows);
    table->scratch = memory_zeroed(table->count + 1, sizeof *table->scratch);
    mpq_t total;
    mpq_init(total);
    for (size_t i = 0; i < table->count; i++) {
        model_state state = round->model->outcome(round, MODEL_START, 0, i);
        table->rows[i] = (struct pay_row){state, worth_of(positions, round, state)};
        mpq_add(total, total, table->rows[i].worth->reach);
    }
    table->can_lose = mpq_cmp_ui(total, 1, 1) < 0;
    mpq_clear(total);
    qsort(table->rows, table->count, sizeof *table->rows, by_multiplier);
    return table;
}

bool positions_find_draw(struct positions *positions, const struct model_round *round,
                         model_draw draw)
{
    const struct model *model = round->model;
    if (model->steps_alike) /* then draws are quick to judge, and too many to remember */
        return model->can_draw(model, round->setting, draw);
    struct key key = {setting_of(round, 0), draw};
    bool *known = hashmap_find_sized(&positions->draws, &key, sizeof key);
    if (!known) {
        known = hashmap_add(&positions->draws, &key);
        *known = model->can_draw(model, round->setting, draw);
    }
    return *known;
}
