/* All that `assay dice` has to say of a roll. */
#ifndef LIB_GAMES_DICE_ANSWER_H
#define LIB_GAMES_DICE_ANSWER_H

#include <stdio.h>
/* After stdio.h, without which gmp.h has no gmp_fprintf. */
#include "engine/dice/engine.h"
#include "lib/games/dice/roll/figures.h"
#include "lib/io/json.h"

#define ANSWER_QUESTIONS (DICE_AT_MOST + 1)

struct answer_request {
    const char *text;
    unsigned depth;
    bool asks[ANSWER_QUESTIONS];
    int64_t targets[ANSWER_QUESTIONS];
    int64_t tries;
    bool table;
    bool throws;
    uint64_t seed;
};

struct answer_chance {
    mpq_t once;
    mpq_t over_tries;
    bool is_fraction; /* `over_tries` is short enough to be exact */
};

struct answer {
    struct answer_request request;
    struct dice_roll roll;
    struct dice_table table; /* of the simulated rolls, if that is the roll's method */
    struct dice_span range;
    struct dice_figures figures;
    struct answer_chance chances[ANSWER_QUESTIONS];
    struct answer_chance beyond; /* its `over_tries` */
    struct dice_throw thrown;
};

/* NULL for a faulty roll. The problem then shows it, with a caret under the fault. */
struct answer *answer_new(const struct answer_request *request, struct problem *problem);
void answer_free(struct answer *answer);

/* Steps through the possible totals, with the ways for each question about one. Start from {0}. */
struct answer_row {
    size_t next;
    int64_t total;
    mpz_t ways[ANSWER_QUESTIONS];
};
/* Releases the row when it returns false. */
bool answer_next_row(struct answer_row *row, const struct answer *answer);

/* "16.67%" or "<0.01%". A simulation that never saw something does not show it to be impossible. */
void text_add_dice_chance(struct text *text, const struct answer *answer, mpz_srcptr ways,
                          mpz_srcptr all, enum dice_question question, int64_t total);
/* "13.83", "10.5" or "7". */
void text_add_hundredths(struct text *text, int64_t hundredths);
/* ways / all, to 15 digits, however small. */
void text_add_dice_decimal(struct text *text, mpz_srcptr ways, mpz_srcptr all);

/* Tables can be long, so each writes as it goes. */
void answer_write_text(FILE *out, const struct answer *answer);
void answer_write_csv(FILE *out, const struct answer *answer);
void answer_write_json(FILE *out, const struct answer *answer);

#endif
