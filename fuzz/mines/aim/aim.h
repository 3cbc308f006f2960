/* Aimed Mines play for compare. A child process gives no coverage feedback, so a reference of our
 * own plays along and steers towards each place where a build can go wrong. */
#ifndef FUZZ_MINES_AIM_AIM_H
#define FUZZ_MINES_AIM_AIM_H

#include "fuzz/harness/plan.h"
#include "fuzz/mines/board.h"
#include "fuzz/mines/mines.h"

enum mines_aim {
    AIM_REFUSAL,
    AIM_LOSS,
    AIM_AUTO_BANK,
    AIM_RESTORE,
    AIM_RELOAD,
    AIM_WHOLE_TOTAL,
    AIM_TIE,
    AIM_NEAR_MISS,
    AIM_CAP_REACHED,
    AIM_CAP_ON,
    AIM_CAP_AUTO_BANK,
    AIM_COUNT
};

extern const struct aim mines_aims[AIM_COUNT];
void mines_play(struct plan *plan, const void *rules);
void *mines_boundary_rules(size_t index, uint64_t seed);

/* A hazard count and a set of revealed cells. Any order of reveals reaches it, as long as a state
 * that banks by itself ends on `last`. */
struct state {
    uint64_t revealed;
    uint64_t left; /* the weight that is still consistent */
    uint8_t hazards;
    uint8_t last;
    bool banks;
};

/* A round that pays. */
struct win {
    struct state state;
    struct amount stake;
    /* What it pays past a whole unit, in 2^-64 of a unit and rounded down. Under half-up and
     * half-even settlement, past a tie instead. */
    uint64_t excess;
};

struct player {
    struct plan *plan;
    struct random *random;
    const struct mines_rules *rules;
    const struct mines_ref *ref;
    const struct mines_ref_game *game;
    struct mines_table *table;
    size_t thrift;        /* how many times less than full effort to play */
    struct amount plenty; /* a balance that no episode uses up */
    double closest_miss;  /* in units */
    mpq_t total;          /* scratch */
    mpq_t before;         /* scratch */

    struct state *states; /* for each hazard count, shallowest first */
    size_t state_count;
    size_t state_capacity;
    bool all_states;
    struct win *wins; /* shallowest first */
    size_t win_count;
    size_t win_capacity;
};

/* player.c: plays a command on our reference, counts what it exercises, and adds it to the plan. */
bool play(struct player *player, struct mines_command command);
bool play_op(struct player *player, enum mines_op op);
void play_episode_with(struct player *player, struct amount balance);
/* Starts a round and reveals a state's cells. The layout keeps `safe` safe too, and has a hazard on
 * every cell of `mined`. Returns false, perhaps part of the way, if the rules do not allow it. */
bool play_to(struct player *player, const struct state *state, struct amount stake, uint64_t safe,
             uint64_t mined);
void play_win(struct player *player, const struct win *win);
/* A round at the least stake that ends on a hazard. */
void play_loss(struct player *player);
size_t effort(const struct player *player, size_t full);

/* amounts.c */
struct amount amount_plus_units(const struct player *player, struct amount amount, int64_t units);
struct amount any_stake(struct player *player);
unsigned any_hazards(struct player *player);
/* The value of a state for a stake. */
void state_value(const struct player *player, mpq_ptr out, const struct state *state,
                 mpq_srcptr stake);
/* The stakes worth playing in a state: every listed one, or those of a range that come closest to
 * a rounding boundary or a payout cap. Returns how many, at most MINES_MAX_STAKES. */
size_t telling_stakes(struct player *player, struct amount *stakes, const struct state *state);
/* See struct win. Leaves the exact excess, in units, in `out`. */
void excess_of(const struct player *player, mpq_ptr out, mpq_srcptr total);

/* states.c and wins.c fill the player's two lists. */
void find_states(struct player *player);
void find_wins(struct player *player);
/* A short win that leaves a carry, where one does; otherwise any, or NULL if there is none. */
const struct win *carrying_win(struct player *player);

/* sums.c: runs of wins whose excesses add up to a whole unit, or very nearly. */
#define LONGEST_HISTORY 16
struct history {
    size_t length;
    uint32_t wins[LONGEST_HISTORY];
    int64_t gap; /* the sum less the nearest whole unit, in 2^-64 of one; 0 when it lands on it */
};
/* Shortest first. Release the result with free(). */
struct history *find_histories(const struct player *player, size_t *count);

/* The plays, each in the file of its name. */
void aim_at_legality(struct player *player);
void aim_at_thresholds(struct player *player);
void aim_at_totals(struct player *player);
void aim_at_cap(struct player *player);
void aim_at_random(struct player *player);
void aim_at_states(struct player *player);

#endif
