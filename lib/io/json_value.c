/* The half of json.h that reads and makes single values. */
#include "lib/io/json.h"
#include "lib/io/suggest.h"

#include <inttypes.h>
#include <strings.h>

const char *json_describe(json_object *value)
{
    static const char *const names[] = {
        [json_type_null] = "null",        [json_type_boolean] = "true or false",
        [json_type_double] = "a number",  [json_type_int] = "a number",
        [json_type_object] = "an object", [json_type_array] = "a list",
        [json_type_string] = "a string",
    };
    return names[json_object_get_type(value)];
}

bool json_read_number(mpq_ptr out, json_object *value, struct problem *problem)
{
    switch (json_object_get_type(value)) {
    case json_type_int:
        mpq_set_si(out, json_object_get_int64(value), 1);
        return true;
    case json_type_double:
    case json_type_string:
        return number_read(out, json_object_get_string(value), problem);
    default:
        return problem_set(problem, "expected a number, found %s; write it like 20 or \"97/100\"",
                           json_describe(value));
    }
}

bool json_read_typed(mpq_ptr out, json_object *value, struct problem *problem)
{
    if (json_object_is_type(value, json_type_string))
        return number_read_typed(out, NULL, json_object_get_string(value), MARK_UNKNOWN, problem);
    return json_read_number(out, value, problem);
}

bool json_read_integer(int64_t *out, json_object *value, int64_t min, int64_t max,
                       struct problem *problem)
{
    bool whole = json_object_is_type(value, json_type_int);
    int64_t integer = whole ? json_object_get_int64(value) : 0;
    if (!whole) {
        mpq_t number;
        mpq_init(number);
        bool read = json_read_typed(number, value, problem);
        whole = read && number_is_whole(number) && mpz_fits_slong_p(mpq_numref(number));
        integer = mpz_get_si(mpq_numref(number));
        mpq_clear(number);
        if (!read)
            return false;
    }
    if (!whole || integer < min || integer > max)
        return problem_set(problem,
                           "%.40s is not allowed; give a whole number from %" PRId64 " to %" PRId64,
                           json_object_get_string(value), min, max);
    *out = integer;
    return true;
}

bool json_read_member(int64_t *out, json_object *object, const char *key, int64_t min, int64_t max,
                      struct problem *problem)
{
    json_object *value = json_member(object, key);
    return !value || json_read_integer(out, value, min, max, problem) ||
           problem_at(problem, "%s", key);
}

bool json_read_word(unsigned *out, json_object *value, const char *const *words,
                    struct problem *problem)
{
    if (!json_object_is_type(value, json_type_string))
        return problem_set(problem, "expected a word such as \"%s\", found %s", words[0],
                           json_describe(value));
    return word_find(out, json_object_get_string(value), words, "value", problem);
}

bool json_check_keys(json_object *value, const char *const *keys, struct problem *problem)
{
    return json_check_nullable_keys(value, keys, 0, problem);
}

bool json_check_nullable_keys(json_object *value, const char *const *keys, unsigned nullable,
                              struct problem *problem)
{
    if (!json_object_is_type(value, json_type_object))
        return problem_set(problem, "expected an object like {\"%s\": ...}, found %s", keys[0],
                           json_describe(value));
    json_object_iter member;
    json_object_object_foreachC(value, member)
    {
        unsigned index;
        if (!word_find(&index, member.key, keys, "key", problem))
            return false;
        if (!member.val && index >= nullable)
            return problem_set(problem, "%s: is null; give a value, or leave the key out",
                               member.key);
        if (json_member(value, keys[index]) != member.val)
            return problem_set(problem, "the key \"%s\" is given twice; keep one", keys[index]);
    }
    return true;
}

json_object *json_member(json_object *object, const char *key)
{
    if (!json_object_is_type(object, json_type_object))
        return NULL;
    json_object_iter member;
    json_object_object_foreachC(object, member)
    {
        if (strcasecmp(member.key, key) == 0)
            return member.val;
    }
    return NULL;
}

bool json_check_header(json_object *root, const char *game, int64_t newest_format,
                       struct problem *problem)
{
    if (!json_object_is_type(root, json_type_object))
        return problem_set(problem, "expected a {...} object, found %s", json_describe(root));
    json_object *named = json_member(root, "game");
    if (!named)
        return problem_set(problem, "game: is missing; add \"game\": \"%s\"", game);
    if (strcasecmp(json_object_get_string(named), game) != 0)
        return problem_set(problem, "game: this file is for \"%.40s\"; give one for \"%s\"",
                           json_object_get_string(named), game);
    json_object *version = json_member(root, "format");
    int64_t format = 0;
    if (!version)
        return problem_set(problem, "format: is missing; add \"format\": %" PRId64, newest_format);
    if (!json_read_integer(&format, version, 1, INT32_MAX, problem))
        return problem_at(problem, "format");
    if (format > newest_format)
        return problem_set(problem,
                           "format: %" PRId64 " is newer than the %" PRId64
                           " that this version reads; upgrade Assay",
                           format, newest_format);
    return true;
}

static json_object *take_string(struct text *text)
{
    json_object *string = json_object_new_string(text_string(text));
    text_free(text);
    return string;
}

json_object *json_new_fraction(mpq_srcptr number)
{
    struct text text = {0};
    text_add_fraction(&text, number);
    return take_string(&text);
}

json_object *json_new_text(const char *string)
{
    struct text text = {0};
    text_add_printable(&text, string);
    return take_string(&text);
}

void json_add_text(json_object *object, const char *key, const char *string)
{
    json_object_object_add(object, key, json_new_text(string));
}

void json_add_amount(json_object *object, const char *key, mpq_srcptr number)
{
    struct text digits = {0};
    text_add_exact(&digits, number);
    json_add_text(object, key, digits.bytes);
    text_free(&digits);
}

void json_add_count(json_object *object, const char *key, uint64_t count)
{
    json_object_object_add(object, key, json_object_new_uint64(count));
}

void json_add_integer(json_object *object, const char *key, int64_t number)
{
    json_object_object_add(object, key, json_object_new_int64(number));
}

void text_add_document(struct text *text, json_object *value, bool indented)
{
    int layout = indented ? JSON_C_TO_STRING_PRETTY | JSON_C_TO_STRING_SPACED : 0;
    text_add(text, json_object_to_json_string_ext(value, layout | JSON_C_TO_STRING_NOSLASHESCAPE));
}
