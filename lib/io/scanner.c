#include "lib/io/scanner.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LONGEST_PREVIEW 65536
#define ESCAPE_LENGTH 6
#define FIRST_HALVES 0xd800
#define SECOND_HALVES 0xdc00
#define REPLACEMENT_CHARACTER 0xfffd

static uint64_t columns_passed(const struct scanner *scanner)
{
    const char *bytes = scanner->source->buffer.bytes;
    uint64_t columns = scanner->columns;
    for (size_t i = scanner->line_start; i < scanner->source->at; i++)
        columns += (bytes[i] & 0xc0) != 0x80;
    return columns;
}

bool scanner_blame(const struct scanner *scanner)
{
    return problem_at(scanner->problem, "line %" PRIu64 ", column %" PRIu64, scanner_line(scanner),
                      columns_passed(scanner) + 1);
}

static bool refuse(const struct scanner *scanner, const char *why)
{
    return !scanner->broken && (problem_set(scanner->problem, "%s", why) || scanner_blame(scanner));
}

static const char *unread(const struct scanner *scanner)
{
    return scanner->source->buffer.bytes + scanner->source->at;
}

/* Keeps what is unread, so offsets from there stay good. False when nothing more came. */
static bool read_more(struct scanner *scanner)
{
    struct source *source = scanner->source;
    if (source->ended || scanner->broken)
        return false;
    if (source->buffer.length - source->at > SOURCE_MAX_LINE) {
        refuse(scanner, "a value is past the limit of 1 MiB; check its closing quote");
        scanner->broken = true;
        return false;
    }
    scanner->columns = columns_passed(scanner);
    scanner->line_start = 0;
    scanner->broken = !source_refill(source, scanner->problem);
    if (scanner->broken)
        return problem_at(scanner->problem, "after line %" PRIu64, scanner_line(scanner));
    return !source->ended;
}

static inline char character_at(struct scanner *scanner, size_t offset)
{
    char character = unread(scanner)[offset];
    if (!character && read_more(scanner))
        character = unread(scanner)[offset];
    return character;
}

__attribute__((noinline)) static char skip_space(struct scanner *scanner)
{
    static const char mark[] = "\ufeff"; /* files that were joined end to end keep theirs */
    for (struct source *source = scanner->source;; source->at++) {
        char next = character_at(scanner, 0);
        if (next == '\n' || (next == '\r' && character_at(scanner, 1) != '\n')) {
            source->line++;
            scanner->line_start = source->at + 1;
            scanner->columns = 0;
        } else if (next == mark[0] && !scanner->depth &&
                   !strncmp(unread(scanner), mark, strlen(mark))) {
            source->at += strlen(mark) - 1;
        } else if (next != ' ' && next != '\t' && next != '\r') {
            return next;
        }
    }
}

static inline char peek(struct scanner *scanner)
{
    scanner->source->at += scanner->taken;
    scanner->taken = 0;
    char next = *unread(scanner);
    if ((signed char)next > ' ')
        return next;
    return skip_space(scanner);
}

char scanner_peek(struct scanner *scanner)
{
    return peek(scanner);
}

const char *scanner_preview_line(struct scanner *scanner)
{
    for (size_t offset = 0; offset < LONGEST_PREVIEW; offset++)
        if (strchr("\r\n", character_at(scanner, offset)))
            break;
    return unread(scanner);
}

/* Of an escape such as \u00e9, or -1. A string's closing quote ends a short one. */
static long read_code_unit(const char *at)
{
    char digits[sizeof "00e9"] = "";
    if (at[0] != '\\' || at[1] != 'u')
        return -1;
    for (size_t i = 0; i < sizeof digits - 1; i++)
        if (!isxdigit((unsigned char)(digits[i] = at[2 + i])))
            return -1;
    return strtol(digits, NULL, 16);
}

static void add_character(struct text *text, long code)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[sizeof leads] = {(char)(leads[more] | code >> 6 * more)};
    for (int i = 1; i <= more; i++)
        bytes[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3f));
    text_add_bytes(text, bytes, (size_t)more + 1);
}

/* Returns where the escape ends, or NULL. json-c 0.16 cannot do this: it takes a character such as
 * U+2D800 for half of a pair. */
static const char *add_escaped(struct text *text, const char *at)
{
    static const char letters[] = "\"\\/bfnrt";
    const char *letter = strchr(letters, at[1]);
    if (letter) {
        text_add_bytes(text, &"\"\\/\b\f\n\r\t"[letter - letters], 1);
        return at + 2;
    }
    long code = read_code_unit(at);
    if (code < 0)
        return NULL;
    at += ESCAPE_LENGTH;
    long second = code >> 10 == FIRST_HALVES >> 10 ? read_code_unit(at) : -1;
    if (second >= 0 && second >> 10 == SECOND_HALVES >> 10) {
        code = 0x10000 + ((code - FIRST_HALVES) << 10) + (second - SECOND_HALVES);
        at += ESCAPE_LENGTH;
    } else if (code >> 11 == FIRST_HALVES >> 11) {
        code = REPLACEMENT_CHARACTER;
    }
    add_character(text, code);
    return at;
}

static bool unescape(struct scanner *scanner)
{
    text_clear(&scanner->held);
    for (const char *at = scanner->bytes, *end = at + scanner->length; at < end;) {
        size_t plain = strcspn(at, "\\\"");
        text_add_bytes(&scanner->held, at, plain);
        at += plain;
        if (at < end && !(at = add_escaped(&scanner->held, at)))
            return refuse(scanner, "a string has a bad escape; write a backslash as \\\\");
    }
    scanner->bytes = scanner->held.bytes;
    scanner->length = scanner->held.length;
    return strlen(scanner->bytes) == scanner->length ||
           refuse(scanner, "a string holds \\u0000; remove it");
}

