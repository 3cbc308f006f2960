#include "lib/model/seeds.h"

#include "lib/io/memory.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define HEX_DIGITS "0123456789abcdefABCDEF"
#define WORD_BITS 32
#define WORD_RANGE (UINT64_C(1) << WORD_BITS)
#define LONG_WORD_BITS 52
#define LEAST_SIGNATURE_DIGITS 96
#define REPLACEMENT_CHARACTER "\xef\xbf\xbd"

static const char *skip_hex_prefix(const char *string)
{
    return string[0] == '0' && (string[1] == 'x' || string[1] == 'X') ? string + 2 : string;
}

/* Leaves `out` empty unless the string is pairs of hexadecimal digits. */
static void decode_hex(struct text *out, const char *string)
{
    const char *digits = skip_hex_prefix(string);
    size_t length = strlen(digits);
    unsigned char *bytes = memory_zeroed(length / 2 + 1, 1);
    text_clear(out);
    if (sodium_hex2bin(bytes, length / 2, digits, length, NULL, NULL, NULL) == 0)
        text_add_bytes(out, (const char *)bytes, length / 2);
    free(bytes);
}

void seeds_clear(struct seeds *seeds)
{
    for (size_t kind = 0; kind < SEED_KEY_KINDS; kind++)
        text_free(&seeds->keys[kind].bytes);
    text_free(&seeds->message);
}

bool seeds_set_server(struct seeds *seeds, const char *server_seed)
{
    struct text *text = &seeds->keys[SEED_TEXT].bytes;
    if (strcmp(server_seed, text_string(text)) == 0)
        return false;
    text_clear(text);
    text_add(text, server_seed);
    decode_hex(&seeds->keys[SEED_HEX].bytes, server_seed);
    for (size_t kind = 0; kind < SEED_KEY_KINDS; kind++)
        seeds->keys[kind].is_keyed = false;
    return true;
}

void seeds_set_round(struct seeds *seeds, const char *client_seed, const char *nonce)
{
    seeds->client = client_seed;
    seeds->nonce = nonce;
    for (size_t kind = 0; kind < SEED_KEY_KINDS; kind++)
        seeds->keys[kind].of_nonce.is_begun = seeds->keys[kind].of_beacon.is_begun = false;
}

/* How many bytes, at least 1, could still begin a character. One U+FFFD stands for them all. */
static size_t broken_length(const char *bytes, size_t available)
{
    size_t length = 1;
    for (; length < available && length < 3; length++) {
        char completed[] = "\x80\x80\x80\x80";
        memcpy(completed, bytes, length + 1);
        if (utf8_length(completed, 4) <= length)
            break;
    }
    return length;
}

/* The signature's bytes as JavaScript reads them for text. */
static bool add_beacon(struct text *message, const char *signature)
{
    if (strlen(signature) < LEAST_SIGNATURE_DIGITS)
        return false;
    struct text bytes = {0};
    decode_hex(&bytes, signature);
    for (size_t at = 0, length; at < bytes.length; at += length) {
        length = utf8_length(bytes.bytes + at, bytes.length - at);
        if (length) {
            text_add_bytes(message, bytes.bytes + at, length);
            continue;
        }
        text_add(message, REPLACEMENT_CHARACTER);
        length = broken_length(bytes.bytes + at, bytes.length - at);
    }
    text_free(&bytes);
    return message->length > 0;
}

/* All of a block's message but its number. */
static bool write_message(struct seeds *seeds, bool is_beacon)
{
    struct text *message = &seeds->message;
    text_clear(message);
    if (is_beacon ? !add_beacon(message, seeds->client) : !seeds->nonce)
        return false;
    if (!is_beacon) {
        text_add(message, seeds->client);
        text_add(message, ":");
        text_add(message, seeds->nonce);
    }
    text_add(message, ":");
    return true;
}

bool seeds_suit(const struct seeds *seeds, unsigned scheme, struct problem *problem)
{
    return scheme == SEED_NO_SCHEME || seeds->keys[seed_parts_of(scheme).key].bytes.length > 0 ||
           seed_parts_of(scheme).key == SEED_TEXT ||
           problem_set(
               problem,
               "\"%.70s\" is not pairs of hexadecimal digits, which the scheme needs; check "
               "the seed and the scheme",
               text_string(&seeds->keys[SEED_TEXT].bytes));
}

bool seeds_open(struct seed_stream *stream, struct seeds *seeds, unsigned scheme)
{
    struct seed_parts parts = seed_parts_of(scheme);
    struct seed_key *key = &seeds->keys[parts.key];
    bool is_beacon = parts.words == SEED_BEACON;
    struct seed_blocks *blocks = is_beacon ? &key->of_beacon : &key->of_nonce;
    *stream = (struct seed_stream){.parts = parts, .blocks = blocks};
    if (blocks->is_begun)
        return true;
    if ((parts.key == SEED_HEX && key->bytes.length == 0) || !write_message(seeds, is_beacon))
        return false;
    if (!key->is_keyed)
        crypto_auth_hmacsha256_init(&key->keyed, (const unsigned char *)text_string(&key->bytes),
                                    key->bytes.length);
    key->is_keyed = blocks->is_begun = true;
    blocks->known = 0;
    blocks->begun = key->keyed;
    crypto_auth_hmacsha256_update(&blocks->begun, (const unsigned char *)seeds->message.bytes,
                                  seeds->message.length);
    return true;
}

