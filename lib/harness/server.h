/* A subject that answers protocol lines, wherever they come from. */
#ifndef LIB_HARNESS_SERVER_H
#define LIB_HARNESS_SERVER_H

#include "lib/harness/game.h"

struct server {
    struct text replies; /* the caller takes them from here */

    const struct game *game;
    const struct subject *subject;
    bool loaded;
    void *session;
    void *loaded_rules; /* owned; NULL while the caller's are in play */
    void *command;
    struct observation observation;
};

/* It plays `rules`, which may be NULL, until the first load. Close it even if this fails. */
bool server_open(struct server *server, const struct game *game, const struct subject *subject,
                 const void *rules, struct problem *problem);
void server_close(struct server *server);

/* Each appends one line to `replies`. */
void server_answer(struct server *server, const char *line, size_t length);
void server_answer_unread(struct server *server, const char *why);

#endif
