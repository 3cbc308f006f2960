#include "lib/transport/http/path.h"

#include "lib/io/table/table.h"

#include <string.h>

#define LONGEST_PATH 512

struct search {
    const char *wanted;
    struct text plain;   /* .a.b */
    struct text indexed; /* .a.0.b */
    struct text filter;
    json_object *found; /* a list */
    struct text found_filter;
    bool gathered;
    bool exact;
};

static void cut(struct text *text, size_t length)
{
    if (text->bytes)
        text->bytes[text->length = length] = '\0';
}

/* Of "bet_id" and "bet.id", which match alike, the one that is spelled as asked comes first. */
static bool take(struct search *search, json_object *value)
{
    bool one = table_name_is(text_string(&search->indexed), search->wanted);
    bool many = !one && table_name_is(text_string(&search->plain), search->wanted);
    if (!one && !many)
        return false;
    bool exact = search->plain.length && strcmp(search->plain.bytes + 1, search->wanted) == 0;
    size_t count = json_object_array_length(search->found);
    if (count && exact && !search->exact)
        json_object_array_del_idx(search->found, 0, count);
    else if (count && (!many || !search->gathered || exact != search->exact))
        return true;
    search->gathered = many;
    search->exact = exact;
    json_object_array_add(search->found, json_object_get(value));
    text_clear(&search->found_filter);
    text_add(&search->found_filter, text_string(&search->filter));
    return true;
}

static void visit(struct search *search, json_object *value);

/* With a NULL key, the item is that one of a list. */
static void descend(struct search *search, json_object *item, const char *key, size_t index)
{
    const size_t lengths[] = {search->plain.length, search->indexed.length, search->filter.length};
    if (lengths[1] + (key ? strlen(key) : 0) > LONGEST_PATH)
        return;
    text_add(&search->indexed, ".");
    text_add(&search->filter, "[");
    if (key) {
        text_add(&search->plain, ".");
        text_add(&search->plain, key);
        text_add(&search->indexed, key);
        text_add_json(&search->filter, key);
    } else {
        text_add_integer(&search->indexed, (int64_t)index);
        text_add_integer(&search->filter, (int64_t)index);
    }
    text_add(&search->filter, "]");
    if (!take(search, item))
        visit(search, item);
    cut(&search->plain, lengths[0]);
    cut(&search->indexed, lengths[1]);
    cut(&search->filter, lengths[2]);
}

static void visit(struct search *search, json_object *value)
{
    json_object_iter member;
    if (json_object_is_type(value, json_type_array))
        for (size_t i = 0; i < json_object_array_length(value); i++)
            descend(search, json_object_array_get_idx(value, i), NULL, i);
    if (!json_object_is_type(value, json_type_object))
        return;
    json_object_object_foreachC(value, member)
    {
        descend(search, member.val, member.key, 0);
    }
}

bool http_path_find(json_object **value, struct text *filter, json_object *reply, const char *path)
{
    bool is_top = *path && !path[strspn(path, "$./")];
    struct search search = {.wanted = path, .found = json_object_new_array_ext(1)};
    if (is_top && reply)
        json_object_array_add(search.found, json_object_get(reply));
    else
        visit(&search, reply);
    bool found = json_object_array_length(search.found) > 0;
    *value = json_object_get(search.gathered ? search.found
                                             : json_object_array_get_idx(search.found, 0));
    if (filter)
        text_format(filter, ".%s", text_string(&search.found_filter));
    json_object_put(search.found);
    text_free(&search.plain);
    text_free(&search.indexed);
    text_free(&search.filter);
    text_free(&search.found_filter);
    return found;
}

/* 0, 0.0 and "0.00" are one value. */
static bool are_same(json_object *wanted, json_object *seen)
{
    if (json_object_is_type(seen, json_type_array) && json_object_array_length(seen) == 1)
        seen = json_object_array_get_idx(seen, 0);
    if (!wanted || !seen)
        return wanted == seen;
    struct problem ignored;
    mpq_t first;
    mpq_t second;
    mpq_inits(first, second, NULL);
    bool same = strcmp(json_object_get_string(wanted), json_object_get_string(seen)) == 0 ||
                (json_read_number(first, wanted, &ignored) &&
                 json_read_number(second, seen, &ignored) && mpq_equal(first, second));
    mpq_clears(first, second, NULL);
    return same;
}

bool http_condition_holds(json_object *condition, json_object *reply)
{
    json_object_iter wanted;
    if (!condition)
        return false;
    bool holds = true;
    json_object_object_foreachC(condition, wanted)
    {
        json_object *seen = NULL;
        holds =
            holds && http_path_find(&seen, NULL, reply, wanted.key) && are_same(wanted.val, seen);
        json_object_put(seen);
    }
    return holds;
}
