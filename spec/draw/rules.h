/* The rules of one draw game, as plain data. spec/draw.md gives the meaning of each field. */
#ifndef SPEC_DRAW_RULES_H
#define SPEC_DRAW_RULES_H

#include "spec/money/rules.h"

#define DRAW_MAX_NAME 256
#define DRAW_MAX_MODES 256
#define DRAW_MAX_OUTCOMES 1024
/* A JSON number holds every roll, and every count of steps, exactly. */
#define DRAW_MAX_ROLLS 0x20000000000000

enum draw_kind { DRAW_BINOMIAL, DRAW_HYPERGEOMETRIC, DRAW_WEIGHTED, DRAW_RANGE, DRAW_TARGET };
/* The outcomes of a range or a target. */
enum { DRAW_LOSES, DRAW_WINS };

/* It holds no pointer, so the prover sees at once that no GMP call changes it. Fields that the kind
 * does not use are 0. */
struct draw_mode {
    char name[DRAW_MAX_NAME];
    enum draw_kind kind;
    unsigned outcomes; /* rows + 1, picks + 1, the number of weights, or 2 */

    struct amount right; /* binomial: above 0 and below 1 */
    unsigned balls;      /* hypergeometric: at least the picks, and below DRAW_MAX_OUTCOMES */
    unsigned drawn;      /* from 1 to balls */

    /* A range or a target. */
    uint64_t rolls;
    struct amount step;
    struct amount rtp;
    uint64_t least;  /* a range's winning rolls, from 1; or a target in steps, worth more than 1 */
    uint64_t most;   /* at most the rolls for a range, and DRAW_MAX_ROLLS for a target */
    uint64_t out_of; /* range: above 0 */
    bool ends_only;  /* range: "middle": false */
    struct amount win_share; /* target: above 0 */

    uint64_t weights[DRAW_MAX_OUTCOMES]; /* weighted: not all 0 */
    struct amount pays[DRAW_MAX_OUTCOMES];
};

struct draw_rules {
    char name[DRAW_MAX_NAME];
    struct money_rules money;
    size_t mode_count; /* from 1 */
    struct draw_mode *modes;
};

/* What the player names, counted in the mode's steps. A mode with a pay table reads none of it. */
struct draw_bet {
    uint64_t lower;
    uint64_t upper;
    bool outside;
    uint64_t target;
};

#endif
