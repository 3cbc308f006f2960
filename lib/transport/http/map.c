#include "lib/transport/http/map.h"

#include "lib/io/format.h"
#include "lib/io/members.h"
#include "lib/transport/http/names.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define HEADER_NAME "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_."
#define MOST_MEMBERS 64
#define LEAST_RATE 0.001

static bool read_request_line(struct http_call *call, json_object *value, struct problem *problem)
{
    static const char *const methods[] = {"GET", "POST", "PUT", "PATCH", "DELETE", NULL};
    if (!json_object_is_type(value, json_type_string))
        return json_refuse_missing("call", "\"POST /mines\"", problem);
    const char *line = json_object_get_string(value);
    line += strspn(line, " ");
    size_t length = strcspn(line, " ");
    for (size_t i = 0; length < sizeof call->method && i < length; i++)
        call->method[i] = (char)toupper((unsigned char)line[i]);
    if (!http_name_is_among(call->method, methods))
        return problem_set(problem, "call: begin with GET, POST, PUT, PATCH or DELETE and a space, "
                                    "as in \"POST /mines\"");
    const char *path = line + length + strspn(line + length, " ");
    if (path[0] != '/' || path[1] == '/')
        return problem_set(problem, "call: the path must begin with one /. The host comes from "
                                    "--url alone");
    length = strcspn(path, " ");
    for (size_t i = 0; path[i]; i++)
        if (i < length ? !isgraph((unsigned char)path[i]) || strchr("#\\", path[i])
                       : path[i] != ' ')
            return problem_set(problem, "call: write a space, #, \\ or a character outside ASCII "
                                        "in the path as %%XX");
    text_add_bytes(&call->path, path, length);
    return true;
}

static bool is_string(json_object *value)
{
    return json_object_is_type(value, json_type_string);
}

static bool is_simple(json_object *value)
{
    return !json_object_is_type(value, json_type_object) &&
           !json_object_is_type(value, json_type_array);
}

static bool is_field(json_object *value)
{
    return value && is_simple(value);
}

static bool check_object(json_object *object, bool (*fits)(json_object *), const char *example,
                         struct problem *problem)
{
    json_object_iter member;
    if (!json_object_is_type(object, json_type_object))
        return problem_set(problem, "expected an object such as %s, found %s", example,
                           json_describe(object));
    if (json_object_object_length(object) > MOST_MEMBERS)
        return problem_set(problem, "past the limit of %d keys", MOST_MEMBERS);
    json_object_object_foreachC(object, member)
    {
        if (!fits(member.val))
            return problem_set(problem, "%.60s: found %s; write it like %s", member.key,
                               json_describe(member.val), example);
    }
    return true;
}

static bool read_object(json_object **out, json_object *parent, const char *key,
                        bool (*fits)(json_object *), const char *example, struct problem *problem)
{
    *out = json_member(parent, key);
    return !*out || check_object(*out, fits, example, problem) || problem_at(problem, "%s", key);
}

static bool check_condition(json_object *condition, struct problem *problem)
{
    return check_object(condition, is_simple, "{\"status\": \"busted\"}", problem) &&
           (json_object_object_length(condition) > 0 ||
            problem_set(problem, "is empty; give a path and the value that it then has"));
}

static bool read_condition(json_object **out, json_object *call, const char *key,
                           struct problem *problem)
{
    *out = json_member(call, key);
    return !*out || check_condition(*out, problem) || problem_at(problem, "%s", key);
}

static bool read_headers(json_object **out, json_object *parent, struct problem *problem)
{
    static const char *const framing[] = {"Content-Length", "Transfer-Encoding", NULL};
    json_object_iter header;
    if (!read_object(out, parent, "headers", is_string, "{\"Authorization\": \"Bearer ${token}\"}",
                     problem))
        return false;
    if (!*out)
        return true;
    json_object_object_foreachC(*out, header)
    {
        if (!*header.key || header.key[strspn(header.key, HEADER_NAME)])
            return problem_set(problem, "headers: a name has only letters, digits and -");
        for (const char *at = json_object_get_string(header.val); *at; at++)
            if (*at < ' ' || *at > '~')
                return problem_set(problem,
                                   "headers: %s has a character that is not printable ASCII, such "
                                   "as a no-break space; retype it",
                                   header.key);
        if (http_name_is_among(header.key, framing))
            return problem_set(problem, "headers: %s is worked out; leave it out", header.key);
        if (strcasecmp(header.key, "Host") == 0 && strstr(json_object_get_string(header.val), "${"))
            return problem_set(problem, "headers: Host may hold no ${name}; spell the host out");
    }
    return true;
}

static bool read_call(struct http_map *map, struct http_call *call, json_object *value,
                      struct problem *problem)
{
    bool ends_rounds = call == &map->act;
    const char *const keys[] = {
        "call", "json", "form", "headers", "keep", ends_rounds ? "lost" : NULL, "banked", NULL};
    call->json = json_member(value, "json");
    bool read =
        json_check_keys(value, keys, problem) &&
        read_request_line(call, json_member(value, "call"), problem) &&
        read_headers(&call->headers, value, problem) &&
        read_object(&call->form, value, "form", is_field, "{\"bet\": \"${stake}\"}", problem) &&
        read_object(&call->keep, value, "keep", is_string, "{\"paid\": \"round.payout\"}",
                    problem) &&
        read_condition(&call->lost, value, "lost", problem) &&
        read_condition(&call->banked, value, "banked", problem) &&
        (!call->json || !call->form || problem_set(problem, "give json or form, not both")) &&
        names_take_call(map, call, problem);
    return read || problem_at(problem, "%s", call->place);
}

