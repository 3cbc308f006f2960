/* Tokens, cookies and values from the environment, and text with them taken out. */
#ifndef LIB_TRANSPORT_HTTP_SECRETS_H
#define LIB_TRANSPORT_HTTP_SECRETS_H

#include "lib/io/text.h"

#define SECRETS_KEPT 1024

struct secret {
    char *name;
    char *value;
    uint64_t age;
};

/* Start from {0}. A value that rotates is remembered only for its last few turns. */
struct secrets {
    struct secret items[SECRETS_KEPT];
    size_t count;
    uint64_t added;
};

void secrets_add(struct secrets *secrets, const char *name, const char *value);
void secrets_free(struct secrets *secrets);

/* Appends the string with ${name} in the place of each secret, whether that stands plain, in
 * base64, or escaped as in a URL or a form. It stops once `out` is past `limit` bytes. Returns
 * whether it met one. */
bool secrets_hide(struct text *out, const struct secrets *secrets, const char *string,
                  size_t limit);

/* Whether a key sounds as if its value were a secret: "password", "refreshToken". */
bool secrets_suspect_key(const char *key);

void text_add_percent_decoded(struct text *out, const char *bytes, size_t length);

#endif
