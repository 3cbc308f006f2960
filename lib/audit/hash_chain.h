/* Server seeds that commit to each other: each is the SHA-256 of the one that is played next. It
 * finds out whether a log's seeds are so, and in which form and direction. Start from {0}. */
#ifndef LIB_AUDIT_HASH_CHAIN_H
#define LIB_AUDIT_HASH_CHAIN_H

#include "lib/audit/context.h"

struct hash_chain {
    struct sha256 *by_player; /* the last seed of each, and of all; empty if it was no hash */
    size_t room;
    struct sha256 last;
    unsigned way;
    uint64_t changes;
    uint64_t hashed;
    uint64_t links;
    struct occurrences breaks;
};

/* For an entry at which a player's server seed changes. */
void hash_chain_follow(struct hash_chain *chain, const struct audit_context *context);
void hash_chain_clear(struct hash_chain *chain);

#endif
