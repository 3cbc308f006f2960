/* An HTTP map, then a NUL, then a server's reply, which each of the map's calls reads in turn. It
 * opens no connection. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/memory.h"
#include "lib/transport/http/session.h"

#include <string.h>

#define SECRET "s3cr3t-of-the-player"

const struct fuzz_limits fuzz_limits = {.max_length = 1500};

static const struct http_words words = {
    "mines", "reveal",
    (const char *const[]){"stake", "amount", "hazards", "cell", "client_seed", NULL},
    (const char *const[]){"balance", "paid", "multiplier", "round", "layout", "nonce", "commitment",
                          "server_seed", NULL}};

static void try_call(struct http_session *session, const struct http_call *call,
                     const struct http_reply *reply, bool is_discreet)
{
    struct http_exchange exchange;
    if (!http_call_exists(call))
        return;
    http_session_rehearse(session, &exchange, call, reply);
    const char *shown[] = {exchange.record.request, exchange.record.curl, exchange.record.reply,
                           exchange.record.read};
    for (size_t i = 0; is_discreet && i < COUNT_OF(shown); i++)
        match_require(!shown[i] || !strstr(shown[i], SECRET), "no record holds a secret");
    http_exchange_free(&exchange);
}

static void try_map(const struct http_map *map, const struct http_reply *reply, bool is_discreet)
{
    struct problem problem;
    struct http_session *session =
        http_session_open(map, &(struct http_options){"http://127.0.0.1", NULL, 1}, &problem);
    if (!session)
        return;
    const struct http_call *calls[] = {map->setup.items, &map->balance, &map->fund,
                                       &map->start,      &map->act,     &map->collect,
                                       map->finish.items};
    http_session_explain(session);
    for (const char *const *given = words.givens; *given; given++)
        http_session_give(session, *given, json_object_new_int(3));
    is_discreet = is_discreet && json_object_object_get_ex(map->used, "env.PASSWORD", NULL);
    for (size_t i = 0; i < COUNT_OF(calls); i++)
        try_call(session, calls[i], reply, is_discreet);
    http_session_close(session);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    size_t length = strnlen(bytes, size);
    struct problem problem = {""};
    json_object *file = json_parse(bytes, length, JSON_REFUSE_BIG_INTEGERS, &problem);
    if (!file)
        return 0;
    bool is_discreet = !strstr(json_object_to_json_string(file), SECRET);
    struct http_reply reply = {.status = size % 8 ? 200 : 400};
    struct http_map map;
    setenv("PASSWORD", SECRET, 1);
    text_add_bytes(&reply.body, bytes + length + (length < size), size - length - (length < size));
    if (http_map_read(&map, file, &words, &problem))
        try_map(&map, &reply, is_discreet);
    else
        match_require(problem.message[0], "a refusal gives its reason");
    http_map_free(&map);
    http_reply_free(&reply);
    return 0;
}
