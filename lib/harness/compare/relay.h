/* The build as a run sees it. It is always sent the rules as they were stated, whatever house rules
 * the reference has adopted: released adapters ignore keys that they do not know. */
#ifndef FUZZ_COMPARE_RELAY_H
#define FUZZ_COMPARE_RELAY_H

#include "fuzz/compare/comparison.h"

/* It has one session at a time, and must not move. */
struct relay {
    struct subject subject;
    const struct comparison *comparison;
    const void *stated_rules;
    void *session;
};

void relay_init(struct relay *relay, const struct comparison *comparison, const void *stated_rules);

#endif
