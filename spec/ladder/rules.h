/* The rules of one ladder game, as plain data. spec/ladder.md gives the meaning of each field. */
#ifndef SPEC_LADDER_RULES_H
#define SPEC_LADDER_RULES_H

#include "spec/money/rules.h"

#define LADDER_MAX_NAME 256
#define LADDER_MAX_MODES 256
#define LADDER_MAX_STEPS 128

/* Where the chances come from: a list, a fresh row of cells at each step, or one walk along them. */
enum ladder_board { LADDER_PLAIN, LADDER_ROWS, LADDER_PATH };

/* It holds no pointer, so the prover sees at once that no GMP call changes it. Step k is at k - 1. */
struct ladder_mode {
    char name[LADDER_MAX_NAME];
    unsigned steps; /* from 1 */
    bool has_pays;
    struct amount rtp; /* these two are above 0; 1 where the file leaves them out */
    struct amount step_rtp;
    struct amount safe[LADDER_MAX_STEPS]; /* above 0, and at most 1 */
    struct amount pays[LADDER_MAX_STEPS]; /* above 0 when has_pays is set */

    /* For seeds. `safe` already holds the chances that follow from them. */
    enum ladder_board board;
    unsigned cells;
    unsigned hazards;
};

struct ladder_rules {
    char name[LADDER_MAX_NAME];
    struct money_rules money;
    size_t mode_count; /* from 1 */
    struct ladder_mode *modes;
};

#endif
