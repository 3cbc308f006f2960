/* Remembers which names have been seen, in 8 MiB or under 12 bytes each. It keeps 76 bits of a keyed hash, so
 * the chance that it confuses any two of 100 million names is under 1e-7. Start from {0}. */
#ifndef LIB_AUDIT_FINGERPRINTS_H
#define LIB_AUDIT_FINGERPRINTS_H

#include "lib/io/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct fingerprint {
    uint64_t words[2];
};

/* Of whatever `before` stands for, followed by these bytes or this string. */
struct fingerprint fingerprint_bytes(struct fingerprint before, const void *bytes, size_t length);
struct fingerprint fingerprint_text(struct fingerprint before, const char *text);

static inline bool fingerprints_equal(struct fingerprint a, struct fingerprint b)
{
    return a.words[0] == b.words[0] && a.words[1] == b.words[1];
}

/* For a text that is often the last one again. Start from {0}, and free `text`. */
struct last_print {
    struct text text;
    struct fingerprint before;
    struct fingerprint print;
};

/* As fingerprint_text. */
struct fingerprint fingerprint_again(struct last_print *last, struct fingerprint before,
                                     const char *text);

struct fingerprints {
    struct shard *shards;
    /* These join them only when one is looked for, and numbers are not hashed until then. */
    struct waiting *waiting_prints;
    struct waiting *waiting_numbers;
    uint64_t seed; /* for numbers */
};

/* Of a number in one of several series. No text has the same. */
struct fingerprint fingerprint_number(const struct fingerprints *set, uint16_t series,
                                      uint64_t number);

/* Returns whether it is new. */
bool fingerprints_add(struct fingerprints *set, struct fingerprint print);
/* Much quicker, for one that is known to be new. */
void fingerprints_add_new(struct fingerprints *set, struct fingerprint print);
void fingerprints_add_new_number(struct fingerprints *set, uint16_t series, uint64_t number);
/* Fetches the memory that adding it will need. */
void fingerprints_expect(const struct fingerprints *set, struct fingerprint print);
size_t fingerprints_bytes(const struct fingerprints *set);
void fingerprints_clear(struct fingerprints *set);

#endif