static void hash_block(const struct seed_blocks *blocks, uint32_t *words, unsigned block)
{
    unsigned char digits[sizeof "4294967295"];
    size_t first = sizeof digits;
    do
        digits[--first] = (unsigned char)('0' + block % 10);
    while (block /= 10);
    unsigned char bytes[SEED_BLOCK_WORDS * sizeof *words];
    crypto_auth_hmacsha256_state state = blocks->begun;
    crypto_auth_hmacsha256_update(&state, digits + first, sizeof digits - first);
    crypto_auth_hmacsha256_final(&state, bytes);
    memset(words, 0, sizeof bytes);
    for (size_t i = 0; i < sizeof bytes; i++)
        words[i / sizeof *words] = words[i / sizeof *words] << CHAR_BIT | bytes[i];
}

/* Counted across the blocks. */
static uint64_t word_at(struct seed_blocks *blocks, unsigned place)
{
    unsigned block = place / SEED_BLOCK_WORDS;
    if (block >= SEED_KEPT_BLOCKS) {
        uint32_t words[SEED_BLOCK_WORDS];
        hash_block(blocks, words, block);
        return words[place % SEED_BLOCK_WORDS];
    }
    if (!(blocks->known >> block & 1))
        hash_block(blocks, blocks->words[block], block);
    blocks->known |= UINT64_C(1) << block;
    return blocks->words[block][place % SEED_BLOCK_WORDS];
}

/* Reads on from `place`. No scheme says what follows a block of rejected words, so the last is
 * taken. For a range up to 64, that has a chance below 2^-208. */
static uint64_t choose_from(const struct seed_stream *stream, unsigned *place, uint64_t range)
{
    uint64_t word = word_at(stream->blocks, (*place)++);
    if (stream->parts.choice == SEED_FLOOR)
        return word * range >> WORD_BITS;
    if (stream->parts.choice == SEED_FLOOR_52) {
        word = word << WORD_BITS | word_at(stream->blocks, (*place)++);
        __extension__ unsigned __int128 bits = word >> (2 * WORD_BITS - LONG_WORD_BITS);
        return (uint64_t)(bits * range >> LONG_WORD_BITS);
    }
    uint64_t limit = stream->parts.choice == SEED_REJECT ? WORD_RANGE / range * range : WORD_RANGE;
    for (unsigned tries = 1; tries < SEED_BLOCK_WORDS && word >= limit; tries++)
        word = word_at(stream->blocks, (*place)++);
    return word % range;
}

uint64_t seed_choose(struct seed_stream *stream, uint64_t range)
{
    if (stream->parts.words == SEED_STREAM)
        return choose_from(stream, &stream->next, range);
    unsigned block = stream->next++ + (stream->parts.words == SEED_BLOCKS_FROM_1);
    return choose_from(stream, &(unsigned){block * SEED_BLOCK_WORDS}, range);
}

/* Moves each chosen item to the front. A pick keeps the rest in ascending order. */
static void sample_upwards(struct seed_stream *stream, uint8_t *items, unsigned count,
                           unsigned taken)
{
    for (unsigned i = 0, left = count; i < taken && left > 0; i++, left--) {
        size_t offset = seed_choose(stream, left);
        uint8_t chosen = items[i + offset];
        if (stream->parts.order == SEED_PICK)
            memmove(items + i + 1, items + i, offset);
        else
            items[i + offset] = items[i];
        items[i] = chosen;
    }
}

/* It stops once the later swaps could not change which items come first. */
static void sample_downwards(struct seed_stream *stream, uint8_t *items, unsigned count,
                             unsigned taken)
{
    bool takes_pairs = stream->parts.words == SEED_STREAM && stream->parts.choice == SEED_FLOOR_52;
    unsigned stride = takes_pairs ? 2 : 1;
    unsigned first = stream->next;
    for (uint64_t range = count; range > taken; range--) {
        unsigned last = (unsigned)range - 1;
        if (stream->parts.order == SEED_BACKWARDS)
            stream->next = first + last * stride;
        items[seed_choose(stream, range)] = items[last];
    }
    if (stream->parts.order == SEED_BACKWARDS)
        stream->next = first + count * stride;
}

void seed_sample(struct seed_stream *stream, uint8_t *items, unsigned count, unsigned taken)
{
    stream->has_sampled = true;
    for (unsigned i = 0; i < count; i++)
        items[i] = (uint8_t)i;
    if (stream->parts.order == SEED_PICK || stream->parts.order == SEED_UP)
        sample_upwards(stream, items, count, taken);
    else
        sample_downwards(stream, items, count, taken);
}

/* With no branch, so that compilers take many digits at once. */
static bool copy_in_lower_case(char *restrict out, const char *restrict digits, size_t length)
{
    unsigned char strays = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned char lower = (unsigned char)(digits[i] | ('a' ^ 'A'));
        strays |=
            ((unsigned char)(digits[i] - '0') > 9) & ((unsigned char)(lower - 'a') > 'f' - 'a');
        out[i] = (char)lower;
    }
    out[length] = '\0';
    return !strays;
}

bool seed_commitment_read(struct sha256 *out, const char *string, struct problem *problem)
{
    const char *digits = skip_hex_prefix(string);
    const size_t length = sizeof out->hex - 1;
    struct sha256 read;
    if (strnlen(digits, length + 1) != length || !copy_in_lower_case(read.hex, digits, length))
        return problem_set(problem, "\"%.70s\" is not a SHA-256 hash; give %zu hexadecimal digits",
                           string, length);
    *out = read;
    return true;
}

enum seed_key_kind seeds_committed_form(const struct seeds *seeds, const struct sha256 *commitment)
{
    enum seed_key_kind kind = SEED_TEXT;
    for (; kind < SEED_KEY_KINDS; kind++) {
        const struct text *bytes = &seeds->keys[kind].bytes;
        if ((kind == SEED_TEXT || bytes->length) &&
            strcmp(sha256_of(bytes).hex, commitment->hex) == 0)
            break;
    }
    return kind;
}
