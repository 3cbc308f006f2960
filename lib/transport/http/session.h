/* One player's talk with a server, through a map. */
#ifndef LIB_TRANSPORT_HTTP_SESSION_H
#define LIB_TRANSPORT_HTTP_SESSION_H

#include "lib/transport/http/client.h"
#include "lib/transport/http/map.h"

struct http_options {
    const char *url;
    const char *allowed_hosts; /* parted by commas; may be NULL */
    double timeout;            /* for each reply */
};

/* An exchange as a report may show it: with no secret, and cut to a few lines. */
struct http_record {
    char *request; /* POST /mines {"bet":1} */
    char *curl;    /* a line for a shell */
    char *reply;
    char *read;    /* what each key of the map read, a line each */
    long status;   /* 0 if no whole reply came */
    bool together; /* it was sent at the same moment as the one before */
};
void http_record_free(struct http_record *record);

enum http_answer {
    HTTP_ACCEPTED,
    HTTP_LOST,    /* accepted, and the call's `lost` holds */
    HTTP_BANKED,  /* or its `banked` */
    HTTP_REFUSED, /* by its status, or by an error in its body */
    HTTP_NO_JSON, /* a status of success, and a body that is neither JSON nor empty */
    HTTP_FAILED,  /* any other status */
};

struct http_exchange {
    enum http_answer answer;
    json_object *kept; /* what this reply gave, by name */
    struct http_record record;
};
void http_exchange_free(struct http_exchange *exchange);

/* The map must outlive it. It opens no connection. */
struct http_session *http_session_open(const struct http_map *map,
                                       const struct http_options *options, struct problem *problem);
void http_session_close(struct http_session *session);
const char *http_session_url(const struct http_session *session);
uint64_t http_session_requests(const struct http_session *session);

/* Takes over the value, which ${name} then stands for. */
void http_session_give(struct http_session *session, const char *name, json_object *value);
/* Puts an earlier reply's values in force again. */
void http_session_recall(struct http_session *session, const struct http_exchange *exchange);
/* Appends a server's text with the secrets taken out, and returns whether it held one. */
bool http_session_hide(const struct http_session *session, struct text *out, const char *string);

/* Fills `copies` exchanges, which must be freed whatever the status. A request that is
 * answered with 429 was not played, so it waits and asks again. One copy of two is then refused. */
enum http_status http_session_call(struct http_session *session, struct http_exchange *exchanges,
                                   const struct http_call *call, size_t copies,
                                   struct problem *problem);
/* The same, with this reply in place of a server's. Nothing is sent. */
void http_session_rehearse(struct http_session *session, struct http_exchange *exchange,
                           const struct http_call *call, const struct http_reply *reply);
/* A wait that would last past this moment stops the call. 0 is never. */
void http_session_set_deadline(struct http_session *session, double moment);
/* Holds the next request back for at least this long. */
void http_session_delay(struct http_session *session, double seconds);
/* From now on, each record says what the map's keys read. */
void http_session_explain(struct http_session *session);

#endif
