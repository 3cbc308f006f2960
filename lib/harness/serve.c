/* A server between two descriptors. */
#include "lib/harness/protocol.h"
#include "lib/harness/server.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#define CHUNK 65536

static bool flush(const struct service *service, struct server *server, struct problem *problem)
{
    while (server->replies.length > 0) {
        ssize_t written = write(service->output, server->replies.bytes, server->replies.length);
        if (written < 0 && errno != EINTR)
            return problem_set(problem, "cannot write a reply: %s", strerror(errno));
        text_drop_front(&server->replies, written < 0 ? 0 : (size_t)written);
    }
    return true;
}

/* `overlong` is set while the rest of a line that passed the limit is being dropped. */
static bool answer_lines(const struct service *service, struct server *server, struct lines *lines,
                         bool *overlong, struct problem *problem)
{
    size_t length;
    for (const char *line; (line = lines_next(lines, &length)); *overlong = false) {
        if (*overlong)
            server_answer_unread(server, "the line is longer than the limit of 32 MiB");
        else
            server_answer(server, line, length);
        if ((service->eager || server->replies.length > CHUNK) && !flush(service, server, problem))
            return false;
    }
    if (lines->pending.length > PROTOCOL_MAX_LINE) {
        text_clear(&lines->pending);
        lines->searched = 0;
        *overlong = true;
    }
    return flush(service, server, problem);
}

static bool answer_all(const struct service *service, struct server *server,
                       struct problem *problem)
{
    struct lines lines = {0};
    bool overlong = false;
    bool working = true;
    for (ssize_t got = 1; working && got != 0;) {
        char chunk[CHUNK];
        got = read(service->input, chunk, sizeof chunk);
        if (got > 0)
            text_add_bytes(&lines.pending, chunk, (size_t)got);
        else if (got == 0 && (lines.pending.length || overlong))
            text_add(&lines.pending, "\n");
        else if (got < 0 && errno != EINTR)
            working = problem_set(problem, "cannot read a request: %s", strerror(errno));
        working = working && answer_lines(service, server, &lines, &overlong, problem);
    }
    text_free(&lines.pending);
    return working;
}

bool serve(const struct service *service, struct problem *problem)
{
    struct server server;
    bool served = server_open(&server, service->game, service->subject, service->rules, problem) &&
                  answer_all(service, &server, problem);
    server_close(&server);
    return served;
}
