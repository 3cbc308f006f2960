/* Libraries for misbehaving_test.sh: a line adapter that logs, and crashes on a reload. */
#include "assay/adapter.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>

#ifndef VERSION
#define VERSION ASSAY_ADAPTER_VERSION
#endif

static const char *answer(const char *request)
{
    puts("a log line");
    if (strstr(request, "\"op\":\"reload\""))
        raise(SIGSEGV);
    return "{\"ok\":true}";
}

const struct assay_line_adapter assay_line_adapter = {VERSION, answer};
