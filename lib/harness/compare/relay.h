/* The build as a run sees it. It is always sent the rules as they were stated, whatever house rules
 * the reference has adopted: released adapters ignore keys that they do not know. */
#ifndef LIB_HARNESS_COMPARE_RELAY_H
#define LIB_HARNESS_COMPARE_RELAY_H

#include "lib/harness/compare/comparison.h"

/* It has one session at a time, and must not move. */
struct relay {
    struct subject subject;
    const struct comparison *comparison;
    const void *stated_rules;
    void *session;
};

void relay_init(struct relay *relay, const struct comparison *comparison, const void *stated_rules);

#endif
