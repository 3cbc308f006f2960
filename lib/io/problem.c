#include "lib/io/problem.h"

#include "lib/io/format.h"
#include "lib/io/text.h"

#include <stdarg.h>
#include <string.h>

/* A quotation or a whole message is cut by bytes, which may split its last character. */
static void drop_split_characters(char *message)
{
    char *out = message;
    for (const char *at = message; *at;) {
        size_t length = 1;
        while (((unsigned char)at[length] & 0xC0) == 0x80)
            length++;
        bool is_last = at[length] == '"' || at[length] == '\0';
        if (!is_last || (unsigned char)*at < 0xC2 || utf8_length(at, length) > 0) {
            memmove(out, at, length);
            out += length;
        }
        at += length;
    }
    *out = '\0';
}

bool problem_set(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    format_list(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
    drop_split_characters(problem->message);
    return false;
}

bool problem_at(struct problem *problem, const char *format, ...)
{
    struct problem cause = *problem;
    char place[sizeof problem->message / 2];
    va_list arguments;
    va_start(arguments, format);
    format_list(place, sizeof place, format, arguments);
    va_end(arguments);
    return problem_set(problem, "%s: %s", place, cause.message);
}
