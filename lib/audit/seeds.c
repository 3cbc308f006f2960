#include "lib/audit/seeds.h"

#include "lib/io/memory.h"
#include "spec/mines/rules.h"

#include <ctype.h>
#include <limits.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define BLOCK_WORDS (crypto_auth_hmacsha256_BYTES / sizeof(uint32_t))
#define WORD_RANGE (UINT64_C(1) << 32)
#define HEX_DIGITS "0123456789abcdefABCDEF"

const char *const seed_scheme_words[] = {"hmac-pick", "hmac-shuffle-up", "hmac-shuffle-down", NULL};

static const char *skip_hex_prefix(const char *string)
{
    return strncasecmp(string, "0x", 2) == 0 ? string + 2 : string;
}

bool seed_key(struct text *key, enum seed_scheme scheme, const char *server_seed,
              struct problem *problem)
{
    text_clear(key);
    if (scheme == SCHEME_PICK) {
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
                                  server_seed, seed_scheme_words[scheme]);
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

/* `begun` has taken the key and "client:nonce:". */
static void read_block(uint32_t *words, const crypto_auth_hmacsha256_state *begun, unsigned block)
{
    const unsigned char digits[] = {(unsigned char)('0' + block / 10),
                                    (unsigned char)('0' + block % 10)};
    size_t skipped = block < 10;
    unsigned char bytes[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256_state state = *begun;
    crypto_auth_hmacsha256_update(&state, digits + skipped, sizeof digits - skipped);
    crypto_auth_hmacsha256_final(&state, bytes);
    memset(words, 0, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        words[i / sizeof *words] = words[i / sizeof *words] << CHAR_BIT | bytes[i];
}

/* The schemes do not say what follows eight rejected words, whose chance is below 2^-208. */
static unsigned draw_below(const crypto_auth_hmacsha256_state *begun, unsigned block,
                           unsigned range)
{
    uint32_t words[BLOCK_WORDS];
    read_block(words, begun, block);
    size_t taken = 0;
    while (taken + 1 < BLOCK_WORDS && words[taken] >= WORD_RANGE / range * range)
        taken++;
    return words[taken] % range;
}

static void swap(unsigned char *cells, unsigned one, unsigned other)
{
    unsigned char held = cells[one];
    cells[one] = cells[other];
    cells[other] = held;
}

/* Moves each chosen cell to the front, and keeps the rest in ascending order. */
static void pick(unsigned char *cells, const crypto_auth_hmacsha256_state *begun,
                 const struct seed_draw *draw)
{
    uint32_t words[BLOCK_WORDS];
    for (unsigned i = 0; i < draw->hazards; i++) {
        if (i % BLOCK_WORDS == 0)
            read_block(words, begun, i / BLOCK_WORDS);
        uint64_t index = (uint64_t)words[i % BLOCK_WORDS] * (draw->cells - i) / WORD_RANGE;
        unsigned char chosen = cells[i + index];
        memmove(cells + i + 1, cells + i, index);
        cells[i] = chosen;
    }
}

uint64_t seed_layout(enum seed_scheme scheme, const struct text *key, const struct seed_draw *draw)
{
    struct text prefix = {0};
    text_format(&prefix, "%s:%llu:", draw->client_seed, (unsigned long long)draw->nonce);
    crypto_auth_hmacsha256_state begun;
    crypto_auth_hmacsha256_init(&begun, (const unsigned char *)text_string(key), key->length);
    crypto_auth_hmacsha256_update(&begun, (const unsigned char *)prefix.bytes, prefix.length);
    text_free(&prefix);

    unsigned char cells[MINES_MAX_CELLS];
    for (unsigned cell = 0; cell < MINES_MAX_CELLS; cell++)
        cells[cell] = (unsigned char)cell;
    /* Either shuffle stops once its later swaps could not change which cells come first. */
    if (scheme == SCHEME_PICK) {
        pick(cells, &begun, draw);
    } else if (scheme == SCHEME_SHUFFLE_UP) {
        for (unsigned i = 0; i < draw->hazards; i++)
            swap(cells, i, i + draw_below(&begun, i, draw->cells - i));
    } else {
        for (unsigned range = draw->cells; range > draw->hazards; range--)
            swap(cells, range - 1, draw_below(&begun, draw->cells - range, range));
    }
    uint64_t layout = 0;
    for (unsigned i = 0; i < draw->hazards; i++)
        layout |= UINT64_C(1) << cells[i];
    return layout;
}