static bool read_one(struct http_map *map, struct http_call *call, const char *key, bool needed,
                     struct problem *problem)
{
    json_object *value = json_member(map->file, key);
    format_into(call->place, sizeof call->place, "%s", key);
    if (value)
        return read_call(map, call, value, problem);
    return !needed || json_refuse_missing(key, "{\"call\": \"POST /path\"}", problem);
}

static bool read_list(struct http_map *map, struct http_calls *calls, const char *key,
                      struct problem *problem)
{
    json_object *list = json_member(map->file, key);
    if (!list)
        return true;
    if (!json_object_is_type(list, json_type_array))
        return problem_set(problem, "%s: expected a list of calls, found %s", key,
                           json_describe(list));
    if (json_object_array_length(list) > HTTP_MAX_LISTED_CALLS)
        return problem_set(problem, "%s: past the limit of %d calls", key, HTTP_MAX_LISTED_CALLS);
    while (calls->count < json_object_array_length(list)) {
        struct http_call *call = &calls->items[calls->count];
        format_into(call->place, sizeof call->place, "%s[%zu]", key, calls->count);
        if (!read_call(map, call, json_object_array_get_idx(list, calls->count++), problem))
            return false;
    }
    return true;
}

static bool read_refused(struct http_map *map, struct problem *problem)
{
    json_object *list = map->refused = json_member(map->file, "refused");
    if (list && (!json_object_is_type(list, json_type_array) ||
                 json_object_array_length(list) > MOST_MEMBERS))
        return problem_set(problem,
                           "refused: expected a short list of statuses, such as [400, 409]");
    for (size_t i = 0; list && i < json_object_array_length(list); i++) {
        json_object *item = json_object_array_get_idx(list, i);
        int64_t status = 0;
        if (is_simple(item) ? !json_read_integer(&status, item, 300, 599, problem)
                            : !check_condition(item, problem))
            return problem_at(problem, "refused[%zu]", i);
        if (status)
            json_object_array_put_idx(list, i, json_object_new_int64(status));
    }
    return true;
}

/* Leaves `out` as it is when the key is left out. */
static bool read_positive(mpq_ptr out, json_object *file, const char *key, struct problem *problem)
{
    json_object *value = json_member(file, key);
    struct amount fitted;
    return !value ||
           (json_read_typed(out, value, problem) &&
            ((mpq_sgn(out) > 0 && amount_from_mpq(&fitted, out)) ||
             problem_set(problem, "give a number above 0, of at most 77 digits"))) ||
           problem_at(problem, "%s", key);
}

static bool read_rate(struct http_map *map, struct problem *problem)
{
    mpq_t rate;
    mpq_init(rate);
    bool read = read_positive(rate, map->file, "rate", problem);
    map->rate = mpq_get_d(rate);
    mpq_clear(rate);
    return read && (map->rate == 0 || map->rate >= LEAST_RATE ||
                    problem_set(problem, "rate: give at least %g requests a second", LEAST_RATE));
}

static bool read_header(struct http_map *map, struct problem *problem)
{
    const struct http_words *words = map->words;
    const char *const keys[] = {"format",  "game",     "rate",    "scale",  "scheme",  "modes",
                                "headers", "refused",  "setup",   "finish", "balance", "fund",
                                "start",   words->act, "collect", NULL};
    if (!json_check_keys(map->file, keys, problem))
        return false;
    if (!json_member(map->file, "format"))
        json_add_integer(map->file, "format", 1);
    if (!json_member(map->file, "game"))
        json_add_text(map->file, "game", words->game);
    return json_check_header(map->file, words->game, HTTP_MAP_FORMAT, problem);
}

bool http_map_read(struct http_map *map, json_object *file, const struct http_words *words,
                   struct problem *problem)
{
    *map = (struct http_map){.words = words,
                             .used = json_object_new_object(),
                             .kept = json_object_new_object(),
                             .constants = json_object_new_object(),
                             .file = file};
    mpq_init(map->scale);
    mpq_set_ui(map->scale, 1, 1);
    return read_header(map, problem) && read_rate(map, problem) &&
           read_positive(map->scale, file, "scale", problem) && read_refused(map, problem) &&
           read_headers(&map->headers, file, problem) &&
           names_take_headers(map, map->headers, problem) &&
           read_list(map, &map->setup, "setup", problem) &&
           read_one(map, &map->balance, "balance", false, problem) &&
           read_one(map, &map->fund, "fund", false, problem) &&
           read_one(map, &map->start, "start", true, problem) &&
           (!words->act || (read_one(map, &map->act, words->act, true, problem) &&
                            read_one(map, &map->collect, "collect", true, problem))) &&
           read_list(map, &map->finish, "finish", problem) && names_check(map, problem);
}

void http_map_free(struct http_map *map)
{
    if (!map->words)
        return;
    for (size_t i = 0; i < HTTP_MAX_LISTED_CALLS; i++) {
        text_free(&map->setup.items[i].path);
        text_free(&map->finish.items[i].path);
    }
    text_free(&map->balance.path);
    text_free(&map->fund.path);
    text_free(&map->start.path);
    text_free(&map->act.path);
    text_free(&map->collect.path);
    mpq_clear(map->scale);
    json_object_put(map->used);
    json_object_put(map->kept);
    json_object_put(map->constants);
    json_object_put(map->file);
}
