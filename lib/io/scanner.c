#include "lib/io/scanner.h"

#include "lib/io/json.h"

#include <inttypes.h>
#include <string.h>

void scanner_init(struct scanner *scanner, struct source *source, struct problem *problem)
{
    *scanner = (struct scanner){.source = source, .problem = problem, .line = 1};
}

void scanner_free(struct scanner *scanner)
{
    text_free(&scanner->held);
}

static bool refuse(const struct scanner *scanner, const char *why)
{
    return !scanner->broken &&
           problem_set(scanner->problem, "line %" PRIu64 ": %s", scanner->line, why);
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
    } else if (!source_refill(source, scanner->problem)) {
        problem_at(scanner->problem, "after line %" PRIu64, scanner->line);
        scanner->broken = true;
    }
    return !scanner->broken && !source->ended;
}

static char character_at(struct scanner *scanner, size_t offset)
{
    char character = unread(scanner)[offset];
    if (!character && read_more(scanner))
        character = unread(scanner)[offset];
    return character;
}

char scanner_peek(struct scanner *scanner)
{
    static const char mark[] = "\ufeff"; /* files that were joined end to end keep theirs */
    for (;; scanner->source->at++) {
        char next = character_at(scanner, 0);
        if (next == '\n' || (next == '\r' && character_at(scanner, 1) != '\n'))
            scanner->line++;
        else if (next == mark[0] && !scanner->depth &&
                 !strncmp(unread(scanner), mark, strlen(mark)))
            scanner->source->at += strlen(mark) - 1;
        else if (next != ' ' && next != '\t' && next != '\r')
            return next;
    }
}

static bool unescape(struct scanner *scanner)
{
    text_clear(&scanner->held);
    text_add_bytes(&scanner->held, scanner->bytes - 1, scanner->length + 2);
    json_object *string = json_tokener_parse(scanner->held.bytes);
    if (!string)
        return refuse(scanner, "a string has a bad escape; write a backslash as \\\\");
    text_clear(&scanner->held);
    text_add_bytes(&scanner->held, json_object_get_string(string),
                   (size_t)json_object_get_string_len(string));
    json_object_put(string);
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
    scanner->source->at += end + 1;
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

static bool is_in_word(char next)
{
    return (next >= '0' && next <= '9') || next == '.' || next == '-' || next == '+' ||
           (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
}

static bool refuse_here(struct scanner *scanner, const char *why)
{
    char next = scanner_peek(scanner);
    if (!next)
        return refuse(scanner, "the JSON ends early; complete or remove its last round");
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
    if (is_number(scanner->bytes, scanner->bytes + length) || is_word(scanner, "NaN") ||
        is_word(scanner, "Infinity") || is_word(scanner, "-Infinity"))
        *token = TOKEN_NUMBER;
    else if (is_word(scanner, "true") || is_word(scanner, "false"))
        *token = TOKEN_BOOLEAN;
    else if (is_word(scanner, "null"))
        *token = TOKEN_NULL;
    else
        return refuse_here(scanner, "not a JSON value; look for an extra comma, or for text "
                                    "outside straight double quotes");
    scanner->source->at += length;
    return !scanner->broken;
}

bool scanner_value(struct scanner *scanner, enum token *token)
{
    char first = scanner_peek(scanner);
    if (first == '"') {
        *token = TOKEN_STRING;
        return read_string(scanner);
    }
    if (first != '{' && first != '[')
        return read_word(scanner, token);
    *token = first == '{' ? TOKEN_OBJECT : TOKEN_LIST;
    scanner->source->at++;
    scanner->fresh = true;
    return ++scanner->depth < JSON_MAX_DEPTH ||
           refuse(scanner, "nested past the limit of 31 levels");
}

static enum read_step next_item(struct scanner *scanner, char closing)
{
    char next = scanner_peek(scanner);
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

static bool read_key(struct scanner *scanner, struct text *key)
{
    if (scanner_peek(scanner) != '"')
        return refuse_here(scanner, "not a JSON key; look for an extra comma, or for a key "
                                    "outside straight double quotes");
    if (!read_string(scanner))
        return false;
    text_add_bytes(key, scanner->bytes, scanner->length);
    if (scanner_peek(scanner) != ':')
        return refuse_here(scanner, "not JSON; put a colon after the key");
    scanner->source->at++;
    return true;
}

enum read_step scanner_member(struct scanner *scanner, struct text *key)
{
    enum read_step step = next_item(scanner, '}');
    return step != READ_ITEM || read_key(scanner, key) ? step : READ_PROBLEM;
}
