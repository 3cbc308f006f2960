/* A short cut through the scanner, for the members that fill a long log. */
#ifndef LIB_IO_PLAIN_MEMBER_H
#define LIB_IO_PLAIN_MEMBER_H

#include "lib/io/scanner.h"

#include <string.h>

#define LONGEST_PLAIN_VALUE 1024

/* Where the scanner stands in an object, kept apart so that a run of members stays in registers. */
struct plain_run {
    const char *at;
    const char *limit;
    bool fresh;
    bool may_have_lists;
};

struct plain_value {
    enum token token;
    const char *bytes; /* the value, or what is inside its quotes or brackets */
    size_t length;
};

static inline struct plain_run plain_run_begin(const struct scanner *scanner, bool may_have_lists)
{
    const struct text *buffer = &scanner->source->buffer;
    return (struct plain_run){buffer->bytes + scanner->source->at + scanner->taken,
                              buffer->bytes + buffer->length, scanner->fresh,
                              may_have_lists && scanner->depth < SCANNER_MAX_DEPTH};
}

/* After a run that took a member, and before the scanner is used again. */
static inline void plain_run_end(struct scanner *scanner, struct plain_run run)
{
    scanner->source->at = (size_t)(run.at - scanner->source->buffer.bytes);
    scanner->fresh = false;
    scanner->taken = 0;
}

static inline bool plain_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* These return where the value ends, or NULL. */
static inline const char *plain_skip_number(const char *at)
{
    if (!plain_is_digit(*at))
        return NULL;
    if (*at++ != '0')
        while (plain_is_digit(*at))
            at++;
    if (at[0] == '.' && plain_is_digit(at[1]))
        for (at += 2; plain_is_digit(*at);)
            at++;
    return at;
}

/* Of numbers with one digit or two, which come too randomly for a branch. Any other has its turn. */
static inline const char *plain_skip_list(const char *at)
{
    for (;; at += 1 + (at[1] == ' ')) {
        if (!plain_is_digit(*at))
            return NULL;
        const char *end = at + 1 + (plain_is_digit(at[1]) & (*at != '0'));
        at = ((*end == ',') | (*end == ']')) ? end : plain_skip_number(at);
        if (*at != ',')
            return *at == ']' ? at : NULL;
    }
}

static inline const char *plain_skip_string(const char *at)
{
    while ((unsigned char)*at >= ' ' && *at != '"' && *at != '\\')
        at++;
    return *at == '"' ? at : NULL;
}

/* As memcmp, but most keys need no call. */
static inline bool plain_is_key(const char *at, const char *key, size_t length)
{
    enum { HALF = 4, WORD = 8 };
    if (length >= HALF && length <= WORD)
        return !memcmp(at, key, HALF) && !memcmp(at + length - HALF, key + length - HALF, HALF);
    return !memcmp(at, key, length);
}

/* Takes the next member whole, if it has this key and is written plainly: on one line, with no
 * escape, and with a value like 0.97, "text" or [3, 11]. Otherwise it returns false, and takes
 * nothing. The key must need no escape. */
static inline bool plain_run_take(struct plain_run *run, const char *key, size_t key_length,
                                  struct plain_value *value)
{
    const char *at = run->at;
    if (!run->fresh && *at++ != ',')
        return false;
    at += *at == ' ';
    if ((size_t)(run->limit - at) < key_length + sizeof "\"\":" || *at++ != '"' ||
        !plain_is_key(at, key, key_length) || memcmp(at + key_length, "\":", 2) != 0)
        return false;
    at += key_length + 2;
    at += *at == ' ';
    const char *end;
    if (*at == '"') {
        value->token = TOKEN_STRING;
        end = plain_skip_string(++at);
    } else if (*at == '[' && run->may_have_lists) {
        value->token = TOKEN_LIST;
        end = plain_skip_list(++at);
    } else {
        value->token = TOKEN_NUMBER;
        end = plain_skip_number(at);
    }
    if (!end || end - at > LONGEST_PLAIN_VALUE)
        return false;
    const char *next = end + (value->token != TOKEN_NUMBER);
    if (*next != ',' && *next != '}')
        return false;
    value->bytes = at;
    value->length = (size_t)(end - at);
    run->at = next;
    run->fresh = false;
    return true;
}

#endif
