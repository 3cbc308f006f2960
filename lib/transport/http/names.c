#include "lib/transport/http/names.h"

#include "lib/io/format.h"
#include "lib/io/suggest.h"
#include "lib/transport/http/placeholder.h"
#include "lib/transport/http/secrets.h"

#include <string.h>
#include <strings.h>

#define CONSTANT "map."

bool http_name_is_among(const char *name, const char *const *names)
{
    while (*names && strcasecmp(*names, name) != 0)
        names++;
    return *names;
}

static bool has_key(json_object *object, const char *key)
{
    return json_object_object_get_ex(object, key, NULL);
}

static bool is_from_environment(const char *name)
{
    return strncmp(name, HTTP_ENVIRONMENT, strlen(HTTP_ENVIRONMENT)) == 0;
}

bool http_name_is_secret(const struct http_map *map, const char *name)
{
    if (http_name_is_among(name, map->words->givens))
        return false;
    if (http_name_is_among(name, map->words->facts))
        return json_object_get_boolean(json_object_object_get(map->used, name));
    return has_key(map->used, name) || secrets_suspect_key(name);
}

bool http_call_keeps(const struct http_call *call, const char *name)
{
    return json_member(call->keep, name);
}

static bool mentions(const char *string, const char *name)
{
    for (struct placeholder found; string && placeholder_find(&found, string); string = found.end)
        if (strcmp(found.name, name) == 0)
            return true;
    return false;
}

bool http_call_uses(const struct http_call *call, const char *name)
{
    return mentions(text_string(&call->path), name) ||
           mentions(json_object_get_string(call->json), name) ||
           mentions(json_object_get_string(call->form), name) ||
           mentions(json_object_get_string(call->headers), name);
}

static bool has_room(json_object *names, struct problem *problem)
{
    return json_object_object_length(names) <= HTTP_MAX_NAMES ||
           problem_set(problem, "past the limit of %d names", HTTP_MAX_NAMES);
}

static bool take_string(struct http_map *map, const char *string, bool in_header,
                        struct problem *problem)
{
    for (struct placeholder found; placeholder_find(&found, string); string = found.end) {
        if (!*found.name)
            return problem_set(problem, "a ${ begins no name; write it like ${stake}");
        if (in_header || !has_key(map->used, found.name))
            json_object_object_add(map->used, found.name, json_object_new_boolean(in_header));
    }
    return has_room(map->used, problem);
}

/* Appends the placeholder that now stands for the value. */
static void add_constant(struct text *out, struct http_map *map, const char *key, const char *value)
{
    char name[HTTP_MAX_NAME + 1];
    format_into(name, sizeof name, CONSTANT "%s", key);
    if (!placeholder_name_is_valid(name) || has_key(map->constants, name))
        format_into(name, sizeof name, CONSTANT "%d", json_object_object_length(map->constants));
    json_object_object_add(map->constants, name, json_object_new_string(value));
    text_format(out, "${%s}", name);
}

static void hide_literal(struct http_map *map, const char *key, json_object *value)
{
    const char *literal = json_object_get_string(value);
    if (!*literal || strstr(literal, "${"))
        return;
    struct text name = {0};
    add_constant(&name, map, key, literal);
    json_object_set_string(value, name.bytes);
    text_free(&name);
}

static bool take_value(struct http_map *map, const char *key, json_object *value,
                       struct problem *problem)
{
    bool taken = true;
    json_object_iter member;
    if (json_object_is_type(value, json_type_string)) {
        if (secrets_suspect_key(key))
            hide_literal(map, key, value);
        taken = take_string(map, json_object_get_string(value), false, problem);
    } else if (json_object_is_type(value, json_type_array)) {
        for (size_t i = 0; taken && i < json_object_array_length(value); i++)
            taken = take_value(map, key, json_object_array_get_idx(value, i), problem);
    } else if (json_object_is_type(value, json_type_object)) {
        json_object_object_foreachC(value, member)
        {
            taken = taken && take_value(map, member.key, member.val, problem);
        }
    }
    return taken;
}

bool names_take_headers(struct http_map *map, json_object *headers, struct problem *problem)
{
    static const char *const plain[] = {
        "Accept",     "Content-Type",     "Host", "Origin", "Referer",
        "User-Agent", "X-Requested-With", NULL};
    json_object_iter header;
    if (!headers)
        return true;
    json_object_object_foreachC(headers, header)
    {
        if (!http_name_is_among(header.key, plain))
            hide_literal(map, header.key, header.val);
        if (!take_string(map, json_object_get_string(header.val), true, problem))
            return problem_at(problem, "headers: %s", header.key);
    }
    return true;
}

/* "?api_key=abc" */
static void hide_in_query(struct http_map *map, struct text *path)
{
    struct text out = {0};
    struct text key = {0};
    struct text value = {0};
    const char *at = path->bytes + strcspn(path->bytes, "?");
    text_add_bytes(&out, path->bytes, (size_t)(at - path->bytes));
    for (size_t length; *at; at += length) {
        length = 1 + strcspn(at + 1, "&");
        size_t named = 1 + strcspn(at + 1, "&=");
        text_clear(&key);
        text_clear(&value);
        text_add_bytes(&key, at + 1, named - 1);
        if (named < length)
            text_add_percent_decoded(&value, at + named + 1, length - named - 1);
        bool hidden = value.length && !strstr(value.bytes, "${") && secrets_suspect_key(key.bytes);
        text_add_bytes(&out, at, hidden ? named + 1 : length);
        if (hidden)
            add_constant(&out, map, key.bytes, value.bytes);
    }
    text_free(path);
    *path = out;
    text_free(&key);
    text_free(&value);
}

static bool take_kept(struct http_map *map, json_object *keep, struct problem *problem)
{
    json_object_iter kept;
    if (!keep)
        return true;
    json_object_object_foreachC(keep, kept)
    {
        if (!placeholder_name_is_valid(kept.key) || is_from_environment(kept.key) ||
            strncmp(kept.key, CONSTANT, strlen(CONSTANT)) == 0)
            return problem_set(problem,
                               "keep: \"%.60s\" is no name; give letters, digits and _, with the "
                               "reply's path on the right",
                               kept.key);
        json_object_object_add(map->kept, kept.key, NULL);
    }
    return has_room(map->kept, problem);
}

bool names_take_call(struct http_map *map, struct http_call *call, struct problem *problem)
{
    hide_in_query(map, &call->path);
    return (take_string(map, call->path.bytes, false, problem) || problem_at(problem, "call")) &&
           (take_value(map, "", call->json, problem) || problem_at(problem, "json")) &&
           (take_value(map, "", call->form, problem) || problem_at(problem, "form")) &&
           names_take_headers(map, call->headers, problem) && take_kept(map, call->keep, problem);
}

bool names_check(const struct http_map *map, struct problem *problem)
{
    const char *known[2 * HTTP_MAX_NAMES + 1] = {0};
    size_t count = 0;
    json_object_iter name;
    for (; map->words->givens[count]; count++)
        known[count] = map->words->givens[count];
    json_object_object_foreachC(map->kept, name)
    {
        known[count++] = name.key;
    }
    json_object_object_foreachC(map->used, name)
    {
        unsigned index;
        if (is_from_environment(name.key) || has_key(map->constants, name.key) ||
            has_key(map->kept, name.key))
            continue;
        if (!word_find(&index, name.key, known, "name", problem))
            return problem_at(problem, "${%s} is kept by no call", name.key);
        if (strcmp(known[index], name.key) != 0)
            return problem_set(problem, "${%s}: write it as ${%s}", name.key, known[index]);
    }
    return true;
}
