/* Server seeds that a log reveals apart from its rounds. A round finds its own by its commitment. */
#ifndef LIB_AUDIT_LOG_SEED_BOOK_H
#define LIB_AUDIT_LOG_SEED_BOOK_H

#include "lib/io/hashmap.h"
#include "lib/io/intake.h"
#include "lib/model/seeds.h"

#define SEED_BOOK_MAX_SEEDS 2000000

/* Rounds in a row whose commitments found no seed, and the seeds of the rounds around them. */
struct seed_gap {
    uint64_t line;
    size_t first_between; /* in the book */
    size_t next;
};

/* Start from {0}. */
struct seed_book {
    struct hashmap seeds; /* in the file's order, each with whether a round has used it */
    struct hashmap by_commitment;
    struct seeds hashing;
    struct occurrences unrevealed; /* rounds whose commitment found no seed */
    struct seed_gap *gaps;
    size_t gap_count;
    size_t gap_capacity;
    struct seed_gap open_gap;
};

void seed_book_free(struct seed_book *book);
/* Fails past the limit. */
bool seed_book_add(struct seed_book *book, const char *seed, struct problem *problem);
/* For each round in turn. NULL if there is none. */
const char *seed_book_find(struct seed_book *book, const struct sha256 *commitment, uint64_t line);

/* At the end. The seed that stands where the gap's own should, and that no round uses; or NULL. */
const char *seed_book_impostor(const struct seed_book *book, const struct seed_gap *gap);
size_t seed_book_unused(const struct seed_book *book);

#endif
