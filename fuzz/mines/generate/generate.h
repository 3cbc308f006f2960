/* Mines rules and play, decoded from a fuzzer's tape. */
#ifndef FUZZ_MINES_GENERATE_GENERATE_H
#define FUZZ_MINES_GENERATE_GENERATE_H

#include "fuzz/campaign/match.h"
#include "fuzz/mines/mines.h"

/* The board, the money, the payout and the aim. */
#define MINES_RULES_RECORDS 4

/* The round that some rules were built around. It ends on, or next to, a boundary. */
struct mines_goal {
    unsigned hazards; /* 0 when there is none */
    struct amount stake;
    uint64_t layout;
    unsigned length;
    uint8_t cells[MINES_MAX_CELLS];
    unsigned wins; /* how many of them bring the carry to the boundary */
};

/* Rules that the reader would accept, for mines_rules_free. */
struct mines_rules *mines_generate_rules(struct tape *tape, struct mines_goal *goal);
/* Plays a move for each record that is left, on a match that is open. */
void mines_generate_play(struct match *match, struct tape *tape, const struct mines_goal *goal);

/* The stages of mines_generate_rules, a record each. */
void mines_generate_board(struct mines_rules *rules, struct tape *tape);
void mines_generate_money(struct mines_rules *rules, struct tape *tape);
void mines_generate_payout(struct mines_rules *rules, struct tape *tape);
void mines_generate_aim(struct mines_rules *rules, struct tape *tape, struct mines_goal *goal);
/* In place of the board and the payout: 97%, and a 1000x cap that the goal just meets or misses. */
void mines_generate_thousand(struct mines_rules *rules, struct tape *tape, struct mines_goal *goal);

unsigned mines_any_hazards(const struct mines_rules *rules, uint64_t choice);
struct amount mines_any_stake(const struct mines_rules *rules, uint64_t choice);
/* amount + units * unit, or `amount` when that is negative or too long. */
struct amount mines_plus_units(const struct mines_rules *rules, struct amount amount, long units);

#endif
