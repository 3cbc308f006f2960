/* Mines rules and play, decoded from a fuzzer's tape. */
#ifndef FUZZ_MINES_GENERATE_GENERATE_H
#define FUZZ_MINES_GENERATE_GENERATE_H

#include "fuzz/driver/match.h"
#include "lib/games/mines/mines.h"

/* The money, the board, the payout and the aim. House rules take one more, before the aim. */
#define MINES_RULES_RECORDS 4
#define MINES_HOUSE_RULES_RECORDS (MINES_RULES_RECORDS + 1)
/* The most bits of a generated term, which leaves room to scale it within the format's 256. */
#define MINES_LONGEST_TERMS 220

/* The round that some rules were built around. It ends on, or next to, a boundary. */
struct mines_goal {
    unsigned hazards; /* 0 when there is none */
    struct amount stake;
    uint64_t layout;
    unsigned length;
    uint8_t cells[MINES_MAX_CELLS];
    unsigned wins; /* how many of them bring the carry to the boundary */
};

/* Rules that the reader would accept, for mines_rules_free. The first gives no house rule. */
struct mines_rules *mines_generate_rules(struct tape *tape, struct mines_goal *goal);
struct mines_rules *mines_generate_house_rules(struct tape *tape, struct mines_goal *goal);
/* Plays a move for each record that is left, on a match that is open. */
void mines_generate_play(struct match *match, struct tape *tape, const struct mines_goal *goal);

/* The stages of mines_generate_rules, a record each. */
void mines_generate_board(struct mines_rules *rules, struct tape *tape);
void mines_generate_money(struct mines_rules *rules, struct tape *tape);
void mines_generate_payout(struct mines_rules *rules, struct tape *tape);
void mines_generate_house(struct mines_rules *rules, struct tape *tape);
void mines_generate_aim(struct mines_rules *rules, struct tape *tape, struct mines_goal *goal);
/* In place of the board and the payout: 97%, and a 1000x cap that the goal just meets or misses. */
void mines_generate_thousand(struct mines_rules *rules, struct tape *tape, struct mines_goal *goal);

struct mines_ratio {
    uint64_t num;
    uint64_t den;
};

/* One of the usual values, or at times one of about their size with long terms. */
struct amount mines_any_ratio(struct tape *tape, const struct mines_ratio *usual, size_t count);
/* Within a factor of two of `ratio`, with terms of about this many bits. */
struct amount mines_long_ratio(struct random *random, struct mines_ratio ratio, unsigned bits);
unsigned mines_any_hazards(const struct mines_rules *rules, uint64_t choice);
struct amount mines_any_stake(const struct mines_rules *rules, uint64_t choice);
/* amount + units * unit, or `amount` when that is negative or too long. */
struct amount mines_plus_units(const struct mines_rules *rules, struct amount amount, long units);
/* The same, in the steps of a range of stakes. */
struct amount mines_plus_steps(const struct mines_rules *rules, struct amount amount, long steps);

#endif
