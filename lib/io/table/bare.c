/* The line that fills a long file has no quotation mark, and no padding round a field. It needs no
 * parser, only its delimiters, which are sought a window at a time. */
#include "lib/io/table/rows.h"

#include "lib/io/memory.h"

#include <endian.h>
#include <limits.h>
#include <string.h>

#define WINDOW 64
#define LONGEST_LINE (TABLE_MAX_FIELDS - WINDOW)

typedef char block __attribute__((vector_size(16)));
typedef signed char signed_block __attribute__((vector_size(sizeof(block))));

/* In each, bit i stands for byte i of a window. */
struct marks {
    uint64_t stops;  /* delimiters */
    uint64_t ends;   /* line breaks, and quotation marks */
    uint64_t blanks; /* all that may be part of some padding */
};

/* For bytes that have all bits set, or none. */
static uint64_t bits_of(block flags)
{
#ifdef __SSE2__
    return (uint64_t)(unsigned)__builtin_ia32_pmovmskb128(flags);
#else
    const uint64_t places = UINT64_C(0x8040201008040201);
    const uint64_t ones = UINT64_MAX / UCHAR_MAX;
    uint64_t words[2];
    memcpy(words, &flags, sizeof words);
    return (le64toh(words[0]) & places) * ones >> 56 |
           (le64toh(words[1]) & places) * ones >> 56 << CHAR_BIT;
#endif
}

/* The copy has a NUL for each delimiter. */
static struct marks copy_window(char *copy, const char *window, char delimiter)
{
    struct marks marks = {0};
#pragma GCC unroll 4
    for (size_t at = 0; at < WINDOW; at += sizeof(block)) {
        block bytes;
        memcpy(&bytes, window + at, sizeof bytes);
        block stops = (block)(bytes == delimiter);
        marks.stops |= bits_of(stops) << at;
        marks.ends |= bits_of((block)((bytes == '\n') | (bytes == '\r') | (bytes == '"'))) << at;
        marks.blanks |= bits_of((block)((signed_block)bytes <= ' ')) << at;
        bytes &= ~stops;
        memcpy(copy + at, &bytes, sizeof bytes);
    }
    return marks;
}

/* 0 for a quotation mark, and for a CR that may be half of a CRLF. */
static size_t break_length(const char *end)
{
    return *end == '\r' ? (size_t)(end[1] != '\0') + (end[1] == '\n') : *end == '\n';
}

bool rows_take_bare_line(struct rows *rows, struct source *source)
{
    const char *line = source->buffer.bytes + source->at;
    size_t left = source->buffer.length - source->at;
    if (rows->delimiter == '|' || *line == '`' || *line == '~') /* these may be Markdown */
        return false;
    if (rows->packed.capacity < TABLE_MAX_FIELDS)
        rows->packed.bytes =
            memory_reserve(rows->packed.bytes, &rows->packed.capacity, TABLE_MAX_FIELDS, 1);
    char *packed = rows->packed.bytes;
    const char **fields = rows->fields;
    const size_t capacity = rows->capacity;
    const char *start = packed;
    size_t width = 0;
    size_t empty = 0;
    uint64_t follows_stop = 1;
    uint64_t follows_blank = 0;
    for (size_t at = 0; at + WINDOW <= left && at < LONGEST_LINE; at += WINDOW) {
        struct marks marks = copy_window(packed + at, line + at, rows->delimiter);
        uint64_t end = marks.ends & (0 - marks.ends);
        uint64_t stops = (marks.stops & (end - 1)) | end;
        uint64_t blanks = marks.blanks & ~marks.stops & (end - 1);
        uint64_t starts = stops << 1 | follows_stop;
        if (blanks & starts || stops & (blanks << 1 | follows_blank))
            return false;
        follows_stop = stops >> (WINDOW - 1);
        follows_blank = blanks >> (WINDOW - 1);
        for (uint64_t unfilled = stops & starts; unfilled != 0; unfilled &= unfilled - 1)
            empty++;
        for (; stops != 0; stops &= stops - 1) {
            if (width == capacity)
                return false;
            fields[width++] = start;
            start = packed + at + __builtin_ctzll(stops) + 1;
        }
        if (!end)
            continue;
        size_t length = at + (size_t)__builtin_ctzll(end);
        size_t ending = break_length(line + length);
        if (ending == 0 || empty == width)
            return false;
        packed[length] = '\0';
        size_t count = width;
        while (empty > 0 && !*fields[count - 1])
            count--;
        source->at += length + ending;
        rows->row = (struct table_row){++source->line, count, width, width - empty, fields, false};
        return true;
    }
    return false;
}
