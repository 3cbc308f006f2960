/* What to play so that a case comes up, on a server that makes its own draws. Plain data. */
#ifndef LIB_PROBE_RECIPE_H
#define LIB_PROBE_RECIPE_H

#include "lib/model/model.h"

/* What a round does beyond legal play. */
enum twist {
    TWIST_NONE,
    TWIST_OFF_BOARD,
    TWIST_FRACTION,
    TWIST_REPEAT,
    TWIST_CLOSED,
    TWIST_LATE_STEP,
    TWIST_LATE_COLLECT,
    TWIST_EARLY_COLLECT,
    TWIST_TWO_STEPS,
    TWIST_TWO_COLLECTS,
    TWIST_STAKE, /* from here on, the start is what is twisted */
    TWIST_OVERDRAFT,
    TWIST_SETTING,
    TWIST_TARGET,
    TWIST_SECOND_START,
    TWIST_TWO_STARTS,
    TWIST_OVERRUN,
    TWIST_RUN, /* no one round, but many */
    TWIST_COUNT
};
extern const char *const twist_names[TWIST_COUNT + 1];

#define RECIPE_LONGEST_VALUE 100

struct recipe {
    enum twist twist;
    unsigned setting;
    struct amount stake;
    unsigned depth;
    struct labels picks; /* on a board, every cell, in the order of play */
    model_target target;
    uint64_t target_place;
    model_state outcome; /* of one draw: the one that is wanted, or 0 for any */
    bool wants_loss;
    char value[RECIPE_LONGEST_VALUE + 1]; /* that the twist sends */
    uint64_t rounds;                      /* of TWIST_RUN */
};

json_object *recipe_to_json(const struct recipe *recipe, const struct model *model);
bool recipe_read(struct recipe *recipe, json_object *root, const struct model *model,
                 struct problem *problem);
/* One sentence. */
void text_add_recipe(struct text *text, const struct recipe *recipe, const struct model *model);
/* What a twist sends, as a noun: "a cell off the board". */
const char *twist_words(enum twist twist);
bool twist_suits(enum twist twist, const struct model *model);

#endif
