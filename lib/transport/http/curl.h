/* libcurl, loaded when a server is first named. It brings some thirty libraries with it, which
 * would otherwise be loaded at every start of every command. */
#ifndef LIB_TRANSPORT_HTTP_CURL_H
#define LIB_TRANSPORT_HTTP_CURL_H

#include "lib/io/problem.h"

#define CURL_DISABLE_TYPECHECK /* its macros would hide the members below */
#include <curl/curl.h>

// clang-format off
#define LIBCURL_FUNCTIONS(F)                                                                       \
    F(global_init) F(version_info) F(free) F(slist_append) F(slist_free_all)            \
    F(url) F(url_set) F(url_get) F(url_cleanup)                                                    \
    F(share_init) F(share_setopt) F(share_cleanup)                                                 \
    F(easy_init) F(easy_setopt) F(easy_getinfo) F(easy_strerror) F(easy_cleanup)                   \
    F(multi_init) F(multi_add_handle) F(multi_remove_handle) F(multi_perform) F(multi_poll)        \
    F(multi_info_read) F(multi_cleanup)

struct libcurl {
#define LIBCURL_MEMBER(name) __typeof__(curl_##name) *name; // NOLINT(bugprone-macro-parentheses)
    LIBCURL_FUNCTIONS(LIBCURL_MEMBER)
};
// clang-format on

/* Its members may be called once libcurl_load has succeeded. */
extern struct libcurl libcurl;
bool libcurl_load(struct problem *problem);

#endif
