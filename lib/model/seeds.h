/* What seeded draws share in every game: keys, commitments and a stream of HMAC blocks. A game's
 * schemes turn the stream into a draw. See docs/audit.md. */
#ifndef LIB_MODEL_SEEDS_H
#define LIB_MODEL_SEEDS_H

#include "lib/io/sha256.h"

#include <sodium.h>

#define SEED_MAX_SCHEMES 8
#define SEED_NO_SCHEME SEED_MAX_SCHEMES
#define SEED_BLOCK_WORDS 8
#define SEED_WORD_RANGE (UINT64_C(1) << 32)

struct seed_schemes {
    unsigned count;
    const char *names[SEED_MAX_SCHEMES + 1]; /* NULL after the last, and so at SEED_NO_SCHEME */
    bool has_hex_key[SEED_MAX_SCHEMES];      /* otherwise the key is the server seed's text */
};

/* Sets the key bytes. It fails when the scheme wants hexadecimal and the seed is not. */
bool seed_key(struct text *key, const struct seed_schemes *schemes, unsigned scheme,
              const char *server_seed, struct problem *problem);
/* Reads 64 hexadecimal digits in either case, with or without 0x. */
bool seed_commitment_read(struct sha256 *out, const char *string, struct problem *problem);

/* Block i is the HMAC-SHA256 of "client:nonce:i", as big-endian words. */
struct seed_stream {
    crypto_auth_hmacsha256_state begun;
};

struct seed_stream seed_stream_of(const struct text *key, const char *client_seed, uint64_t nonce);
void seed_block(const struct seed_stream *stream, uint32_t *words, unsigned block);
/* From the first word of the block that gives each number below `range` the same chance. */
unsigned seed_below(const struct seed_stream *stream, unsigned block, unsigned range);

#endif
