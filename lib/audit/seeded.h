/* A round's seeds: the commitment to the server's, and the draw that they give. */
#ifndef LIB_AUDIT_SEEDED_H
#define LIB_AUDIT_SEEDED_H

#include "lib/audit/context.h"

struct seeded {
    unsigned scheme; /* given, or settled by the log, or else SEED_NO_SCHEME */
    uint64_t fits[SEED_MAX_SCHEMES];
    struct text server_seed; /* these are of the last round with seeds */
    struct sha256 commitment;
    bool commitment_broken;
    struct text keys[SEED_MAX_SCHEMES];
    bool has_key[SEED_MAX_SCHEMES];
    uint64_t unverified; /* rounds whose seeds were not enough for a draw */
};

void seeded_clear(struct seeded *seeded);
/* It gives `draw` the seeds' own, when that is 0 and the scheme is known. It fails only for a seed
 * that the given scheme cannot read. */
bool seeded_check(struct seeded *seeded, const struct audit_context *context, model_draw *draw,
                  struct problem *problem);
/* The scheme that was given, or that fits the most rounds, or else SEED_NO_SCHEME. */
unsigned seeded_scheme(const struct seeded *seeded);
void seeded_warn(const struct seeded *seeded, const struct audit_context *context);

#endif
