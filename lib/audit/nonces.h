/* Nonces that are used twice under the same seeds, or left out. The order of the rows plays no part
 * in either. */
#ifndef LIB_AUDIT_NONCES_H
#define LIB_AUDIT_NONCES_H

#include "lib/audit/context.h"
#include "lib/audit/fingerprints.h"
#include "lib/io/hashmap.h"

/* What a game keeps a counter for. The widest that the log bears out is the one that is judged. */
enum counter_kind { COUNTER_OF_PLAYER, COUNTER_OF_SERVER_SEED, COUNTER_OF_SEEDS, COUNTER_KINDS };

struct nonce_gaps {
    uint64_t missing;
    struct occurrences jumps; /* the first in each counter that has a gap */
};

struct counters {
    struct hashmap spans;
    size_t sweep_at;
    struct nonce_gaps swept;
    uint64_t runs_on; /* changes of seeds through which a counter went on by one */
    uint64_t restarts;
    uint64_t rises; /* and the nonces that were above all before them, or were not */
    uint64_t falls;
};

struct nonces {
    struct fingerprints used;
    struct counters counters[COUNTER_KINDS];
    struct fingerprint last_keys[COUNTER_KINDS];
    uint64_t last_nonce;
    struct fingerprint keys[COUNTER_KINDS]; /* of the round in hand */
    struct fingerprint use;                 /* its seeds and its nonce */
    struct last_print seeds;
    struct occurrences doubtful; /* repeats under seeds that the log gives only half of */
};

enum row_order { ORDER_UNKNOWN, ORDER_OLDEST_FIRST, ORDER_NEWEST_FIRST, ORDER_SHUFFLED };

void nonces_init(struct nonces *nonces);
void nonces_clear(struct nonces *nonces);
/* For a round with a nonce, some time before the check, so that its memory is fetched while other
 * work goes on. */
void nonces_begin(struct nonces *nonces, const struct audit_context *context);
void nonces_check(struct nonces *nonces, const struct audit_context *context);

enum row_order nonces_order(const struct nonces *nonces);
struct nonce_gaps nonces_gaps(const struct nonces *nonces);
/* Whether they show that none of so many rounds was left out. */
bool nonces_are_unbroken(const struct nonces *nonces, uint64_t rounds);
void nonces_finish(const struct nonces *nonces, const struct audit_context *context);

#endif
