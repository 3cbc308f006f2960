/* The parsing half of json.h: a scan for what json-c lets through, then json-c itself. */
#include "lib/io/file.h"
#include "lib/io/json.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define SAFE_INTEGER_DIGITS 18
#define NOT_A_NUMBER "not a JSON number; write it like 20, 0.97 or \"97/100\""

struct scan {
    const char *bytes;
    size_t length;
    size_t at;
    size_t members;
    size_t containers;
    size_t commas;
    unsigned depth;
    enum json_big_integers big;
    struct text widened; /* the text up to `copied`, with big and odd numbers respelled */
    size_t copied;
};

static bool locate(struct problem *problem, const char *bytes, size_t offset)
{
    size_t line = 1;
    size_t column = 1;
    for (size_t i = 0; i < offset; i++) {
        line += bytes[i] == '\n';
        column = bytes[i] == '\n' ? 1 : column + ((bytes[i] & 0xc0) != 0x80);
    }
    return problem_at(problem, "line %zu, column %zu", line, column);
}

static bool next_is(const struct scan *scan, const char *string)
{
    size_t length = strlen(string);
    return scan->length - scan->at >= length && memcmp(scan->bytes + scan->at, string, length) == 0;
}

static bool skip_one_of(struct scan *scan, const char *characters)
{
    bool found = scan->at < scan->length && scan->bytes[scan->at] &&
                 strchr(characters, scan->bytes[scan->at]);
    scan->at += found;
    return found;
}

static size_t skip_digits(struct scan *scan)
{
    size_t start = scan->at;
    while (scan->at < scan->length && scan->bytes[scan->at] >= '0' && scan->bytes[scan->at] <= '9')
        scan->at++;
    return scan->at - start;
}

static bool scan_string(struct scan *scan, struct problem *problem)
{
    for (scan->at++; scan->at < scan->length; scan->at++) {
        unsigned char c = (unsigned char)scan->bytes[scan->at];
        if (c == '"') {
            scan->at++;
            return true;
        }
        if (c < ' ' || (c == '\\' && next_is(scan, "\\u0000")))
            return problem_set(problem, "a string holds a line break or control character; "
                                        "check its closing quote");
        if (c == '\\' && scan->at + 1 < scan->length)
            scan->at++;
    }
    return problem_set(problem, "a string is not closed; add its quote");
}

static bool fits_64_bits(const char *digits, size_t length)
{
    static const char largest[] = "9223372036854775807";
    return length <= SAFE_INTEGER_DIGITS ||
           (length == sizeof largest - 1 && memcmp(digits, largest, length) <= 0);
}

/* Spells what was scanned since `start` in a way that json-c keeps. */
static void respell(struct scan *scan, size_t start, const char *spelling)
{
    text_add_bytes(&scan->widened, scan->bytes + scan->copied, start - scan->copied);
    text_add(&scan->widened, spelling);
    scan->copied = scan->at;
}

/* Returns json-c's spelling of the NaN or infinity that comes next, or NULL. */
static const char *skip_odd_number(struct scan *scan)
{
    static const char *const words[] = {"nan(ind)", "nan", "infinity", "inf", NULL};
    size_t start = scan->at;
    bool negative = next_is(scan, "-");
    skip_one_of(scan, "+-");
    for (const char *const *word = words; *word; word++) {
        size_t length = strlen(*word);
        if (scan->length - scan->at >= length &&
            strncasecmp(scan->bytes + scan->at, *word, length) == 0) {
            scan->at += length;
            return **word == 'n' ? "NaN" : negative ? "-Infinity" : "Infinity";
        }
    }
    scan->at = start;
    return NULL;
}

bool json_is_not_finite(json_object *value)
{
    if (!json_object_is_type(value, json_type_double) &&
        !json_object_is_type(value, json_type_string))
        return false;
    const char *spelled = json_object_get_string(value);
    struct scan scan = {.bytes = spelled, .length = strlen(spelled)};
    return skip_odd_number(&scan) && scan.at == scan.length;
}

