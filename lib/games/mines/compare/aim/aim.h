/* Aimed Mines play for compare. A child process gives no coverage feedback, so a reference of our
 * own plays along and steers towards each place where a build can go wrong. */
#ifndef LIB_GAMES_MINES_COMPARE_AIM_AIM_H
#define LIB_GAMES_MINES_COMPARE_AIM_AIM_H

#include "lib/games/mines/board.h"
#include "lib/games/mines/mines.h"
#include "lib/games/money/telling.h"
#include "lib/harness/plan.h"

enum mines_compared_event {
    COMPARED_REFUSAL,
    COMPARED_LOSS,
    COMPARED_AUTO_BANK,
    COMPARED_RESTORE,
    COMPARED_RELOAD,
    COMPARED_WHOLE_TOTAL,
    COMPARED_TIE,
    COMPARED_NEAR_MISS,
    COMPARED_CAP_REACHED,
    COMPARED_CAP_ON,
    COMPARED_CAP_AUTO_BANK,
    COMPARED_COUNT
};

extern const struct event mines_compared_events[COMPARED_COUNT];
/* With `huge_balances`, the build is known to take a reset past 2^53 units. */
void mines_aim(struct plan *plan, const struct mines_rules *rules, bool huge_balances);
void mines_play_payouts(struct plan *plan, const void *rules);
bool mines_has_payouts(const void *rules, struct problem *problem);
void *mines_boundary_rules(size_t index, uint64_t seed);

/* A hazard count and a set of revealed cells. Any order of reveals reaches it, as long as a state
 * that banks by itself ends on `last`. */
struct state {
    uint64_t revealed;
    uint64_t left; /* the weight that is still consistent */
    uint8_t hazards;
    uint8_t last;
    bool banks; /* no choice is left: it banks by itself, or waits for a collect (D18) */
};

/* A round that pays. */
struct win {
    struct state state;
    struct amount stake;
    /* What it pays past a whole unit, in 2^-64 of a unit and rounded down. Under half-up and
     * half-even settlement, past a tie instead, and under ceiling, short of a whole unit. */
    uint64_t excess;
};

/* A thin pass plays everything on our reference, and sends only some of its episodes. */
struct sieve {
    bool thins;
    bool skipping;  /* the episode in hand */
    size_t allowed; /* steps, out of about `length` */
    size_t length;
    size_t seen;
    size_t sent;
};

#define MISS_DIGITS 80

/* Of steps that were compared, as of the last plan_flush. */
struct tally {
    uint64_t won[MINES_MAX_CELLS][MINES_MAX_CELLS];  /* by hazards, and then safe picks */
    uint64_t lost[MINES_MAX_CELLS][MINES_MAX_CELLS]; /* the same */
    uint64_t misses[MISS_DIGITS]; /* totals that miss a boundary by less than 10^-i of a unit */
    uint64_t states;
    uint64_t history_rounds;
    uint64_t repeats;
};

struct player {
    struct plan *plan;
    struct random *random;
    const struct mines_rules *rules;
    const struct mines_ref *ref;
    const struct mines_ref_game *game;
    struct mines_session *session;
    bool huge_balances;
    bool quick;           /* as the plan is, and also during a thin pass */
    size_t step_cost;     /* 1, unless a large support makes each step slow */
    size_t thrift;        /* how many times less than full effort to play */
    struct amount top;    /* see top_stake */
    struct amount plenty; /* a balance that no episode uses up */
    /* Large enough to show a small share of a payout, and small enough to stay under most caps. */
    struct amount modest;
    struct stakes round_stakes;
    mpq_t total;  /* scratch */
    mpq_t excess; /* scratch for the tally */
    mpq_t cap;    /* at the stake of the last start */

    /* Only player.c changes these, within a part of the play. */
    struct sieve sieve;
    bool last_sent;
    /* Only under `none`. */
    bool has_staked; /* since the last reset */
    double wallet_units;
    double drift_units; /* the most that a wallet held in a double may be out by */

    struct tally tally;
    uint64_t *steps_compared; /* for the part in hand */

    struct state *states; /* shallowest first, and then by hazard count */
    size_t state_count;
    size_t state_capacity;
    bool all_states;
    /* By hazard count: the weight before any pick, the most picks among the states, and a mask of the depths that can lose. */
    uint64_t all_weight[MINES_MAX_CELLS];
    uint8_t deepest[MINES_MAX_CELLS];
    uint64_t risky_depths[MINES_MAX_CELLS];
    struct win *wins; /* shallowest first */
    size_t win_count;
    size_t win_capacity;
};

/* player.c */

/* Plays a command on our reference and adds it to the plan. Returns whether it was accepted. One
 * that this build must not be sent is dropped, and counts as refused. */
bool aim_play(struct player *player, struct mines_command command);
bool aim_play_op(struct player *player, enum mines_op op);
/* As play, but first leaves an episode whose unrounded balance is too large, or may have drifted. */
bool aim_play_start(struct player *player, struct mines_command start);
/* Counts the last command if it is compared. */
void aim_count_last(struct player *player, uint64_t *counter);
/* Ends the episode, and raises `longest` to what the counter then holds. */
void aim_keep_longest(struct player *player, uint64_t *longest, const uint64_t *counter);
void aim_play_episode_with(struct player *player, struct amount balance);
/* With a little more than enough to lose so many rounds. */
void aim_play_episode_for(struct player *player, struct amount stake, size_t rounds);
/* Starts a round and reveals a state's cells. The layout keeps `safe` safe too, and has a hazard on
 * every cell of `mined`. Returns false, perhaps part of the way, if the rules do not allow it. */
