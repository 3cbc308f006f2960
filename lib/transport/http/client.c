#include "lib/transport/http/client.h"

#include "lib/harness/clock.h"
#include "lib/harness/interrupt.h"
#include "lib/io/memory.h"
#include "lib/transport/http/curl.h"
#include "spec/version.h"

#include <math.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define POLL_MILLISECONDS 100
/* Requests do not arrive quite as evenly as they leave. */
#define PACE_MARGIN 1.02
/* A server may close a connection that has been idle, just as it is used again. */
#define IDLE_SECONDS 1L
#define MOST_SOCKETS 8

struct transfer {
    CURL *easy;
    struct http_client *client;
    struct http_reply *reply;
    size_t size;
    unsigned sendings;
    CURLcode result;
};

struct http_client {
    const struct http_origin *origin;
    double spacing;
    double timeout;
    double next_slot;
    CURLM *multi;
    CURLSH *cookies;
    struct transfer transfers[HTTP_MAX_COPIES];
    curl_socket_t sockets[MOST_SOCKETS];
    size_t socket_count;
    bool address_refused;
};

void http_request_free(struct http_request *request)
{
    text_free(&request->path);
    text_free(&request->headers);
    text_free(&request->body);
}

void http_reply_free(struct http_reply *reply)
{
    text_free(&reply->body);
    text_free(&reply->cookies);
}

static curl_socket_t open_socket(void *context, curlsocktype purpose, struct curl_sockaddr *address)
{
    (void)purpose;
    struct http_client *client = context;
    if (!http_may_connect(client->origin, &address->addr)) {
        client->address_refused = true;
        return CURL_SOCKET_BAD;
    }
    curl_socket_t opened = socket(address->family, address->socktype, address->protocol);
    if (opened != CURL_SOCKET_BAD && client->socket_count < MOST_SOCKETS)
        client->sockets[client->socket_count++] = opened;
    return opened;
}

static int close_socket(void *context, curl_socket_t closed)
{
    struct http_client *client = context;
    for (size_t i = 0; i < client->socket_count; i++)
        if (client->sockets[i] == closed)
            client->sockets[i] = client->sockets[--client->socket_count];
    return close(closed);
}

/* A server that writes its headers and its body apart holds the body back until the headers are
 * acknowledged, which the kernel would put off for 40 ms. */
static void acknowledge(const struct http_client *client)
{
#ifdef TCP_QUICKACK
    for (size_t i = 0; i < client->socket_count; i++)
        setsockopt(client->sockets[i], IPPROTO_TCP, TCP_QUICKACK, &(int){1}, sizeof(int));
#else
    (void)client;
#endif
}

/* libcurl would send a request again when a used connection closes with no reply. */
static int before_sending(void *context, char *address, char *own_address, int port, int own_port)
{
    (void)address, (void)own_address, (void)port, (void)own_port;
    struct transfer *transfer = context;
    return transfer->sendings++ == 0 ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT;
}

static bool has_room(struct transfer *transfer, size_t length)
{
    transfer->size += length;
    return transfer->size <= HTTP_MAX_REPLY;
}

static size_t take_header(char *bytes, size_t one, size_t length, void *context)
{
    (void)one;
    static const char cookie[] = "set-cookie:";
    struct transfer *transfer = context;
    if (transfer->size == 0)
        acknowledge(transfer->client);
    if (!has_room(transfer, length))
        return 0;
    size_t start = sizeof cookie - 1;
    if (length <= start || strncasecmp(bytes, cookie, start) != 0)
        return length;
    size_t end = start;
    while (end < length && !strchr(";\r\n", bytes[end]))
        end++;
    text_add_bytes(&transfer->reply->cookies, bytes + start, end - start);
    text_add(&transfer->reply->cookies, "\n");
    return length;
}

static size_t take_body(char *bytes, size_t one, size_t length, void *context)
{
    (void)one;
    struct transfer *transfer = context;
    if (!has_room(transfer, length))
        return 0;
    text_add_bytes(&transfer->reply->body, bytes, length);
    return length;
}

