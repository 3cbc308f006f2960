/* A user's text file as numbered lines, in constant memory, with its beginning open to look ahead. */
#ifndef LIB_IO_SOURCE_H
#define LIB_IO_SOURCE_H

#include "lib/io/file.h"

#define SOURCE_MAX_LINE ((size_t)1 << 20)
/* How much is read at once on opening. */
#define SOURCE_HEAD ((size_t)1 << 18)

enum read_step { READ_ITEM, READ_END, READ_PROBLEM };

struct source {
    struct decoder *decoder; /* NULL in a preview */
    struct text buffer;      /* UTF-8; what is before `at` has been read */
    size_t at;
    uint64_t line; /* the number of the last line read */
    bool ended;    /* the buffer reaches the end of the file */
};

/* Close it even after a failure. The stream stays open. */
bool source_open(struct source *source, FILE *stream, struct problem *problem);
void source_close(struct source *source);

/* A copy that reads only the whole lines now in the buffer. It is valid until `source` is read
 * again, and needs no closing. */
struct source source_preview(const struct source *source);

/* The next line, without its LF, CRLF or CR. It lasts until the next call, and has no NUL. */
enum read_step source_line(struct source *source, const char **bytes, size_t *length,
                           struct problem *problem);
/* Drops what has been read, and appends more of the file or sets `ended`. */
bool source_refill(struct source *source, struct problem *problem);

#endif
