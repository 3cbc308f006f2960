/* The search for the one scheme that a log's draws follow. Every scheme starts in it, and leaves
 * once it has missed many more rounds than the leader. */
#ifndef LIB_AUDIT_FITTING_H
#define LIB_AUDIT_FITTING_H

#include "lib/audit/replay.h"

struct contender {
    unsigned scheme;
    model_draw drawn;           /* for the round in hand; 0 if it cannot take these seeds */
    struct occurrences misses;  /* of any kind */
    struct occurrences endings; /* the misses in rounds that show no draw */
    double evidence;            /* the logarithm of an e-value against its fitting by luck */
};

struct fitting {
    struct contender contenders[SEED_SCHEMES]; /* the commonest first */
    size_t count;
    bool is_named;
    bool is_established; /* named, or past any doubt */
    bool has_order;
    uint64_t rounds; /* judged */
    uint64_t shown;  /* of those, with a draw */
};

void fitting_init(struct fitting *fitting, unsigned named_scheme);
/* Works out each contender's draw. Returns whether any could. */
bool fitting_draw(struct fitting *fitting, struct seeds *seeds, const struct model_round *round);
/* After that: the draw of an established scheme, if all that fit as well agree on it, or else 0. */
model_draw fitting_agreed_draw(const struct fitting *fitting);
/* Or else: holds the contenders to the draw that the round shows, or to how it ended. */
void fitting_judge(struct fitting *fitting, const struct audit_context *context,
                   const struct replay *replay);

/* The scheme that was named, or that fits best, or else SEED_NO_SCHEME. */
unsigned fitting_scheme(const struct fitting *fitting);
void fitting_finish(const struct fitting *fitting, const struct audit_context *context);

#endif
