/* The parsing half of json.h: a tree from the scanner's tokens. */
#include "lib/io/format.h"
#include "lib/io/json.h"
#include "lib/io/scanner.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

struct builder {
    struct scanner scanner;
    enum json_big_integers big;
    size_t containers;
    size_t values;
    struct text word;                        /* the last number, with a NUL */
    struct text keys[SCANNER_MAX_DEPTH + 1]; /* of the open members, by depth */
};

static bool build_value(struct builder *builder, json_object **value);

static const char *copy_token(struct text *copy, const struct scanner *scanner)
{
    text_clear(copy);
    text_add_bytes(copy, scanner->bytes, scanner->length);
    return copy->bytes;
}

static bool build_object(struct builder *builder, json_object *object)
{
    struct scanner *scanner = &builder->scanner;
    enum read_step step;
    while ((step = scanner_member(scanner)) == READ_ITEM) {
        const char *key = copy_token(&builder->keys[scanner->depth], scanner);
        if (json_object_object_get_ex(object, key, NULL))
            return problem_set(scanner->problem, "the key \"%.60s\" is given twice; keep one",
                               key) ||
                   scanner_blame(scanner);
        json_object *value = NULL;
        bool built = scanner_colon(scanner) && build_value(builder, &value);
        json_object_object_add_ex(object, key, value, JSON_C_OBJECT_ADD_KEY_IS_NEW);
        if (!built)
            return false;
    }
    return step == READ_END;
}

static bool build_list(struct builder *builder, json_object *list)
{
    enum read_step step;
    while ((step = scanner_element(&builder->scanner)) == READ_ITEM) {
        json_object *value = NULL;
        bool built = build_value(builder, &value);
        json_object_array_add(list, value);
        if (!built)
            return false;
    }
    return step == READ_END;
}

/* What is no 64-bit integer keeps its text, from which it is read exactly. */
static bool build_number(struct builder *builder, json_object **value)
{
    char *end;
    errno = 0;
    long long integer = strtoll(copy_token(&builder->word, &builder->scanner), &end, 10);
    if (!*end && !errno && integer > INT64_MIN) {
        *value = json_object_new_int64(integer);
        return true;
    }
    if (!*end && builder->big == JSON_REFUSE_BIG_INTEGERS)
        return problem_set(builder->scanner.problem,
                           "an integer is past 64 bits; put it in quotes");
    if (!*end) /* so that it can be written to a file and read again */
        text_add(&builder->word, "e0");
    *value = json_object_new_double_s(format_read_double(builder->word.bytes, NULL),
                                      builder->word.bytes);
    return true;
}

static bool build_simple(struct builder *builder, json_object **value, enum token token)
{
    const struct scanner *scanner = &builder->scanner;
    if (++builder->values > JSON_MAX_VALUES)
        return problem_set(scanner->problem, "past the limit of %d values", JSON_MAX_VALUES);
    if (token == TOKEN_NUMBER)
        return build_number(builder, value);
    if (token == TOKEN_STRING)
        *value = json_object_new_string_len(scanner->bytes, (int)scanner->length);
    else if (token == TOKEN_BOOLEAN)
        *value = json_object_new_boolean(*scanner->bytes == 't');
    else if (token == TOKEN_NOT_FINITE && builder->big == JSON_KEEP_ODD_NUMBERS)
        *value =
            json_object_new_double(format_read_double(copy_token(&builder->word, scanner), NULL));
    else if (token == TOKEN_NOT_FINITE)
        return problem_set(scanner->problem, "NaN and Infinity are not numbers; give a finite one");
    return true;
}

/* After a failure too, the caller releases `value`. */
static bool build_value(struct builder *builder, json_object **value)
{
    struct scanner *scanner = &builder->scanner;
    enum token token;
    if (!scanner_value(scanner, &token))
        return false;
    if (token != TOKEN_OBJECT && token != TOKEN_LIST)
        return build_simple(builder, value, token) || scanner_blame(scanner);
    if (++builder->containers > JSON_MAX_CONTAINERS)
        return problem_set(scanner->problem, "past the limit of %d lists and objects",
                           JSON_MAX_CONTAINERS) ||
               scanner_blame(scanner);
    /* A list starts small, as most are short and json-c would make room for 32. */
    *value = token == TOKEN_OBJECT ? json_object_new_object() : json_object_new_array_ext(1);
    return token == TOKEN_OBJECT ? build_object(builder, *value) : build_list(builder, *value);
}

json_object *json_parse(const char *bytes, size_t length, enum json_big_integers big,
                        struct problem *problem)
{
    if (length > JSON_MAX_FILE) {
        problem_set(problem, "larger than the limit of %zu bytes", JSON_MAX_FILE);
        return NULL;
    }
    struct source source = {.ended = true};
    text_add_bytes(&source.buffer, bytes, length);
    struct builder builder = {.scanner = {.source = &source,
                                          .problem = problem,
                                          .if_cut_short = "it should be one whole {...} object"},
                              .big = big};
    json_object *root = NULL;
    bool built = build_value(&builder, &root);
    if (built && !builder.containers)
        built = problem_set(problem, "this is a bare value; it should be a {...} object") ||
                scanner_blame(&builder.scanner);
    if (!built || !scanner_end(&builder.scanner)) {
        json_object_put(root);
        root = NULL;
    }
    for (size_t depth = 0; depth <= SCANNER_MAX_DEPTH; depth++)
        free(builder.keys[depth].bytes);
    text_free(&builder.word);
    text_free(&builder.scanner.held);
    source_close(&source);
    return root;
}

bool json_is_not_finite(json_object *value)
{
    if (!json_object_is_type(value, json_type_double) &&
        !json_object_is_type(value, json_type_string))
        return false;
    const char *spelled = json_object_get_string(value);
    return scanner_spells_not_finite(spelled, strlen(spelled));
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
