/* The file that says how to play on a server: see spec/http-maps.md. */
#ifndef LIB_TRANSPORT_HTTP_MAP_H
#define LIB_TRANSPORT_HTTP_MAP_H

#include "lib/io/json.h"

#define HTTP_MAP_FORMAT 1
#define HTTP_MAX_LISTED_CALLS 16
#define HTTP_MAX_NAME 64
#define HTTP_MAX_NAMES 64
#define HTTP_ENVIRONMENT "env."

/* What a game's maps call things. Each list ends with NULL. */
struct http_words {
    const char *game;
    const char *act;           /* the key of a move, such as "reveal"; NULL if a start is all */
    const char *const *givens; /* the values that the player supplies, such as "stake" */
    const char *const *facts;  /* the kept values that are judged, such as "paid" */
};

/* Any of its objects may be NULL. They belong to the map's file. */
struct http_call {
    char place[sizeof "finish[00]" + HTTP_MAX_NAME]; /* in the map */
    char method[sizeof "OPTIONS"];
    struct text path; /* empty for a call that the map leaves out */
    json_object *headers;
    json_object *json;
    json_object *form;
    json_object *keep;
    json_object *lost;
    json_object *banked;
};

struct http_calls {
    struct http_call items[HTTP_MAX_LISTED_CALLS];
    size_t count;
};

struct http_map {
    const struct http_words *words;
    double rate; /* 0 for none */
    mpq_t scale;
    json_object *headers;
    struct http_calls setup;
    struct http_call balance;
    struct http_call fund;
    struct http_call start;
    struct http_call act;
    struct http_call collect;
    struct http_calls finish;
    json_object *refused; /* statuses, and objects as in `lost`; NULL for any 4xx */

    json_object *used;      /* by name: whether it stands in a header */
    json_object *kept;      /* a set of names */
    json_object *constants; /* secrets that the file spells out, by the names now in their place */
    json_object *file;
};

/* Takes over `file`. Free the map either way. The words must outlive it. */
bool http_map_read(struct http_map *map, json_object *file, const struct http_words *words,
                   struct problem *problem);
void http_map_free(struct http_map *map);

static inline bool http_call_exists(const struct http_call *call)
{
    return call->path.length > 0;
}
/* Whether its request holds this value. */
bool http_call_uses(const struct http_call *call, const char *name);
bool http_call_keeps(const struct http_call *call, const char *name);
bool http_name_is_among(const char *name, const char *const *names);
bool http_name_is_secret(const struct http_map *map, const char *name);

#endif
