/* Which servers may be played on. Nothing here looks a name up or opens a connection. */
#ifndef LIB_TRANSPORT_HTTP_GUARD_H
#define LIB_TRANSPORT_HTTP_GUARD_H

#include "lib/io/text.h"

#include <sys/socket.h>

/* Start from {0}, and free `base`. */
struct http_origin {
    struct text base; /* rebuilt from the parts that were checked, with no slash at its end */
    bool is_named;    /* by --allow-host, so it may have any address */
};

/* `allowed` is hosts parted by commas, and may be NULL. No problem quotes the URL, which may hold
 * a password. */
bool http_origin_read(struct http_origin *origin, const char *url, const char *allowed,
                      struct problem *problem);
/* The same test, for the value of a Host header: a local proxy would go by that. */
bool http_check_host(const char *host, const char *allowed, struct problem *problem);
/* Asked again of each address before a socket is made, since a name may resolve anywhere. */
bool http_may_connect(const struct http_origin *origin, const struct sockaddr *address);

#endif
