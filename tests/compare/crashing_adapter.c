/* Libraries for misbehaving_test.sh: a line adapter that logs, and crashes on a reload. */
#include "assay/adapter.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#ifndef VERSION
#define VERSION ASSAY_ADAPTER_VERSION
#endif

#ifdef OWN_NAMES
extern char **environ;

/* json-c has a function of this name. */
const char *json_object_get_string(const char *text)
{
    return environ ? text : "no environment";
}
#define LOG_LINE json_object_get_string("its own line")
#else
#define LOG_LINE "a log line"
#endif

static const char *answer(const char *request)
{
    puts(LOG_LINE);
    if (strstr(request, "\"op\":\"reload\""))
        raise(SIGSEGV);
    return "{\"ok\":true}";
}

const struct assay_line_adapter assay_line_adapter = {VERSION, answer};
