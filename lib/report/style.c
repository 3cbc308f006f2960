#include "lib/report/style.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool report_is_terminal(int descriptor)
{
    const char *terminal = getenv("TERM");
    return isatty(descriptor) && !(terminal && strcmp(terminal, "dumb") == 0);
}

const char *report_style(enum report_style style)
{
    static const char *const sequences[] = {"\033[0m",  "\033[1m",  "\033[2m", "\033[31m",
                                            "\033[32m", "\033[33m", "\033[36m"};
    const char *refusal = getenv("NO_COLOR");
    return (refusal && *refusal) || !report_is_terminal(STDOUT_FILENO) ? "" : sequences[style];
}
