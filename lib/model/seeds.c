#include "lib/model/seeds.h"

#include "lib/io/memory.h"

#include <ctype.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"

static const char *skip_hex_prefix(const char *string)
{
    return strncasecmp(string, "0x", 2) == 0 ? string + 2 : string;
}

bool seed_key(struct text *key, const struct seed_schemes *schemes, unsigned scheme,
              const char *server_seed, struct problem *problem)
{
    text_clear(key);
    if (!schemes->has_hex_key[scheme]) {
        text_add(key, server_seed);
        return true;
    }
    const char *digits = skip_hex_prefix(server_seed);
    size_t length = strlen(digits);
    unsigned char *bytes = memory_zeroed(length / 2 + 1, 1);
    bool decoded =
        length > 0 && sodium_hex2bin(bytes, length / 2, digits, length, NULL, NULL, NULL) == 0;
    text_add_bytes(key, (const char *)bytes, length / 2);
    free(bytes);
    return decoded || problem_set(problem,
                                  "\"%.70s\" is not pairs of hexadecimal digits, which %s needs; "
                                  "check the seed and the scheme",
                                  server_seed, schemes->names[scheme]);
}

bool seed_commitment_read(struct sha256 *out, const char *string, struct problem *problem)
{
    const char *digits = skip_hex_prefix(string);
    size_t length = sizeof out->hex - 1;
    if (strspn(digits, HEX_DIGITS) != length || digits[length])
        return problem_set(problem, "\"%.70s\" is not a SHA-256 hash; give %zu hexadecimal digits",
                           string, length);
    for (size_t i = 0; i <= length; i++)
        out->hex[i] = (char)tolower((unsigned char)digits[i]);
    return true;
}

struct seed_stream seed_stream_of(const struct text *key, const char *client_seed, uint64_t nonce)
{
    struct seed_stream stream;
    struct text prefix = {0};
    text_format(&prefix, "%s:%" PRIu64 ":", client_seed, nonce);
    crypto_auth_hmacsha256_init(&stream.begun, (const unsigned char *)text_string(key),
                                key->length);
    crypto_auth_hmacsha256_update(&stream.begun, (const unsigned char *)prefix.bytes,
                                  prefix.length);
    text_free(&prefix);
    return stream;
}

void seed_block(const struct seed_stream *stream, uint32_t *words, unsigned block)
{
    unsigned char digits[sizeof "4294967295"];
    size_t first = sizeof digits;
    do
        digits[--first] = (unsigned char)('0' + block % 10);
    while (block /= 10);
    unsigned char bytes[SEED_BLOCK_WORDS * sizeof *words];
    crypto_auth_hmacsha256_state state = stream->begun;
    crypto_auth_hmacsha256_update(&state, digits + first, sizeof digits - first);
    crypto_auth_hmacsha256_final(&state, bytes);
    memset(words, 0, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        words[i / sizeof *words] = words[i / sizeof *words] << CHAR_BIT | bytes[i];
}

/* No scheme says what follows eight rejected words. For a range up to 64, their chance is below
 * 2^-208. */
unsigned seed_below(const struct seed_stream *stream, unsigned block, unsigned range)
{
    uint32_t words[SEED_BLOCK_WORDS];
    seed_block(stream, words, block);
    size_t taken = 0;
    while (taken + 1 < SEED_BLOCK_WORDS && words[taken] >= SEED_WORD_RANGE / range * range)
        taken++;
    return words[taken] % range;
}
