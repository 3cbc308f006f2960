/* A round log in CSV, JSON Lines or JSON, as a stream of entries in constant memory. */
#ifndef LIB_AUDIT_LOG_LOG_H
#define LIB_AUDIT_LOG_LOG_H

#include "lib/audit/log/map.h"

#include <stdio.h>

enum log_outcome {
    OUTCOME_UNSTATED,
    OUTCOME_WIN,
    OUTCOME_LOSS,
    OUTCOME_FORFEIT,
    OUTCOME_RESTORE, /* not a round: it needs none of the required fields */
    OUTCOME_UNKNOWN_WORD
};

/* It lasts until the next one is read. A field that it does not have holds nothing of use. */
struct log_entry {
    uint64_t line;
    bool has[LOG_FIELD_COUNT];
    const char *text[LOG_FIELD_COUNT]; /* as written; "" when absent */
    uint64_t setting;
    uint64_t nonce;
    struct labels actions;
    struct labels draw;
    mpq_t stake; /* amounts are scaled, and never negative */
    mpq_t paid;
    mpq_t balance;
    mpq_t carry;
    mpq_t carry_precision; /* its last printed place; 0 if it has fewer than two decimals */
    enum log_outcome outcome;
    struct sha256 commitment;
};

struct log_visitor {
    /* Returning false ends the reading. The reader adds the line to the problem. */
    bool (*visit)(void *context, const struct log_entry *entry, struct problem *problem);
    void *context;
};

/* Tells the format from the content. Problems name the line, and the caller adds the file. */
bool log_read(FILE *stream, const struct log_map *map, struct log_visitor visitor,
              struct problem *problem);

#endif
