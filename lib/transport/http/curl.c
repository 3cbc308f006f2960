#include "lib/transport/http/curl.h"

#include <dlfcn.h>
#include <string.h>

#define LIBRARY "libcurl.so.4"
/* The first with CURLOPT_PROTOCOLS_STR. Older ones would also send a bet again unasked. */
#define LEAST_VERSION 0x075500

struct libcurl libcurl;

static bool find(void *member, void *library, const char *name)
{
    void *function = dlsym(library, name);
    memcpy(member, &function, sizeof function);
    return function;
}

bool libcurl_load(struct problem *problem)
{
    static bool loaded;
    if (loaded)
        return true;
    void *library = dlopen(LIBRARY, RTLD_NOW | RTLD_LOCAL);
    if (!library)
        return problem_set(problem, "--http needs libcurl; on Debian, install libcurl4: %s",
                           dlerror());
    bool whole = true;
#define FIND(name) whole &= find(&libcurl.name, library, "curl_" #name);
    LIBCURL_FUNCTIONS(FIND)
    if (!whole || libcurl.version_info(CURLVERSION_NOW)->version_num < LEAST_VERSION)
        return problem_set(problem, "--http needs libcurl 7.85 or later");
    loaded = libcurl.global_init(CURL_GLOBAL_DEFAULT) == CURLE_OK;
    return loaded || problem_set(problem, "libcurl could not be started");
}