static void prepare(struct transfer *transfer, struct http_client *client)
{
    CURL *easy = transfer->easy = libcurl.easy_init();
    transfer->client = client;
    libcurl.easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https");
    libcurl.easy_setopt(easy, CURLOPT_PROXY, ""); /* whatever the environment says */
    libcurl.easy_setopt(easy, CURLOPT_FOLLOWLOCATION, 0L);
    libcurl.easy_setopt(easy, CURLOPT_PATH_AS_IS, 1L);
    libcurl.easy_setopt(easy, CURLOPT_HTTP_VERSION, (long)CURL_HTTP_VERSION_1_1);
    libcurl.easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    libcurl.easy_setopt(easy, CURLOPT_TIMEOUT_MS, (long)ceil(client->timeout * 1000));
    libcurl.easy_setopt(easy, CURLOPT_MAXAGE_CONN, IDLE_SECONDS);
    libcurl.easy_setopt(easy, CURLOPT_USERAGENT, "assay/" ASSAY_VERSION);
    libcurl.easy_setopt(easy, CURLOPT_SHARE, client->cookies);
    libcurl.easy_setopt(easy, CURLOPT_COOKIEFILE, "");
    libcurl.easy_setopt(easy, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    libcurl.easy_setopt(easy, CURLOPT_OPENSOCKETDATA, client);
    libcurl.easy_setopt(easy, CURLOPT_CLOSESOCKETFUNCTION, close_socket);
    libcurl.easy_setopt(easy, CURLOPT_CLOSESOCKETDATA, client);
    libcurl.easy_setopt(easy, CURLOPT_PREREQFUNCTION, before_sending);
    libcurl.easy_setopt(easy, CURLOPT_PREREQDATA, transfer);
    libcurl.easy_setopt(easy, CURLOPT_HEADERFUNCTION, take_header);
    libcurl.easy_setopt(easy, CURLOPT_HEADERDATA, transfer);
    libcurl.easy_setopt(easy, CURLOPT_WRITEFUNCTION, take_body);
    libcurl.easy_setopt(easy, CURLOPT_WRITEDATA, transfer);
}

struct http_client *http_client_open(const struct http_origin *origin, double rate, double timeout)
{
    struct http_client *client = memory_zeroed(1, sizeof *client);
    client->origin = origin;
    client->spacing = rate > 0 ? PACE_MARGIN / rate : 0;
    client->timeout = timeout;
    client->multi = libcurl.multi_init();
    client->cookies = libcurl.share_init();
    libcurl.share_setopt(client->cookies, CURLSHOPT_SHARE, CURL_LOCK_DATA_COOKIE);
    for (size_t i = 0; i < HTTP_MAX_COPIES; i++)
        prepare(&client->transfers[i], client);
    return client;
}

void http_client_close(struct http_client *client)
{
    if (!client)
        return;
    for (size_t i = 0; i < HTTP_MAX_COPIES; i++)
        libcurl.easy_cleanup(client->transfers[i].easy);
    libcurl.multi_cleanup(client->multi);
    libcurl.share_cleanup(client->cookies);
    free(client);
}

void http_client_delay(struct http_client *client, double seconds)
{
    client->next_slot = fmax(client->next_slot, clock_seconds() + seconds);
}

/* Copies wait for their slots both before and after, so that no span of time holds too many. */
static bool await_slot(struct http_client *client, size_t copies)
{
    double slot = client->next_slot + client->spacing * (double)(copies - 1);
    for (double left; (left = slot - clock_seconds()) > 0;) {
        if (interrupt_forced())
            return false;
        nanosleep(&(struct timespec){0, (long)(fmin(left, POLL_MILLISECONDS / 1e3) * 1e9)}, NULL);
    }
    client->next_slot = clock_seconds() + client->spacing * (double)copies;
    return true;
}

/* A name with no value takes away a header of libcurl's own. */
static struct curl_slist *list_headers(const struct http_request *request)
{
    struct curl_slist *list = libcurl.slist_append(NULL, "Expect:");
    if (!request->body.length)
        list = libcurl.slist_append(list, "Content-Type:");
    char *lines = memory_copy(text_string(&request->headers), request->headers.length + 1, 1);
    char *rest;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        list = libcurl.slist_append(list, line);
    free(lines);
    return list;
}

static void begin(struct transfer *transfer, struct http_reply *reply,
                  const struct http_request *request, const char *url, struct curl_slist *headers)
{
    bool is_get = strcmp(request->method, "GET") == 0;
    text_clear(&reply->body);
    text_clear(&reply->cookies);
    transfer->reply = reply;
    transfer->size = transfer->sendings = 0;
    transfer->result = CURLE_FAILED_INIT;
    libcurl.easy_setopt(transfer->easy, CURLOPT_URL, url);
    libcurl.easy_setopt(transfer->easy, CURLOPT_HTTPHEADER, headers);
    libcurl.easy_setopt(transfer->easy, CURLOPT_POSTFIELDS, text_string(&request->body));
    if (is_get && !request->body.length)
        libcurl.easy_setopt(transfer->easy, CURLOPT_HTTPGET, 1L);
    libcurl.easy_setopt(transfer->easy, CURLOPT_CUSTOMREQUEST, request->method);
    libcurl.multi_add_handle(transfer->client->multi, transfer->easy);
}

static bool await_replies(struct http_client *client)
{
    int running = 0;
    while (libcurl.multi_perform(client->multi, &running) == CURLM_OK && running) {
        if (interrupt_forced())
            return false;
        libcurl.multi_poll(client->multi, NULL, 0, POLL_MILLISECONDS, NULL);
    }
    for (CURLMsg *done; (done = libcurl.multi_info_read(client->multi, &running));)
        for (size_t i = 0; i < HTTP_MAX_COPIES; i++)
            if (client->transfers[i].easy == done->easy_handle)
                client->transfers[i].result = done->data.result;
    return true;
}

static enum http_status explain(const struct transfer *transfer, struct problem *problem)
{
    const struct http_client *client = transfer->client;
    if (client->address_refused && !transfer->sendings)
        problem_set(problem, "the host's address is not a loopback one; see --allow-host");
    else if (!transfer->sendings)
        problem_set(problem, "no connection to %s: %s; is the server running?",
                    client->origin->base.bytes, libcurl.easy_strerror(transfer->result));
    else if (transfer->size > HTTP_MAX_REPLY)
        problem_set(problem, "the reply is past the limit of %zu MiB", HTTP_MAX_REPLY >> 20);
    else if (transfer->result == CURLE_OPERATION_TIMEDOUT)
        problem_set(problem, "no whole reply came within %g seconds; see --timeout",
                    client->timeout);
    else if (transfer->sendings > 1 || transfer->result == CURLE_GOT_NOTHING)
        problem_set(problem, "the connection closed with no reply; the request was not sent again");
    else
        problem_set(problem, "no whole reply came (%s); the request was not sent again",
                    libcurl.easy_strerror(transfer->result));
    return transfer->sendings ? HTTP_BROKEN : HTTP_UNUSABLE;
}

static enum http_status conclude(const struct transfer *transfer, struct problem *problem)
{
    if (transfer->result != CURLE_OK)
        return explain(transfer, problem);
    curl_off_t wait = 0;
    libcurl.easy_getinfo(transfer->easy, CURLINFO_RESPONSE_CODE, &transfer->reply->status);
    libcurl.easy_getinfo(transfer->easy, CURLINFO_RETRY_AFTER, &wait);
    transfer->reply->retry_after = fmax((double)wait, 0);
    return HTTP_ANSWERED;
}

enum http_status http_client_send(struct http_client *client, struct http_reply *replies,
                                  const struct http_request *request, size_t copies,
                                  struct problem *problem)
{
    if (!await_slot(client, copies))
        return HTTP_STOPPED;
    struct curl_slist *headers = list_headers(request);
    struct text url = {0};
    text_format(&url, "%s%s", client->origin->base.bytes, request->path.bytes);
    for (size_t i = 0; i < copies; i++)
        begin(&client->transfers[i], &replies[i], request, url.bytes, headers);
    enum http_status status = await_replies(client) ? HTTP_ANSWERED : HTTP_STOPPED;
    for (size_t i = 0; i < copies; i++) {
        if (status == HTTP_ANSWERED)
            status = conclude(&client->transfers[i], problem);
        libcurl.multi_remove_handle(client->multi, client->transfers[i].easy);
    }
    libcurl.slist_free_all(headers);
    text_free(&url);
    return status;
}
