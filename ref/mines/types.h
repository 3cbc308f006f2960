/* The reference's data. Read it freely; change it only through the functions. */
#ifndef REF_MINES_TYPES_H
#define REF_MINES_TYPES_H

#include "ref/money/types.h"
#include "spec/mines/rules.h"

/* A row of Pascal's triangle. */
struct mines_ref_row {
    uint64_t choose[MINES_MAX_CELLS + 1];
};

/* One set of rules, ready to play. Fields mean what they do in `struct mines_rules`. */
struct mines_ref {
    unsigned cells;
    bool hazards_offered[MINES_MAX_CELLS + 1];
    unsigned default_hazards; /* the lowest on offer */

    bool uniform;
    /* Those with k hazards are layouts[first[k]] up to, but without, layouts[first[k + 1]]. */
    struct mines_layout *layouts;
    size_t first[MINES_MAX_CELLS + 2];
    struct mines_ref_row binomials[MINES_MAX_CELLS + 1]; /* uniform only */

    mpq_t rtp;
    /* NULL without a pay table. It stays in 64-bit words, which play never writes. */
    struct amount *pays;
    uint8_t paid_picks[MINES_MAX_CELLS + 1];
    uint8_t max_picks[MINES_MAX_CELLS + 1];

    struct money_ref money;

    enum mines_opening opening_value;
    enum mines_unplayed collect_unplayed;
    bool reload_resumes;
    bool waits_for_collect;
    bool second_start_forfeits;
};

enum mines_ref_status {
    MINES_REF_OK,
    MINES_REF_EMPTY_SUPPORT,    /* an offered hazard count has no layout */
    MINES_REF_TOO_MANY_LAYOUTS, /* more than MINES_MAX_LAYOUTS */
    MINES_REF_NO_MEMORY
};

/* How loading went, and at which hazard count it failed. */
struct mines_ref_outcome {
    enum mines_ref_status status;
    unsigned hazards;
};

/* A mask in two halves. Play then writes no 64-bit word, so the prover sees at once that it leaves
 * the layouts as they are. */
struct mines_ref_mask {
    uint32_t low;
    uint32_t high;
};

/* A wallet and its round. Copy it with mines_ref_game_copy, never with `=`. */
struct mines_ref_game {
    struct money_wallet wallet;

    /* The controls, which are also the settings of an active round. */
    unsigned hazards;
    mpq_t stake;

    bool active;
    mpq_t value;                    /* 0 when idle; a player sees mines_ref_shown_value */
    struct mines_ref_mask layout;   /* read with mines_ref_layout */
    struct mines_ref_mask revealed; /* read with mines_ref_revealed */

    /* The value at which the last round ended, before any rounding, minimum or clamp. It is 0 after
     * a hazard, a reload, a reset or a collect before any pick, and while a round is active. */
    mpq_t banked;
};

#ifdef __FRAMAC__
#include "spec/mines/play.acsl"
#endif

#endif
