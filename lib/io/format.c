#include "lib/io/format.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>

/* For this thread alone. glibc does not allocate the C locale. */
static locale_t enter_c_locale(void)
{
    locale_t plain = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!plain)
        abort();
    return uselocale(plain);
}

static void return_to(locale_t former)
{
    freelocale(uselocale(former));
}

int format_list(char *out, size_t size, const char *format, va_list arguments)
{
    locale_t former = enter_c_locale();
    int length = vsnprintf(out, size, format, arguments);
    return_to(former);
    return length;
}

int format_into(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = format_list(out, size, format, arguments);
    va_end(arguments);
    return length;
}

double format_read_double(const char *string, char **end)
{
    locale_t former = enter_c_locale();
    double number = strtod(string, end);
    return_to(former);
    return number;
}
