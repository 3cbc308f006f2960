/* Every reachable state of a small board, on the reference and on the engine or the control. */
#ifndef FUZZ_MINES_SWEEP_H
#define FUZZ_MINES_SWEEP_H

#include "fuzz/driver/match.h"
#include "spec/mines/rules.h"

#define MINES_SWEEP_MAX_CELLS 20

/* A state is a set of revealed cells. The start and auto-banked states count. */
struct mines_sweep_facts {
    uint64_t layouts;
    uint64_t states;
    uint64_t safe_reveals;
    uint64_t auto_banks;
    double top_multiplier;
};

/* Both play on a match that is open, and stop early if it ends. */

/* Compares each state, a collect from it, and a hazard where the layout in play leaves one open. */
struct mines_sweep_facts mines_sweep_states(struct match *match, unsigned hazards,
                                            struct amount stake);
/* For each cell, wins on it alone until the carries add up to a whole coin. */
void mines_sweep_streaks(struct match *match, unsigned hazards, struct amount stake);

#endif
