/* A round's seeds: the commitment to the server's, and the draw that they give. */
#ifndef LIB_AUDIT_SEEDED_H
#define LIB_AUDIT_SEEDED_H

#include "lib/audit/fitting.h"

struct seeded {
    struct fitting fitting;
    struct seeds seeds; /* these are of the last round with a server seed */
    struct text nonce;
    struct sha256 commitment; /* empty until it is logged or asked for */
    struct last_print name;
    bool commitment_broken;
    enum seed_key_kind committed_form; /* SEED_KEY_KINDS until a commitment shows it */
    bool is_blank;                     /* the round in hand has too little to draw from */
    bool awaits_judging;

    uint64_t rounds;
    uint64_t with_seeds;       /* or a commitment */
    uint64_t given_their_draw; /* by an established scheme */
    struct occurrences blank;
};

void seeded_init(struct seeded *seeded, const struct audit_settings *settings);
void seeded_clear(struct seeded *seeded);

/* Begins a round, and checks its commitment. It fails only for a seed that a named scheme cannot
 * read. */
bool seeded_begin(struct seeded *seeded, const struct audit_context *context,
                  struct problem *problem);
/* Between replay_begin and replay_round, unless `is_blank`: the draw that the round shows, or else the one that its
 * seeds give under a scheme that is named or established, or else 0. */
model_draw seeded_draw(struct seeded *seeded, const struct audit_context *context,
                       const struct replay *replay);
/* After the replay. */
void seeded_check(struct seeded *seeded, const struct audit_context *context,
                  const struct replay *replay);
/* For a round with a server seed, revealed or not: the fingerprint of its commitment. */
const struct fingerprint *seeded_name(struct seeded *seeded, const struct audit_context *context);

/* Rounds whose draw no seeds confirm, in a log that has seeds. */
uint64_t seeded_unverified(const struct seeded *seeded);
void seeded_finish(const struct seeded *seeded, const struct audit_context *context);

#endif
