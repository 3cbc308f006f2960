/* A legal round as the tests of luck see it, and what they are told of the whole log. */
#ifndef LIB_AUDIT_LUCK_ROUND_H
#define LIB_AUDIT_LUCK_ROUND_H

#include "lib/audit/luck/evidence.h"
#include "lib/io/hashmap.h"
#include "lib/model/model.h"

/* A risk that was taken. A draw of many prizes is a ladder of these, from the least prize up: it
 * "loses" at the first prize that it falls short of. */
struct luck_trial {
    struct tally tally; /* of itself, with a loss as a hit */
    double multiplier;  /* that it was for */
    unsigned depth;     /* from 0 */
    unsigned action;
    unsigned band;
};

struct luck_round {
    const struct model_round *round;
    uint64_t line;
    size_t player; /* numbered in the order of their first rounds */
    double stake;
    double paid;
    bool is_won;
    bool has_blank_seeds;

    /* On a board, it has its places and those played even if the draw is not shown. */
    struct model_pattern pattern;
    bool is_even;  /* all sets of so many places are equally likely */
    double chance; /* that the places played would turn out as they did, if not */

    struct tally outright; /* of a single draw: one trial, whose hit is that it is not won */
    size_t count;
    struct luck_trial *trials;
    struct tally whole; /* their sum, which goes in the band of the first */
};

enum luck_test {
    LUCK_OVERALL,
    LUCK_STAKE,
    LUCK_PRIZE,
    LUCK_MULTIPLIER,
    LUCK_SETTING,
    LUCK_DEPTH,
    LUCK_ACTION,
    LUCK_PLAYER,
    LUCK_STRETCH,
    LUCK_PERIOD,
    LUCK_STREAK,
    LUCK_STANDING,
    LUCK_UNVERIFIED,
    LUCK_PLACES, /* from here on, of the draws that are shown */
    LUCK_NEIGHBOURS,
    LUCK_SEQUENCE,
    LUCK_CENSUS,
    LUCK_ROLLS,
    LUCK_TESTS
};

struct luck_log {
    const struct model *model;
    const struct hashmap *player_names; /* by number */
    bool is_in_order;                   /* known to be oldest first */
    bool ids_rise;                      /* which is nearly as good */
    bool is_whole;                      /* known to leave out no round */
    bool is_extract;                    /* said to be chosen or staged rounds */
    bool is_real;                       /* said to be real play */
};

#endif
