/* Mines as a round model. A setting is a hazard count, an action is a cell, and states and draws
 * are masks: of the cells revealed, and of the layout. */
#ifndef LIB_GAMES_MINES_MODEL_MODEL_H
#define LIB_GAMES_MINES_MODEL_MODEL_H

#include "lib/games/mines/mines.h"
#include "lib/model/model.h"

/* The table must outlive it. */
struct model *mines_model_open(const struct mines_session *session);
void mines_model_close(struct model *model);
/* With a session of its own. */
struct model *mines_model_of(const void *rules, struct problem *problem);

/* For this folder. A model's `game` is one of these. */
struct mines_model {
    struct model model;
    const struct mines_session *session;
    struct mines_session *own_session; /* or NULL */
    struct mines_rules *own_rules;     /* or NULL */
    unsigned settings[MINES_MAX_CELLS];
    struct sha256 hash;
    uint64_t *consistent;              /* room for the layouts left in one state */
    struct mines_engine_rules *engine; /* loaded when the sampler first needs it */
};

extern const struct model_words mines_model_words;
extern const struct model_log_words mines_model_log_words;
extern const struct model_sampler mines_model_sampler;

static inline const struct mines_ref *mines_model_ref(const struct model *model)
{
    return &((const struct mines_model *)model->game)->session->ref;
}

#endif
