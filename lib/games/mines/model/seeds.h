/* Layouts from seeds: the three schemes of docs/audit.md. */
#ifndef LIB_GAMES_MINES_MODEL_SEEDS_H
#define LIB_GAMES_MINES_MODEL_SEEDS_H

#include "lib/model/seeds.h"

extern const struct seed_schemes mines_seed_schemes;

/* For 2 to 64 cells, and fewer hazards. Bit c stands for cell c, counted from 0. */
uint64_t mines_seeded_layout(const struct seed_stream *stream, unsigned scheme, unsigned cells,
                             unsigned hazards);

#endif
