/* A round that is settled twice, and the bets that only look so, because they share one draw. */
#ifndef LIB_AUDIT_REPEATS_H
#define LIB_AUDIT_REPEATS_H

#include "lib/audit/fingerprints.h"
#include "lib/audit/replay.h"

struct repeats {
    struct fingerprints ids;
    struct fingerprint name; /* of the round in hand: its player and its id */
    bool is_unnamed;         /* as it is new, and its number says all */
    uint64_t number;         /* that its id ends in */
    uint64_t last_number;
    uint64_t highest_number;
    uint64_t rises; /* of the number that an id ends in */
    /* In a game of one draw, for the rows in a row that have one id. */
    struct fingerprint id;
    struct fingerprint draw; /* with its seeds */
    struct hashmap bets;
    bool draws_differ; /* so an id does not name a draw */
    uint64_t sharing;  /* bets on a draw that an earlier bet was on */
};

enum novelty { ROUND_IS_NEW, ROUND_SHARES_DRAW, ROUND_IS_REPEATED };

void repeats_init(struct repeats *repeats, uint64_t hash_seed);
void repeats_clear(struct repeats *repeats);
/* For a round with an id, some time before the check, so that its memory is fetched while other work goes on. */
void repeats_begin(struct repeats *repeats, const struct audit_context *context);
enum novelty repeats_check(struct repeats *repeats, const struct audit_context *context);
void repeats_warn(const struct repeats *repeats, const struct audit_context *context);

#endif
