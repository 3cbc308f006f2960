/* Layouts from seeds: see docs/seeds.md. */
#ifndef LIB_GAMES_MINES_MODEL_SEEDS_H
#define LIB_GAMES_MINES_MODEL_SEEDS_H

#include "lib/model/seeds.h"

/* For 2 to 64 cells, and fewer hazards. Bit c stands for cell c, counted from 0. */
uint64_t mines_seeded_layout(struct seed_stream *stream, unsigned cells, unsigned hazards);

#endif
