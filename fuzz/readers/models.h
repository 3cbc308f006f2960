/* A small game of each form, for the readers of logs and tables. */
#ifndef FUZZ_READERS_MODELS_H
#define FUZZ_READERS_MODELS_H

#include "lib/model/model.h"

enum {
    SAMPLE_PUBLISHED_BOARD,
    SAMPLE_UNIFORM_BOARD, /* 25 cells, and it can use seeds */
    SAMPLE_SMALL_BOARD,   /* a search of it is short */
    SAMPLE_DRAW,
    SAMPLE_LADDER,
    SAMPLE_MODELS
};

/* Opened once, as that costs more than any input. A reader changes no answer of its model. */
const struct model *sample_model(size_t which);

#endif
