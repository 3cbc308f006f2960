/* Requests to one server: paced, bounded in time and size, with cookies kept. It uses no proxy,
 * follows no redirect, and sends nothing twice. */
#ifndef LIB_TRANSPORT_HTTP_CLIENT_H
#define LIB_TRANSPORT_HTTP_CLIENT_H

#include "lib/transport/http/guard.h"

#define HTTP_MAX_REPLY ((size_t)4 << 20) /* with its headers */
#define HTTP_MAX_COPIES 2

/* Start both from {0}. */
struct http_request {
    const char *method;
    struct text path;    /* begins with a slash */
    struct text headers; /* "Name: value", a line each */
    struct text body;
};

struct http_reply {
    long status;
    struct text body;
    struct text cookies; /* those that it set: "name=value", a line each */
    double retry_after;  /* in seconds; 0 if it does not say */
};

void http_request_free(struct http_request *request);
void http_reply_free(struct http_reply *reply);

enum http_status {
    HTTP_ANSWERED,
    HTTP_UNUSABLE, /* nothing was sent: there is no connection, or the map lacks a value */
    HTTP_BROKEN,   /* it may have been sent, and no whole reply came */
    HTTP_STOPPED,  /* the user would wait no longer */
};

/* The origin must outlive it. `rate` is requests a second, or 0 for no limit. */
struct http_client *http_client_open(const struct http_origin *origin, double rate, double timeout);
void http_client_close(struct http_client *client);

/* Sends `copies` of the request at the same moment, each on a connection of its own. */
enum http_status http_client_send(struct http_client *client, struct http_reply *replies,
                                  const struct http_request *request, size_t copies,
                                  struct problem *problem);
/* Holds the next request back for at least this long. */
void http_client_delay(struct http_client *client, double seconds);

#endif
