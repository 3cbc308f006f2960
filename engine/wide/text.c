/* Wide fractions as decimal text. */
#include "engine/wide/wide.h"

#include "engine/wide/word.h"

#define RADIX 10U

static size_t format_integer(char *text, const struct wide *value)
{
    struct wide rest;
    wide_copy(&rest, value);
    size_t length = 0;
    do {
        text[length++] = (char)('0' + wide_divide_word(&rest, &rest, RADIX));
    } while (rest.size > 0);
    for (size_t i = 0; i < length / 2; i++) {
        char digit = text[i];
        text[i] = text[length - 1 - i];
        text[length - 1 - i] = digit;
    }
    return length;
}

size_t wide_fraction_format(char text[WIDE_TEXT_SIZE], const struct wide_fraction *fraction)
{
    size_t length = format_integer(text, &fraction->num);
    if (fraction->den.size != 1 || fraction->den.word[0] != 1) {
        text[length++] = '/';
        length += format_integer(text + length, &fraction->den);
    }
    text[length] = '\0';
    return length;
}

static bool append_digit(struct wide *value, unsigned digit)
{
    uint64_t spill = digit;
    for (unsigned i = 0; i < value->size; i++)
        value->word[i] = word_multiply_add(&spill, value->word[i], RADIX, spill);
    if (spill == 0)
        return true;
    if (value->size == WIDE_WORDS)
        return false;
    value->word[value->size++] = spill;
    return true;
}

/* Returns the first character after the digits, or NULL for none or too many. */
static const char *parse_integer(struct wide *out, const char *text)
{
    const char *next = text;
    wide_set(out, 0);
    for (; *next >= '0' && *next <= '9'; next++)
        if (!append_digit(out, (unsigned)(*next - '0')))
            return NULL;
    return next == text ? NULL : next;
}

bool wide_fraction_parse(struct wide_fraction *out, const char *text)
{
    wide_set(&out->den, 1);
    const char *end = parse_integer(&out->num, text);
    if (end != NULL && *end == '/')
        end = parse_integer(&out->den, end + 1);
    return end != NULL && *end == '\0' && out->den.size > 0;
}
