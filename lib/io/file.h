/* Users' files, read as UTF-8 whatever they were saved as, and written whole or not at all. */
#ifndef LIB_IO_FILE_H
#define LIB_IO_FILE_H

#include "lib/io/text.h"

#include <stdio.h>

/* Turns a stream into UTF-8 in constant memory. It drops a byte-order mark, and takes UTF-16 in
 * either order. Bytes that are not UTF-8 are read as Windows-1252. Line ends are left alone. */
struct decoder;
struct decoder *decoder_new(FILE *stream);
/* Appends the next piece to `out`. At the end it appends nothing and returns true. */
bool decoder_read(struct decoder *decoder, struct text *out, struct problem *problem);
void decoder_free(struct decoder *decoder); /* leaves the stream open */

/* "-" is standard input. Problems name the file. */
FILE *file_open(const char *path, struct problem *problem);
void file_close(FILE *stream);
const char *file_name(const char *path);

/* Appends the decoded text, or refuses it once it passes `limit` bytes. */
bool stream_read(struct text *out, FILE *stream, size_t limit, struct problem *problem);
bool file_read(struct text *out, const char *path, size_t limit, struct problem *problem);

/* Replaces the file atomically. "-" is standard output. */
bool file_write(const char *path, const struct text *text, struct problem *problem);
/* Whether file_write could write there now. It changes nothing, so it can come before a long run. */
bool file_check_writable(const char *path, struct problem *problem);
/* Like mkdir -p. */
bool folder_make(const char *path, struct problem *problem);

#endif
