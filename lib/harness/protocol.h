/* The lines of spec/protocol.md that are the same for every game. */
#ifndef LIB_HARNESS_PROTOCOL_H
#define LIB_HARNESS_PROTOCOL_H

#include "lib/harness/game.h"

#define PROTOCOL_MAX_LINE JSON_MAX_FILE

/* Both append one line, newline included. `error` may be NULL. */
void load_request_write(struct text *line, const struct game *game, const void *rules);
void reply_write(struct text *line, const struct game *game, const struct observation *observation,
                 const char *error);

/* Reads a build's reply into a reset observation. The reply to a load is read with a NULL game,
 * and fills "ok" alone. After a refusal, `problem` holds the build's own error text, if any. */
bool reply_read(struct observation *observation, const struct game *game, const char *line,
                size_t length, struct problem *problem);

/* Cuts a stream of bytes into lines. Start from {0}, append to `pending`, and free `pending`. */
struct lines {
    struct text pending;
    size_t taken;
    size_t searched;
};

/* The next whole line, without its newline, or NULL. It lasts until the next call. */
const char *lines_next(struct lines *lines, size_t *length);

/* Answers requests from one descriptor on another, until the input ends. It plays `rules` until
 * the first load. With `eager`, each reply is written before the next request is played, so that
 * a crash loses none. Returns false if it could not start, read or write. */
struct service {
    const struct game *game;
    const struct subject *subject;
    const void *rules; /* may be NULL */
    int input;
    int output;
    bool eager;
};
bool serve(const struct service *service, struct problem *problem);

#endif
