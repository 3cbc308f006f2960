/* JSON, a token at a time. json-c builds a whole document in memory and keeps no line numbers, and
 * a log needs the opposite of both. It still decodes escapes, and the fuzzer holds this to it. */
#ifndef LIB_IO_SCANNER_H
#define LIB_IO_SCANNER_H

#include "lib/io/source.h"

/* NaN and Infinity, which many loggers write, come as numbers for the caller to refuse or skip. */
enum token { TOKEN_OBJECT, TOKEN_LIST, TOKEN_STRING, TOKEN_NUMBER, TOKEN_BOOLEAN, TOKEN_NULL };

struct scanner {
    struct source *source;
    struct problem *problem; /* set by whatever fails, with the line */
    uint64_t line;
    unsigned depth;
    bool fresh;  /* the innermost list or object has had no item yet */
    bool broken; /* the source could not be read */
    /* The last key, string, number or word. It has no NUL, and lasts until the next call. */
    const char *bytes;
    size_t length;
    struct text held;
};

void scanner_init(struct scanner *scanner, struct source *source, struct problem *problem);
void scanner_free(struct scanner *scanner);

/* The first character of what comes next; 0 at the end, and when `broken`. */
char scanner_peek(struct scanner *scanner);
/* Reads a simple value, or the opening of a list or object. */
bool scanner_value(struct scanner *scanner, enum token *token);
/* Each moves to the next value, or with READ_END past the closing bracket. */
enum read_step scanner_element(struct scanner *scanner);
/* It appends the member's key to `key`. */
enum read_step scanner_member(struct scanner *scanner, struct text *key);

#endif
