#include "lib/io/text.h"

#include "lib/io/format.h"
#include "lib/io/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define LINE_WIDTH 96

const char *text_string(const struct text *text)
{
    return text->bytes ? text->bytes : "";
}

void text_clear(struct text *text)
{
    text_drop_front(text, text->length);
}

void text_free(struct text *text)
{
    free(text->bytes);
    *text = (struct text){0};
}

void text_drop_front(struct text *text, size_t length)
{
    if (length == 0)
        return;
    text->length -= length;
    memmove(text->bytes, text->bytes + length, text->length + 1);
}

static char *extend(struct text *text, size_t length)
{
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + length + 1, 1);
    text->length += length;
    text->bytes[text->length] = '\0';
    return text->bytes + text->length - length;
}

void text_add_bytes(struct text *text, const char *bytes, size_t length)
{
    memcpy(extend(text, length), bytes, length);
}

void text_add(struct text *text, const char *string)
{
    text_add_bytes(text, string, strlen(string));
}

/* Protocol lines are mostly small integers, and printf would be most of their cost. */
void text_add_integer(struct text *text, int64_t number)
{
    char digits[sizeof "-9223372036854775808"];
    size_t first = sizeof digits;
    uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
    do {
        digits[--first] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest);
    if (number < 0)
        digits[--first] = '-';
    text_add_bytes(text, digits + first, sizeof digits - first);
}

void text_format(struct text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int length = format_list(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0)
        return;
    va_start(arguments, format);
    format_list(extend(text, (size_t)length), (size_t)length + 1, format, arguments);
    va_end(arguments);
}

void text_add_count(struct text *text, uint64_t count)
{
    if (count >= 1000)
        text_add_count(text, count / 1000);
    text_format(text, count >= 1000 ? ",%03u" : "%u", (unsigned)(count % 1000));
}

void text_add_wrapped(struct text *text, const char *lead, const char *indent, const char *words)
{
    text_add(text, lead);
    size_t column = strlen(lead);
    for (bool first = true; *words; first = false) {
        size_t length = strcspn(words, " ");
        if (!first && column + 1 + length > LINE_WIDTH) {
            text_format(text, "\n%s", indent);
            column = strlen(indent);
        } else if (!first) {
            text_add(text, " ");
            column++;
        }
        text_add_bytes(text, words, length);
        column += length;
        words += length + (words[length] == ' ');
    }
    text_add(text, "\n");
}
