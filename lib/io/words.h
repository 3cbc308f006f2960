/* Files of one statement a line, such as "at 5s set vit=10  # a comment". Words are parted by
 * spaces or =, and may end in a comma, semicolon or colon. */
#ifndef LIB_IO_WORDS_H
#define LIB_IO_WORDS_H

#include "lib/io/problem.h"

#include <stddef.h>
#include <stdint.h>

#define WORDS_MAX_LINE 1000 /* bytes, without the comment */

/* Start from {.rest = bytes, .left = length}. */
struct words {
    const char *rest;
    size_t left;
    size_t line;
    const char *raw; /* the line as it stands, without its end */
    size_t raw_length;
    char buffer[WORDS_MAX_LINE + 1];
    char *items[WORDS_MAX_LINE / 2 + 1];
    size_t count;
    size_t taken;
};

/* Moves to the next line, which has no words until it is split. */
bool words_next_line(struct words *words);
bool words_split(struct words *words, struct problem *problem);

/* NULL at the end of the line. */
const char *words_peek(const struct words *words);
/* NULL at the end of the line, with a problem that asks for `wanted`. */
const char *words_take(struct words *words, const char *wanted, struct problem *problem);
bool words_take_whole(struct words *words, int64_t *out, int64_t min, int64_t max,
                      struct problem *problem);
/* The number after "format". */
bool words_take_format(struct words *words, int newest, struct problem *problem);
/* Fails if a word is left. */
bool words_finish(const struct words *words, struct problem *problem);

/* "1000" or "1,000". "1.000" could mean either 1 or 1000, and is refused. */
bool whole_read(int64_t *out, const char *typed, int64_t min, int64_t max, struct problem *problem);

#endif
