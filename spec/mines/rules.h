/* The rules of one Mines game, as plain data. spec/rules-files.md gives the meaning of each field.
 *
 * Cells are indexed from 0 whatever their labels, and bit c of a mask stands for cell c. */
#ifndef SPEC_MINES_RULES_H
#define SPEC_MINES_RULES_H

#include "spec/money/rules.h"

#define MINES_MAX_CELLS 64
#define MINES_MAX_NAME 256
/* Over all hazard counts, listed or enumerated. */
#define MINES_MAX_LAYOUTS 200000
/* With the layout limit, this keeps every total weight below 2^58. */
#define MINES_MAX_WEIGHT UINT64_C(1000000000000)
/* The label sets that a distinct-primes support may have to try, over all hazard counts. */
#define MINES_MAX_CANDIDATES (UINT64_C(1) << 26)

enum mines_support { MINES_SUPPORT_DISTINCT_PRIMES, MINES_SUPPORT_LISTED, MINES_SUPPORT_UNIFORM };
enum mines_opening { MINES_OPENING_RTP, MINES_OPENING_STAKE, MINES_OPENING_ZERO };
enum mines_unplayed { MINES_UNPLAYED_REFUSE, MINES_UNPLAYED_REFUND, MINES_UNPLAYED_FORFEIT };

/* Where a pay table holds the multiplier after `picks` safe picks, from 1. */
#define MINES_PAY_AT(hazards, picks) ((hazards)*MINES_MAX_CELLS + (picks))
#define MINES_PAY_SLOTS 4096

struct mines_layout {
    uint64_t cells;
    uint64_t weight; /* 1 to MINES_MAX_WEIGHT */
};

struct mines_rules {
    char name[MINES_MAX_NAME];
    unsigned cells;                            /* 2 to MINES_MAX_CELLS */
    unsigned columns;                          /* display only; 0 when the file gives none */
    unsigned first_label;                      /* 0 or 1; always 1 under distinct-primes */
    bool hazards_offered[MINES_MAX_CELLS + 1]; /* true only from 1 to cells - 1 */

    enum mines_support support;
    unsigned prime_count; /* distinct-primes only */
    /* Listed only: in any order, none twice, and each of an offered size. */
    struct mines_layout *layouts;
    size_t layout_count;

    struct amount rtp; /* above 0; 1 with a pay table */
    /* NULL, or MINES_PAY_SLOTS amounts on a uniform board. Each offered hazard count then has from
     * 1 to cells - hazards paid picks, each with a multiplier above 0. Other slots are blank,
     * and other hazard counts have no paid picks. */
    struct amount *pays;
    uint8_t paid_picks[MINES_MAX_CELLS + 1];
    uint8_t max_picks[MINES_MAX_CELLS + 1]; /* by hazard count; 0 for no limit */

    struct money_rules money;

    /* The "round" key. Zero is the default of each. */
    enum mines_opening opening_value; /* never MINES_OPENING_RTP with a pay table */
    enum mines_unplayed collect_unplayed;
    bool reload_resumes;
    bool waits_for_collect;
    bool second_start_forfeits;
    bool trusts_layout;
};

#endif
