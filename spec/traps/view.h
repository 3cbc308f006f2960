/* What a floor shows after a command. */
#ifndef SPEC_TRAPS_VIEW_H
#define SPEC_TRAPS_VIEW_H

#include "spec/traps/command.h"

struct traps_enemy_view {
    struct traps_cell at;
    int hp;
    int chain;
    int total; /* of the latest turn's traps */
    int turns_left[TRAPS_STATUSES];
};

struct traps_view {
    int phase;
    int turn;
    struct traps_cell at;
    int facing;
    int hp;
    int combo;
    int best;
    int goal_open;
    int enemy_count;
    struct traps_enemy_view enemies[TRAPS_MAX_ENEMIES];
    int trap_count;
    int trap_states[TRAPS_MAX_TRAPS];
};

#endif
