/* One round as a person plays it. Where the rules forbid a part, it comes as close as it can. */
#ifndef LIB_GAMES_MINES_COMPARE_AIM_ROUND_H
#define LIB_GAMES_MINES_COMPARE_AIM_ROUND_H

#include "lib/games/mines/compare/aim/aim.h"

enum pattern {
    PICK_SCATTERED,
    PICK_ASCENDING,
    PICK_DESCENDING,
    PICK_ASCENDING_WITH_GAPS,
    PICK_DESCENDING_WITH_GAPS,
    PICK_ROWS, /* from any row */
    PICK_COLUMNS,
    PICK_COLUMNS_FROM_ANY,
    PICK_SNAKE,
    PICK_DIAGONAL,
    PICK_OTHER_DIAGONAL,
    PICK_CORNERS,
    PICK_BORDER,
    PICK_CENTRE,
    PICK_EVERY_OTHER,
    PICK_CLUSTER,
    PATTERNS
};

/* Where the hazards lie, among the cells that are not picked. */
enum placing { PLACE_ANYWHERE, PLACE_FIRST, PLACE_LAST, PLACE_CLUSTERED, PLACE_NEXT, PLACINGS };
enum listing { LIST_ASCENDING, LIST_DESCENDING, LIST_SHUFFLED, LISTINGS };

/* A command in mid-round that must change nothing. */
enum slip {
    SLIP_NONE,
    SLIP_DOUBLE_CLICK,
    SLIP_OFF_BOARD,
    SLIP_RESTORE,
    SLIP_START,
    SLIP_BAD_START,
    SLIP_RELOAD_OR_EARLY_COLLECT,
    SLIPS
};

enum ending { END_COLLECT, END_LOSS, END_RELOAD, END_SECOND_START, ENDINGS };

/* A command that comes too late. */
enum afterthought {
    AFTER_NOTHING,
    AFTER_COLLECT,
    AFTER_LAST_CLICK,
    AFTER_HAZARD,
    AFTER_REVEALED,
    AFTER_FRESH_CELL,
    AFTER_RELOAD,
    AFTER_RESTORE,
    AFTERTHOUGHTS
};

/* Zero is the plain choice of each. With no slip, the same round gives the same commands. */
struct round {
    unsigned hazards;
    unsigned picks; /* safe ones, before the ending */
    struct amount stake;
    enum pattern pattern;
    enum placing placing;
    enum listing listing;
    enum slip slip;
    unsigned slip_after; /* so many picks */
    unsigned slip_again; /* so many more times, at once */
    enum ending ending;
    uint64_t pick_seed;
    uint64_t layout_seed;
};

struct played {
    bool started;
    uint64_t layout;
    uint64_t revealed;
    unsigned last_click;
};

/* A plain win at a round stake, of so many picks or as many as the rules allow. */
struct round aim_any_round(struct player *player, unsigned picks);
/* The same, with a choice left at the end where the rules allow it. */
struct round aim_collected_round(struct player *player, unsigned picks);
/* Leaves the game idle. */
struct played aim_play_one_round(struct player *player, const struct round *round);
void aim_play_afterthought(struct player *player, const struct played *played,
                           enum afterthought what);

/* patterns.c: every cell, in the order in which someone who makes so many picks would take them. */
void aim_order_cells(uint8_t *order, const struct mines_rules *rules, enum pattern pattern,
                     unsigned picks, uint64_t seed);

#endif
