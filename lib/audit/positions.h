/* The model's answers, remembered in bounded memory: a long log asks the same questions again and
 * again. */
#ifndef LIB_AUDIT_POSITIONS_H
#define LIB_AUDIT_POSITIONS_H

#include "lib/audit/small.h"
#include "lib/io/hashmap.h"
#include "lib/model/model.h"

/* What a state is worth at any stake. It lasts until the next positions_start. */
struct worth {
    mpq_t reach;
    mpq_t multiplier;
    double chance; /* the reach, roughly */
    double rough_multiplier;
    struct small small_multiplier;
};

struct position {
    model_state state;
    const struct worth *worth; /* NULL when the action that leads here is not open */
    unsigned steps;
    uint32_t number; /* of what is known about it */
};

struct known_position {
    const struct worth *worth;
    /* Where steps are alike, the number of the position after it; 0 until one is met. */
    uint32_t next;
    bool was_asked;
    bool has_choice;
    bool takes_any_draw;                /* at a start, where steps are alike */
    uint8_t endings[MODEL_RESTART + 1]; /* by the way to leave: 0, or the ending plus 1 */
};

/* Outcomes of a single draw that pay alike, or that a log cannot tell apart. */
struct prize {
    double chance;
    double multiplier; /* the least among them */
};

struct pay_row {
    model_state state;
    const struct worth *worth;
};

/* The outcomes of a single draw that pay, the least first. It lasts as long as a worth. */
struct pay_table {
    struct pay_row *rows;
    size_t count;
    bool can_lose;
    double *scratch; /* one for each row */
};

struct positions {
    struct hashmap known;
    struct model_round last_round; /* whose start has this number; no model if the stake matters */
    uint32_t last_start;
    struct hashmap stakes; /* each with a number, under rules where the stake matters */
    uint32_t stake_number; /* of the round in hand */
    struct text stake_name;
    struct hashmap worths;
    struct hashmap pay_tables;
    struct hashmap endings;
    struct hashmap draws;
    struct prize prizes[MODEL_MAX_STEPS]; /* these are of the round in hand */
    const struct worth *path[MODEL_MAX_STEPS + 1];
};

void positions_init(struct positions *positions);
void positions_clear(struct positions *positions);

const struct pay_table *positions_pay_table(struct positions *positions,
                                            const struct model_round *round);

/* The long ways of the functions below. */
uint32_t positions_find_start(struct positions *positions, const struct model_round *round);
uint32_t positions_find_next(struct positions *positions, const struct model_round *round,
                             model_state from, unsigned action, model_state state, unsigned steps);
enum model_ending positions_find_ending(struct positions *positions,
                                        const struct model_round *round, model_state state,
                                        unsigned steps, enum model_exit way);
bool positions_find_draw(struct positions *positions, const struct model_round *round,
                         model_draw draw);

static inline struct known_position *positions_known(const struct positions *positions,
                                                     uint32_t number)
{
    return (struct known_position *)positions->known.values + number;
}

/* Each round begins with this. */
static inline struct position positions_start(struct positions *positions,
                                              const struct model_round *round)
{
    const struct model_round *last = &positions->last_round;
    uint32_t number = round->model == last->model && round->setting == last->setting &&
                              round->target == last->target
                          ? positions->last_start
                          : positions_find_start(positions, round);
    return (struct position){MODEL_START, positions_known(positions, number)->worth, 0, number};
}

/* Where an action that has not been taken leads, unless it loses. */
static inline struct position positions_after(struct positions *positions,
                                              const struct model_round *round, struct position from,
                                              unsigned action)
{
    model_state state = round->model->outcome(round, from.state, action, 0);
    uint32_t number = positions_known(positions, from.number)->next;
    if (number == 0) {
        number = positions_find_next(positions, round, from.state, action, state, from.steps + 1);
        if (round->model->steps_alike)
            positions_known(positions, from.number)->next = number;
    }
    return (struct position){state, positions_known(positions, number)->worth, from.steps + 1,
                             number};
}

static inline bool positions_has_choice(struct positions *positions,
                                        const struct model_round *round, struct position at)
{
    struct known_position *known = positions_known(positions, at.number);
    if (!known->was_asked) {
        known->has_choice = round->model->has_choice(round, at.state);
        known->was_asked = true;
    }
    return known->has_choice;
}

static inline enum model_ending positions_leave(struct positions *positions,
                                                const struct model_round *round, struct position at,
                                                enum model_exit way)
{
    uint8_t *ending = &positions_known(positions, at.number)->endings[way];
    if (*ending == 0)
        *ending = (uint8_t)(positions_find_ending(positions, round, at.state, at.steps, way) + 1);
    return (enum model_ending)(*ending - 1);
}

/* `is_well_formed` says that the draw lies on the board, and has the size that its setting asks for.
 * Where steps are alike, one such draw is as good as another. */
static inline bool positions_can_draw(struct positions *positions, const struct model_round *round,
                                      struct position start, model_draw draw, bool is_well_formed)
{
    struct known_position *known = positions_known(positions, start.number);
    if (is_well_formed && known->takes_any_draw)
        return true;
    bool can_draw = positions_find_draw(positions, round, draw);
    known->takes_any_draw |= can_draw && is_well_formed && round->model->steps_alike;
    return can_draw;
}

#endif
