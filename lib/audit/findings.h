/* What an audit found wrong. All of it is counted, and only the first few are kept. */
#ifndef LIB_AUDIT_FINDINGS_H
#define LIB_AUDIT_FINDINGS_H

#include "lib/audit/log/log.h"

enum audit_check {
    CHECK_LEGALITY,
    CHECK_PAYOUT,
    CHECK_CARRY,
    CHECK_BALANCE,
    CHECK_COMMITMENT,
    CHECK_LAYOUT,
    CHECK_COUNT
};
extern const char *const audit_check_words[CHECK_COUNT];

/* A breach of one rule. */
struct breach {
    enum audit_check check;
    const char *rule;  /* "M10"; NULL for seeds, which the rules do not cover */
    mpq_srcptr logged; /* both NULL unless an amount is wrong */
    mpq_srcptr expected;
};

struct audit_finding {
    uint64_t line;
    enum audit_check check;
    const char *rule;
    struct text round;
    struct text message;
    struct text logged; /* exact fractions, or empty */
    struct text expected;
};

struct findings {
    size_t limit; /* past it, only the first finding of each check is kept */
    struct audit_finding *items;
    size_t count;
    size_t capacity;
    uint64_t total;
    uint64_t failed[CHECK_COUNT];
    uint64_t checked[CHECK_COUNT];
};

/* Returns the message to write, or NULL when the finding is only counted. */
struct text *findings_add(struct findings *findings, const struct log_entry *entry,
                          struct breach breach);
void findings_free(struct findings *findings);

/* As much of a round's name as a report shows. */
void text_add_round_name(struct text *text, const struct log_entry *entry);

#endif