static bool scan_odd_number(struct scan *scan, struct problem *problem)
{
    size_t start = scan->at;
    const char *spelling = skip_odd_number(scan);
    if (spelling && scan->big == JSON_KEEP_ODD_NUMBERS) {
        respell(scan, start, spelling);
        return true;
    }
    scan->at = start;
    if (spelling)
        return problem_set(problem, "NaN and Infinity are not numbers; give a finite one");
    if (next_is(scan, "-"))
        return problem_set(problem, NOT_A_NUMBER);
    return problem_set(problem, "not JSON; keys and text go in straight double quotes");
}

static bool scan_number(struct scan *scan, struct problem *problem)
{
    size_t start = scan->at;
    skip_one_of(scan, "-");
    const char *digits = scan->bytes + scan->at;
    size_t whole = skip_digits(scan);
    if (whole == 0) {
        scan->at = start;
        return scan_odd_number(scan, problem);
    }
    size_t whole_end = scan->at;
    bool well_formed = whole == 1 || *digits != '0';
    if (well_formed && skip_one_of(scan, "."))
        well_formed = skip_digits(scan) > 0;
    if (well_formed && skip_one_of(scan, "eE")) {
        skip_one_of(scan, "+-");
        well_formed = skip_digits(scan) > 0;
    }
    bool big = scan->at == whole_end && !fits_64_bits(digits, whole);
    if (!well_formed || (big && scan->big == JSON_REFUSE_BIG_INTEGERS)) {
        scan->at = start;
        return problem_set(problem, "%s",
                           well_formed ? "an integer is past 64 bits; put it in quotes"
                                       : NOT_A_NUMBER);
    }
    if (big) /* json-c keeps the text of anything with an exponent */
        respell(scan, scan->at, "e0");
    return true;
}

static bool scan_word(struct scan *scan, struct problem *problem)
{
    static const char *const words[] = {"true", "false", "null", NULL};
    for (const char *const *word = words; *word; word++) {
        if (next_is(scan, *word)) {
            scan->at += strlen(*word);
            return true;
        }
    }
    if (next_is(scan, "/") || next_is(scan, "#"))
        return problem_set(problem, "JSON has no comments or bare fractions; remove the comment, "
                                    "or put the fraction in quotes");
    return scan_odd_number(scan, problem);
}

static bool scan_token(struct scan *scan, struct problem *problem)
{
    char c = scan->bytes[scan->at];
    if (c == '"')
        return scan_string(scan, problem);
    if (c == '-' || (c >= '0' && c <= '9'))
        return scan_number(scan, problem);
    if (c == '{' || c == '[') {
        if (++scan->depth > JSON_MAX_DEPTH - 1)
            return problem_set(problem, "nested past the limit of %d levels", JSON_MAX_DEPTH - 1);
        if (++scan->containers > JSON_MAX_CONTAINERS)
            return problem_set(problem, "past the limit of %d lists and objects",
                               JSON_MAX_CONTAINERS);
    }
    if (c == ',' && ++scan->commas >= JSON_MAX_VALUES)
        return problem_set(problem, "past the limit of %d values", JSON_MAX_VALUES);
    scan->depth -= scan->depth && (c == '}' || c == ']');
    scan->members += c == ':';
    return skip_one_of(scan, ",:{}[] \n\r\t") || scan_word(scan, problem);
}

static size_t count_members(json_object *value)
{
    size_t members = 0;
    if (json_object_is_type(value, json_type_array)) {
        for (size_t i = 0; i < json_object_array_length(value); i++)
            members += count_members(json_object_array_get_idx(value, i));
    } else if (json_object_is_type(value, json_type_object)) {
        json_object_iter member;
        json_object_object_foreachC(value, member) members += 1 + count_members(member.val);
    }
    return members;
}

