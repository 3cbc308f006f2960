/* How each server seed leads to the next: as was announced, along a hash chain, and never back to
 * one that was given up. The log may run either way. */
#ifndef LIB_AUDIT_CHAIN_H
#define LIB_AUDIT_CHAIN_H

#include "lib/audit/hash_chain.h"
#include "lib/audit/nonces.h"

enum { DOWN_THE_LOG, UP_THE_LOG, DIRECTIONS };

struct chain {
    struct player_seed *players;
    size_t room;
    struct hashmap retired;
    struct occurrences returns; /* to a seed that was given up */
    struct occurrences swaps;   /* those that cannot be another player's rounds */
    struct occurrences unannounced[DIRECTIONS];
    struct hashmap mentioned; /* the latest seeds that were played or announced, and which */
    uint64_t changes;
    uint64_t links; /* seeds that were both, in any rows */
    uint64_t
        kept[DIRECTIONS]; /* those in rows next to each other; fewer, if rows are out of order */
    uint64_t displaced[DIRECTIONS]; /* returns to a nonce that is behind, read that way */
    bool names_players;
    struct last_print client;
    struct hash_chain hashes;
};

void chain_init(struct chain *chain);
void chain_clear(struct chain *chain);
/* For a round that names its server seed. The first fetches the memory that the second will need.
 * `seeds` hold the seed, if the entry does. */
void chain_expect(const struct chain *chain, const struct audit_context *context);
void chain_follow(struct chain *chain, const struct audit_context *context,
                  const struct seeds *seeds);
/* `has_only_wins` is a sign that rounds were left out. */
void chain_finish(const struct chain *chain, const struct audit_context *context,
                  const struct nonces *nonces, bool has_only_wins);

#endif
