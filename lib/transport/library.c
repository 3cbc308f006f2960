#include "lib/transport/library.h"

#include "assay/adapter.h"
#include "lib/harness/protocol.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LINE_ADAPTER "assay_line_adapter"

static int serve_lines(const struct assay_line_adapter *adapter, int input, int output)
{
    FILE *requests = fdopen(input, "r");
    FILE *replies = fdopen(output, "w");
    char *line = NULL;
    size_t capacity = 0;
    while (requests && replies && getline(&line, &capacity, requests) > 0) {
        line[strcspn(line, "\n")] = '\0';
        const char *reply = adapter->answer(line);
        fprintf(replies, "%s\n", reply ? reply : "");
        fflush(replies);
    }
    free(line);
    return EXIT_SUCCESS;
}

static int serve_typed(const struct game *game, const void *adapter, int input, int output)
{
    struct subject subject = game->adapt(adapter);
    struct service service = {game, &subject, NULL, input, output, .eager = true};
    struct problem problem;
    return serve(&service, &problem) ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* A library's own functions come before those of the same name in the libraries that we link. But
 * a preloaded library or a sanitizer replaces functions on purpose, and must do so for all. */
static int binding(void)
{
#ifdef RTLD_DEEPBIND
    if (!getenv("LD_PRELOAD") && !dlsym(dlopen(NULL, RTLD_NOW), "__sanitizer_print_stack_trace"))
        return RTLD_DEEPBIND;
#endif
    return 0;
}

static void *open_library(const char *path)
{
    /* Without a slash, dlopen would search the system's folders instead of this one. */
    struct text located = {0};
    text_format(&located, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(located.bytes, RTLD_NOW | RTLD_LOCAL | binding());
    text_free(&located);
    return library;
}

int library_serve(const struct game *game, const char *path)
{
    int input = dup(STDIN_FILENO);
    int output = dup(STDOUT_FILENO);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, NULL, _IONBF, 0);

    void *library = open_library(path);
    if (!library) {
        fprintf(stderr, "%s; give a library built with -shared -fPIC", dlerror());
        return LIBRARY_UNUSABLE;
    }
    const void *typed = game->adapter_symbol ? dlsym(library, game->adapter_symbol) : NULL;
    const void *adapter = typed ? typed : dlsym(library, LINE_ADAPTER);
    if (!adapter) {
        fprintf(stderr, "%s does not export %s; define it as assay/adapter.h shows", path,
                game->adapter_symbol ? game->adapter_symbol : LINE_ADAPTER);
        return LIBRARY_UNUSABLE;
    }
    uint32_t version = *(const uint32_t *)adapter; /* the first member of every adapter */
    if (version != ASSAY_ADAPTER_VERSION) {
        fprintf(stderr,
                "%s has adapter version %u, and this Assay reads version %d; set .version "
                "to ASSAY_ADAPTER_VERSION, or upgrade Assay",
                path, version, ASSAY_ADAPTER_VERSION);
        return LIBRARY_UNUSABLE;
    }
    return typed ? serve_typed(game, typed, input, output) : serve_lines(adapter, input, output);
}