/* Only run on well-formed text that is known to repeat a key. */
static void name_repeated_key(const char *bytes, size_t length, struct problem *problem)
{
    json_object *seen[JSON_MAX_DEPTH + 1] = {0};
    struct scan scan = {.bytes = bytes, .length = length, .big = JSON_KEEP_ODD_NUMBERS};
    struct text quoted = {0};
    size_t key_at = 0;
    for (bool found = false; !found && scan.at < length;) {
        size_t start = scan.at;
        scan_token(&scan, problem);
        if (bytes[start] == '{') {
            json_object_put(seen[scan.depth]);
            seen[scan.depth] = json_object_new_object();
        } else if (bytes[start] == '"') {
            key_at = start;
            text_clear(&quoted);
            text_add_bytes(&quoted, bytes + start, scan.at - start);
        } else if (bytes[start] == ':') {
            json_object *key = json_tokener_parse(text_string(&quoted));
            found = json_object_object_get_ex(seen[scan.depth], json_object_get_string(key), NULL);
            json_object_object_add(seen[scan.depth], json_object_get_string(key), NULL);
            json_object_put(key);
        }
    }
    problem_set(problem, "the key %.60s is given twice; keep one", text_string(&quoted));
    locate(problem, bytes, key_at);
    for (size_t depth = 0; depth <= JSON_MAX_DEPTH; depth++)
        json_object_put(seen[depth]);
    text_free(&quoted);
    text_free(&scan.widened);
}

static json_object *build_tree(const char *bytes, size_t length, struct problem *problem)
{
    json_tokener *tokener = json_tokener_new_ex(JSON_MAX_DEPTH);
    json_tokener_set_flags(tokener, JSON_TOKENER_STRICT);
    json_object *root = json_tokener_parse_ex(tokener, bytes, (int)length);
    enum json_tokener_error error = json_tokener_get_error(tokener);
    size_t end = json_tokener_get_parse_end(tokener);
    json_tokener_free(tokener);
    if (json_object_is_type(root, json_type_object) || json_object_is_type(root, json_type_array))
        return root;
    json_object_put(root);
    if (error == json_tokener_continue)
        problem_set(problem, "the JSON ends early; it should be one whole {...} object");
    else if (error == json_tokener_success)
        problem_set(problem, "this is a bare value; it should be a {...} object");
    else
        problem_set(problem, "not JSON (%s); look for a missing or extra comma or bracket",
                    json_tokener_error_desc(error));
    locate(problem, bytes, end);
    return NULL;
}

json_object *json_parse(const char *bytes, size_t length, enum json_big_integers big,
                        struct problem *problem)
{
    struct scan scan = {.bytes = bytes, .length = length, .big = big};
    bool scanned = length <= JSON_MAX_FILE ||
                   problem_set(problem, "larger than the limit of %zu bytes", JSON_MAX_FILE);
    while (scanned && scan.at < length)
        scanned = scan_token(&scan, problem) || locate(problem, bytes, scan.at);

    json_object *root = NULL;
    if (scanned && scan.copied) {
        text_add_bytes(&scan.widened, bytes + scan.copied, length - scan.copied);
        root = build_tree(scan.widened.bytes, scan.widened.length, problem);
    } else if (scanned) {
        root = build_tree(bytes, length, problem);
    }
    text_free(&scan.widened);
    if (root && count_members(root) != scan.members) {
        name_repeated_key(bytes, length, problem);
        json_object_put(root);
        return NULL;
    }
    return root;
}

json_object *json_read_file(const char *path, struct problem *problem)
{
    struct text text = {0};
    json_object *root = NULL;
    if (file_read(&text, path, JSON_MAX_FILE, problem)) {
        root = json_parse(text_string(&text), text.length, JSON_REFUSE_BIG_INTEGERS, problem);
        if (!root)
            problem_at(problem, "%s", file_name(path));
    }
    text_free(&text);
    return root;
}