static bool read_string(struct scanner *scanner)
{
    bool has_escapes = false;
    size_t end = 1;
    for (char next; (next = character_at(scanner, end)) != '"'; end++) {
        if (next == '\\') {
            has_escapes = true;
            next = character_at(scanner, ++end);
        }
        if ((unsigned char)next < ' ')
            return refuse(scanner, "a string is not closed, or holds a control character; "
                                   "check its closing quote");
    }
    scanner->bytes = unread(scanner) + 1;
    scanner->length = end - 1;
    scanner->taken = end + 1;
    return !has_escapes || unescape(scanner);
}

static const char *skip_digits(const char *at)
{
    while (*at >= '0' && *at <= '9')
        at++;
    return at;
}

static bool is_number(const char *at, const char *end)
{
    const char *digits = at + (*at == '-');
    at = skip_digits(digits);
    if (at == digits || (*digits == '0' && at > digits + 1))
        return false;
    if (*at == '.') {
        digits = at + 1;
        at = skip_digits(digits);
    }
    if (at > digits && (*at == 'e' || *at == 'E')) {
        digits = at + 1 + (at[1] == '+' || at[1] == '-');
        at = skip_digits(digits);
    }
    return at > digits && at == end;
}

static bool is_word(const struct scanner *scanner, const char *word)
{
    return scanner->length == strlen(word) && memcmp(scanner->bytes, word, scanner->length) == 0;
}

bool scanner_spells_not_finite(const char *bytes, size_t length)
{
    static const char *const words[] = {"nan", "nan(ind)", "inf", "infinity", NULL};
    size_t sign = length > 0 && (*bytes == '-' || *bytes == '+');
    for (const char *const *word = words; *word; word++)
        if (length - sign == strlen(*word) && strncasecmp(bytes + sign, *word, length - sign) == 0)
            return true;
    return false;
}

static bool is_in_word(char next)
{
    return (next >= '0' && next <= '9') || next == '.' || next == '-' || next == '+' ||
           (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z') || next == '(' ||
           next == ')';
}

static bool refuse_here(struct scanner *scanner, const char *why)
{
    char next = peek(scanner);
    if (scanner->source->at == scanner->source->buffer.length && !scanner->broken)
        return problem_set(scanner->problem, "the JSON ends early; %s", scanner->if_cut_short) ||
               scanner_blame(scanner);
    if (next == '/' || next == '#')
        return refuse(scanner, "JSON has no comments or bare fractions; remove the comment, or "
                               "put the fraction in quotes");
    return refuse(scanner, why);
}

static bool read_word(struct scanner *scanner, enum token *token)
{
    size_t length = 0;
    while (is_in_word(character_at(scanner, length)))
        length++;
    scanner->bytes = unread(scanner);
    scanner->length = length;
    if (is_number(scanner->bytes, scanner->bytes + length))
        *token = TOKEN_NUMBER;
    else if (is_word(scanner, "true") || is_word(scanner, "false"))
        *token = TOKEN_BOOLEAN;
    else if (is_word(scanner, "null"))
        *token = TOKEN_NULL;
    else if (scanner_spells_not_finite(scanner->bytes, length))
        *token = TOKEN_NOT_FINITE;
    else if (*scanner->bytes == '-' || skip_digits(scanner->bytes) > scanner->bytes)
        return refuse(scanner, "not a JSON number; write it like 20, 0.97 or \"97/100\"");
    else
        return refuse_here(scanner, "not a JSON value; look for an extra comma, or for text "
                                    "outside straight double quotes");
    scanner->taken = length;
    return !scanner->broken;
}

bool scanner_value(struct scanner *scanner, enum token *token)
{
    char first = peek(scanner);
    if (first == '"') {
        *token = TOKEN_STRING;
        return read_string(scanner);
    }
    if (first != '{' && first != '[')
        return read_word(scanner, token);
    *token = first == '{' ? TOKEN_OBJECT : TOKEN_LIST;
    scanner->taken = 1;
    scanner->fresh = true;
    return ++scanner->depth <= SCANNER_MAX_DEPTH ||
           refuse(scanner, "nested past the limit of 31 levels");
}

static inline enum read_step next_item(struct scanner *scanner, char closing)
{
    char next = peek(scanner);
    bool first = scanner->fresh;
    scanner->fresh = false;
    if (next == closing) {
        scanner->source->at++;
        scanner->depth--;
        return READ_END;
    }
    if (first)
        return READ_ITEM;
    if (next == ',') {
        scanner->source->at++;
        return READ_ITEM;
    }
    refuse_here(scanner, "not JSON; a comma or a closing bracket is missing here or just before");
    return READ_PROBLEM;
}

enum read_step scanner_element(struct scanner *scanner)
{
    return next_item(scanner, ']');
}

enum read_step scanner_member(struct scanner *scanner)
{
    enum read_step step = next_item(scanner, '}');
    if (step != READ_ITEM)
        return step;
    bool read = peek(scanner) == '"'
                    ? read_string(scanner)
                    : refuse_here(scanner, "not a JSON key; look for an extra comma, or for a key "
                                           "outside straight double quotes");
    return read ? READ_ITEM : READ_PROBLEM;
}

bool scanner_colon(struct scanner *scanner)
{
    if (peek(scanner) != ':')
        return refuse_here(scanner, "not JSON; put a colon after the key");
    scanner->source->at++;
    return true;
}

bool scanner_end(struct scanner *scanner)
{
    peek(scanner);
    return scanner->source->at == scanner->source->buffer.length ||
           refuse_here(scanner, "not JSON; more follows the last closing bracket");
}
