#include "lib/transport/http/guard.h"

#include "lib/transport/http/curl.h"

#include <arpa/inet.h>
#include <string.h>
#include <strings.h>

#define LOOPBACK_NETWORK 127

static bool is_loopback_v4(struct in_addr address)
{
    return ntohl(address.s_addr) >> 24 == LOOPBACK_NETWORK;
}

bool http_may_connect(const struct http_origin *origin, const struct sockaddr *address)
{
    if (origin->is_named)
        return true;
    if (address->sa_family == AF_INET)
        return is_loopback_v4(((const struct sockaddr_in *)address)->sin_addr);
    return address->sa_family == AF_INET6 &&
           IN6_IS_ADDR_LOOPBACK(&((const struct sockaddr_in6 *)address)->sin6_addr);
}

/* libcurl has already turned spellings such as 0x7f.1 and [0::1] into the usual ones. */
static bool is_loopback(const char *host)
{
    struct in_addr address;
    return strcasecmp(host, "localhost") == 0 || strcmp(host, "[::1]") == 0 ||
           (inet_pton(AF_INET, host, &address) == 1 && is_loopback_v4(address));
}

static bool is_named(const char *host, const char *allowed)
{
    for (const char *name = allowed ? allowed : ""; *name; name += *name == ',') {
        size_t length = strcspn(name, ",");
        size_t brackets = *host == '[' && *name != '[';
        if (strlen(host) == length + 2 * brackets && !strncasecmp(host + brackets, name, length))
            return true;
        name += length;
    }
    return false;
}

/* Returns whether the URL has the part. */
static bool add_part(struct text *out, CURLU *url, CURLUPart part)
{
    char *value = NULL;
    bool has = libcurl.url_get(url, part, &value, 0) == CURLUE_OK;
    if (has && out)
        text_add(out, value);
    libcurl.free(value);
    return has;
}

static bool check_parts(CURLU *url, const char *scheme, struct problem *problem)
{
    if (strcmp(scheme, "http") != 0 && strcmp(scheme, "https") != 0)
        return problem_set(problem, "it must begin with http:// or https://");
    if (add_part(NULL, url, CURLUPART_USER) || add_part(NULL, url, CURLUPART_PASSWORD))
        return problem_set(problem, "it has a user name or password before an @; give those in "
                                    "the map's \"headers\", as ${env.NAME}");
    if (add_part(NULL, url, CURLUPART_QUERY) || add_part(NULL, url, CURLUPART_FRAGMENT) ||
        add_part(NULL, url, CURLUPART_ZONEID))
        return problem_set(problem, "it has a query, a fragment or a zone; give only the scheme, "
                                    "the host, the port and any path that all calls share");
    return true;
}

static bool check_host(const char *host, const char *allowed, struct problem *problem)
{
    if (is_loopback(host) || is_named(host, allowed))
        return true;
    struct text shown = {0};
    text_add_line(&shown, host);
    problem_set(problem,
                "%s is not a loopback address, and Assay places real bets; if you may test that "
                "server, add --allow-host %s",
                text_string(&shown), text_string(&shown));
    text_free(&shown);
    return false;
}

static void add_base(struct text *base, CURLU *url, const char *scheme, const char *host)
{
    text_format(base, "%s://%s:", scheme, host);
    if (!add_part(base, url, CURLUPART_PORT))
        base->length--;
    add_part(base, url, CURLUPART_PATH);
    while (base->bytes[base->length - 1] == '/')
        base->length--;
    base->bytes[base->length] = '\0';
}

bool http_origin_read(struct http_origin *origin, const char *url, const char *allowed,
                      struct problem *problem)
{
    if (!libcurl_load(problem))
        return false;
    CURLU *parsed = libcurl.url();
    struct text scheme = {0};
    struct text host = {0};
    bool read = libcurl.url_set(parsed, CURLUPART_URL, url, 0) == CURLUE_OK &&
                add_part(&scheme, parsed, CURLUPART_SCHEME);
    add_part(&host, parsed, CURLUPART_HOST);
    read = (read || problem_set(problem, "expected a URL such as http://127.0.0.1:3000")) &&
           check_parts(parsed, text_string(&scheme), problem) &&
           check_host(text_string(&host), allowed, problem);
    if (read) {
        origin->is_named = is_named(text_string(&host), allowed);
        add_base(&origin->base, parsed, text_string(&scheme), text_string(&host));
    }
    text_free(&scheme);
    text_free(&host);
    libcurl.url_cleanup(parsed);
    return read;
}

bool http_check_host(const char *host, const char *allowed, struct problem *problem)
{
    struct http_origin origin = {0};
    struct text url = {0};
    text_format(&url, "http://%s", host);
    bool fits = http_origin_read(&origin, url.bytes, allowed, problem);
    text_free(&url);
    text_free(&origin.base);
    return fits;
}
