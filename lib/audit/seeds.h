/* Layouts from seeds, and commitments to seeds: the three schemes of docs/audit.md. */
#ifndef LIB_AUDIT_SEEDS_H
#define LIB_AUDIT_SEEDS_H

#include "lib/harness/game.h"

enum seed_scheme { SCHEME_PICK, SCHEME_SHUFFLE_UP, SCHEME_SHUFFLE_DOWN, SCHEME_UNKNOWN };
#define SCHEME_COUNT SCHEME_UNKNOWN
/* In the order above, and NULL-terminated. */
extern const char *const seed_scheme_words[];

struct seed_draw {
    const char *client_seed;
    uint64_t nonce;
    unsigned cells;   /* 2 to 64 */
    unsigned hazards; /* fewer than the cells */
};

/* Sets the key bytes. It fails when the scheme wants hexadecimal and the seed is not. */
bool seed_key(struct text *key, enum seed_scheme scheme, const char *server_seed,
              struct problem *problem);
/* Bit c stands for cell c, counted from 0. */
uint64_t seed_layout(enum seed_scheme scheme, const struct text *key, const struct seed_draw *draw);

/* Reads 64 hexadecimal digits in either case, with or without 0x. */
bool seed_commitment_read(struct sha256 *out, const char *string, struct problem *problem);

#endif
