/* A subject on the line protocol. */
#include "fuzz/harness/protocol.h"
#include "spec/io/memory.h"
#include "spec/version.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CHUNK 65536
#define BYTE_ORDER_MARK "\xef\xbb\xbf"

struct server {
    const struct service *service;
    bool loaded;
    void *session;
    void *loaded_rules; /* owned; NULL while the service's own are in play */
    void *command;
    struct observation observation;
    struct text replies;
};

static void unload(struct server *server)
{
    if (server->loaded)
        server->service->subject->close(server->session);
    if (server->loaded_rules)
        server->service->game->rules_free(server->loaded_rules);
    server->loaded_rules = NULL;
    server->loaded = false;
}

/* The rules in play stay in play unless the new ones open. */
static bool open_rules(struct server *server, const void *rules, struct problem *problem)
{
    const struct subject *subject = server->service->subject;
    void *session;
    if (subject->open(subject->context, &session, rules, problem) != SUBJECT_READY)
        return false;
    unload(server);
    server->session = session;
    server->loaded = true;
    return true;
}

static bool load(struct server *server, json_object *request, struct problem *problem)
{
    const struct game *game = server->service->game;
    json_object *protocol = json_member(request, "protocol");
    int64_t version;
    if (protocol && !json_read_integer(&version, protocol, ASSAY_PROTOCOL, ASSAY_PROTOCOL, problem))
        return problem_set(problem, "protocol: this build speaks version %d", ASSAY_PROTOCOL);
    json_object *given = json_member(request, "rules");
    if (!given)
        return problem_set(problem, "rules: is missing; send the contents of a rules file");
    void *rules = game->rules_read(given, problem);
    if (!rules)
        return problem_at(problem, "rules");
    if (!open_rules(server, rules, problem)) {
        game->rules_free(rules);
        return false;
    }
    server->loaded_rules = rules;
    return true;
}

static void refuse(struct server *server, const char *error)
{
    text_add(&server->replies, "{\"ok\":false,\"error\":");
    text_add_json(&server->replies, error);
    text_add(&server->replies, "}\n");
}

/* `error` says why a NULL command could not be read. */
static void play(struct server *server, const void *command, const char *error)
{
    struct problem problem;
    observation_reset(&server->observation);
    if (!server->loaded)
        refuse(server, error ? error : "no rules are loaded; send a load first");
    else if (server->service->subject->step(server->session, &server->observation, command,
                                            &problem))
        reply_write(&server->replies, server->service->game, &server->observation, error);
    else
        refuse(server, problem.message);
}

static void answer(struct server *server, const char *line, size_t length)
{
    const struct game *game = server->service->game;
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (length < mark || memcmp(line, BYTE_ORDER_MARK, mark) != 0)
        mark = 0;
    struct problem problem;
    json_object *request = json_parse(line + mark, length - mark, JSON_KEEP_BIG_INTEGERS, &problem);
    json_object *op = json_member(request, "op");
    memset(server->command, 0, game->command_size);
    if (op && strcmp(json_object_get_string(op), "load") == 0) {
        if (load(server, request, &problem))
            text_add(&server->replies, "{\"ok\":true}\n");
        else
            refuse(server, problem.message);
    } else if (request && game->command_read(server->command, request, &problem)) {
        play(server, server->command, NULL);
    } else {
        play(server, NULL, problem.message);
    }
    json_object_put(request);
}

static bool flush(struct server *server, struct problem *problem)
{
    while (server->replies.length > 0) {
        ssize_t written =
            write(server->service->output, server->replies.bytes, server->replies.length);
        if (written < 0 && errno != EINTR)
            return problem_set(problem, "cannot write a reply: %s", strerror(errno));
        text_drop_front(&server->replies, written < 0 ? 0 : (size_t)written);
    }
    return true;
}

/* `overlong` is set while the rest of a line that passed the limit is being dropped. */
static bool answer_lines(struct server *server, struct lines *lines, bool *overlong,
                         struct problem *problem)
{
    size_t length;
    for (const char *line; (line = lines_next(lines, &length)); *overlong = false) {
        if (*overlong)
            play(server, NULL, "the line is longer than the limit of 32 MiB");
        else
            answer(server, line, length);
        if ((server->service->eager || server->replies.length > CHUNK) && !flush(server, problem))
            return false;
    }
    if (lines->pending.length > PROTOCOL_MAX_LINE) {
        text_clear(&lines->pending);
        lines->searched = 0;
        *overlong = true;
    }
    return flush(server, problem);
}

static bool answer_all(struct server *server, struct problem *problem)
{
    struct lines lines = {0};
    bool overlong = false;
    bool working = true;
    for (ssize_t got = 1; working && got != 0;) {
        char chunk[CHUNK];
        got = read(server->service->input, chunk, sizeof chunk);
        if (got > 0)
            text_add_bytes(&lines.pending, chunk, (size_t)got);
        else if (got == 0 && (lines.pending.length || overlong))
            text_add(&lines.pending, "\n");
        else if (got < 0 && errno != EINTR)
            working = problem_set(problem, "cannot read a request: %s", strerror(errno));
        working = working && answer_lines(server, &lines, &overlong, problem);
    }
    text_free(&lines.pending);
    return working;
}

bool serve(const struct service *service, struct problem *problem)
{
    struct server server = {
        .service = service,
        .command = memory_zeroed(1, service->game->command_size),
    };
    bool served = (!service->rules || open_rules(&server, service->rules, problem)) &&
                  answer_all(&server, problem);
    unload(&server);
    observation_free(&server.observation);
    text_free(&server.replies);
    free(server.command);
    return served;
}