bool aim_play_to(struct player *player, const struct state *state, struct amount stake,
                 uint64_t safe, uint64_t mined);
/* Reveals one of these cells that is open, if there is one. */
bool aim_play_any_cell(struct player *player, uint64_t cells);
/* One more safe pick and a collect, which show what may have changed out of sight. */
void aim_play_out(struct player *player);
/* Ends any live round, in few steps. */
void aim_abandon_round(struct player *player);
void aim_play_win(struct player *player, const struct win *win);
/* Each plays a round that ends on a hazard, and returns false if it cannot. */
bool aim_play_loss(struct player *player, struct amount stake);
bool aim_play_loss_after(struct player *player, const struct state *state, struct amount stake);
/* Loses the wallet, and so keeps the carry that a reset would clear. */
void aim_go_broke(struct player *player, size_t most_rounds);
/* How many of something to play: a share of the full number, or the one for this kind of run. */
size_t aim_effort(const struct player *player, size_t full);
size_t aim_sized(const struct player *player, size_t quick, size_t full);

/* tally.c and notes.c */
struct before {
    bool active;
    uint64_t revealed;
};
void aim_want_events(struct player *player);
void aim_tally_command(struct player *player, const struct mines_command *command,
                       const struct before *before, bool accepted);
void aim_write_notes(struct player *player);
/* "3,000,000" */
struct count_text {
    char digits[sizeof "18,446,744,073,709,551,615"];
};
struct count_text aim_count_text(uint64_t count);

/* amounts.c. A sum that would be negative or too large leaves the amount as it is. */
#define SMALL_STAKE_UNITS 2000
struct amount aim_plus_units(const struct player *player, struct amount amount, int64_t units);
struct amount aim_plus_steps(const struct player *player, struct amount amount, int64_t steps);
struct amount aim_plus_times(struct amount amount, struct amount added, size_t times);
bool aim_fits_adapter(const struct amount *amount);
double aim_in_units(const struct mines_ref *ref, mpq_srcptr amount);
/* None of these stakes is past the top one. */
struct amount aim_any_stake(struct player *player);
struct amount aim_round_stake(struct player *player);
/* A round one, and no more than modest. */
struct amount aim_small_stake(struct player *player);
struct amount aim_stake_up_to(const struct player *player, struct amount limit);
struct amount aim_all_in_stake(const struct player *player);
unsigned aim_any_hazards(struct player *player);
/* A count under which a round can start and make so many safe picks, or 0. */
unsigned aim_hazards_for(struct player *player, unsigned picks);
/* The value of a state for a stake, which must not be `out`. */
void aim_state_value(const struct player *player, mpq_ptr out, const struct state *state,
                     mpq_srcptr stake);
/* See struct win. Leaves the exact excess, in units, in `out`. */
void aim_excess_of(const struct player *player, mpq_ptr out, mpq_srcptr total);

/* states.c and wins.c fill the player's two lists. */
void aim_find_states(struct player *player);
void aim_find_wins(struct player *player);
/* A short win that leaves a carry, where one does; otherwise any, or NULL if there is none. */
const struct win *aim_carrying_win(struct player *player);

/* sums.c: runs of wins whose excesses add up to a whole unit, or very nearly. */
#define LONGEST_HISTORY 16
struct history {
    size_t length;
    uint32_t wins[LONGEST_HISTORY];
    int64_t gap; /* the sum less the nearest whole unit, in 2^-64 of one; 0 when it lands on it */
};
/* Shortest first. Release the result with free(). */
struct history *aim_find_histories(const struct player *player, size_t *count);

/* The parts of the play. Each begins with an episode of its own. */
#define FULL_HISTORY 66000 /* past a 16-bit counter */
#define FULL_REPEATS 1100
#define ORDINARY_WALLET_BITS 39
#define HUGE_WALLET_BITS 56
void aim_at_wins(struct player *player);            /* depths.c */
void aim_at_small_wins(struct player *player);      /* depths.c */
void aim_at_losses(struct player *player);          /* depths.c */
void aim_at_stakes_by_depth(struct player *player); /* depths.c */
void aim_at_round_stakes(struct player *player);    /* habits.c */
void aim_at_typed_stakes(struct player *player);    /* habits.c */
void aim_at_afterthoughts(struct player *player);   /* impatience.c */
void aim_at_repeated_slips(struct player *player);  /* impatience.c */
void aim_at_patterns(struct player *player);        /* habits.c */
void aim_at_habits(struct player *player);
void aim_at_long_history(struct player *player); /* random.c */
void aim_at_random(struct player *player);
void aim_at_pairs(struct player *player);
void aim_at_legality(struct player *player);
void aim_at_numbers(struct player *player);
void aim_at_thresholds(struct player *player);
void aim_at_large_balances(struct player *player); /* thresholds.c */
void aim_at_totals(struct player *player);
void aim_at_cap(struct player *player);
void aim_at_states(struct player *player);

#endif
