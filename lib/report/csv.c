#include "lib/report/csv.h"
#include "lib/io/format.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static bool is_negative_number(const char *field)
{
    if (field[0] != '-' || field[strspn(field, "0123456789.eE+-")] != '\0')
        return false;
    char *end = NULL;
    (void)format_read_double(field, &end);
    return *end == '\0';
}

static void add_field(struct text *text, const char *field)
{
    if (is_negative_number(field))
        text_add(text, field);
    else
        text_add_csv(text, field);
}

void text_add_csv_row(struct text *text, ...)
{
    va_list arguments;
    va_start(arguments, text);
    const char *separator = "";
    for (const char *field; (field = va_arg(arguments, const char *)) != NULL; separator = ",") {
        text_add(text, separator);
        add_field(text, field);
    }
    va_end(arguments);
    text_add(text, "\n");
}
