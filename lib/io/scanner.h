/* JSON, a token at a time, for whole documents and for logs of any length. It is ours because
 * builds and loggers write a bare NaN or inf, which yajl refuses, and json-c holds a whole document
 * in memory and rounds its big integers. The fuzzer holds it to json-c. */
#ifndef LIB_IO_SCANNER_H
#define LIB_IO_SCANNER_H

#include "lib/io/source.h"

#define SCANNER_MAX_DEPTH 31

enum token {
    TOKEN_OBJECT,
    TOKEN_LIST,
    TOKEN_STRING,
    TOKEN_NUMBER,
    TOKEN_NOT_FINITE, /* for the caller to keep, skip or refuse */
    TOKEN_BOOLEAN,
    TOKEN_NULL
};

/* Set the first three members, and release `held` at the end. */
struct scanner {
    struct source *source;    /* its `line` counts the line breaks passed */
    struct problem *problem;  /* set by whatever fails, with the place */
    const char *if_cut_short; /* advice for JSON that ends early */
    /* The last key, string, number or word. It has no NUL, and lasts until the next call. */
    const char *bytes;
    size_t length;
    struct text held;
    size_t taken;      /* its length as written; the source stays at its start */
    size_t line_start; /* in the source's buffer */
    uint64_t columns;  /* of this line, that have left the buffer */
    unsigned depth;
    bool fresh;  /* the innermost list or object has had no item yet */
    bool broken; /* the source could not be read */
};

/* The first character of what comes next; 0 at the end, and when `broken`. */
char scanner_peek(struct scanner *scanner);
/* After a peek: the unread text, with the whole of its first line unless that is a long one. */
const char *scanner_preview_line(struct scanner *scanner);
/* Reads a simple value, or the opening of a list or object. */
bool scanner_value(struct scanner *scanner, enum token *token);
/* Each moves to the next item, or with READ_END past the closing bracket. */
enum read_step scanner_element(struct scanner *scanner);
/* It reads the member's key. Take its colon next, and then its value. */
enum read_step scanner_member(struct scanner *scanner);
bool scanner_colon(struct scanner *scanner);
/* Checks that nothing more follows. */
bool scanner_end(struct scanner *scanner);

static inline uint64_t scanner_line(const struct scanner *scanner)
{
    return scanner->source->line + 1;
}

/* Puts the line and column of the last token before the problem, and returns false. */
bool scanner_blame(const struct scanner *scanner);
/* Whether this is NaN or an infinity, as some printf or JSON library writes it. */
bool scanner_spells_not_finite(const char *bytes, size_t length);

#endif
