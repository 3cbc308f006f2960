/* A subject that answers protocol lines. */
#include "lib/harness/server.h"

#include "lib/harness/protocol.h"
#include "lib/io/memory.h"
#include "spec/version.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

static void unload(struct server *server)
{
    if (server->loaded)
        server->subject->close(server->session);
    if (server->loaded_rules)
        server->game->rules_free(server->loaded_rules);
    server->loaded_rules = NULL;
    server->loaded = false;
}

/* The rules in play stay in play unless the new ones open. */
static bool open_rules(struct server *server, const void *rules, struct problem *problem)
{
    const struct subject *subject = server->subject;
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
    const struct game *game = server->game;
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
    else if (server->subject->step(server->session, &server->observation, command, &problem))
        reply_write(&server->replies, server->game, &server->observation, error);
    else
        refuse(server, problem.message);
}

void server_answer(struct server *server, const char *line, size_t length)
{
    const struct game *game = server->game;
    size_t mark = strlen(BYTE_ORDER_MARK);
    if (length < mark || memcmp(line, BYTE_ORDER_MARK, mark) != 0)
        mark = 0;
    struct problem problem;
    json_object *request = json_parse(line + mark, length - mark, JSON_KEEP_BIG_INTEGERS, &problem);
    json_object *op = json_member(request, "op");
    memset(server->command, 0, game->command_size);
    if (op && strcmp(json_object_get_string(op), "load") == 0)
        if (load(server, request, &problem))
            text_add(&server->replies, "{\"ok\":true}\n");
        else
            refuse(server, problem.message);
    else if (request && game->command_read(server->command, request, &problem))
        play(server, server->command, NULL);
    else
        play(server, NULL, problem.message);
    json_object_put(request);
}

void server_answer_unread(struct server *server, const char *why)
{
    play(server, NULL, why);
}

bool server_open(struct server *server, const struct game *game, const struct subject *subject,
                 const void *rules, struct problem *problem)
{
    *server = (struct server){
        .game = game, .subject = subject, .command = memory_zeroed(1, game->command_size)};
    return !rules || open_rules(server, rules, problem);
}

void server_close(struct server *server)
{
    unload(server);
    observation_free(&server->observation);
    text_free(&server->replies);
    free(server->command);
}
