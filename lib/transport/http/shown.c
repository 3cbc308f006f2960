#include "lib/transport/http/shown.h"

#include <string.h>

#define LONGEST 700
/* A shorter number that equals a secret is more likely an amount or a cell. */
#define TELLING_DIGITS 4

struct showing {
    struct text *out;
    size_t limit;
    const struct secrets *secrets;
    json_object *hidden;
    struct text scratch;
};

static bool is_full(const struct showing *showing)
{
    return showing->out->length > showing->limit;
}

static const char *hidden_name(const struct showing *showing, json_object *value)
{
    json_object_iter entry;
    if (!showing->hidden || !value)
        return NULL;
    json_object_object_foreachC(showing->hidden, entry)
    {
        if (entry.val == value)
            return entry.key;
    }
    return NULL;
}

static void add_string(struct showing *showing, const char *string, bool quoted)
{
    text_clear(&showing->scratch);
    if (secrets_hide(&showing->scratch, showing->secrets, string, LONGEST) || quoted)
        text_add_json(showing->out, text_string(&showing->scratch));
    else
        text_add(showing->out, text_string(&showing->scratch));
}

static void add_value(struct showing *showing, json_object *value, bool is_suspect);

static void add_members(struct showing *showing, json_object *object)
{
    json_object_iter member;
    const char *comma = "";
    json_object_object_foreachC(object, member)
    {
        if (is_full(showing))
            return;
        text_add(showing->out, comma);
        add_string(showing, member.key, true);
        text_add(showing->out, ":");
        add_value(showing, member.val, secrets_suspect_key(member.key));
        comma = ",";
    }
}

static void add_value(struct showing *showing, json_object *value, bool is_suspect)
{
    struct text *out = showing->out;
    const char *name = hidden_name(showing, value);
    if (name) {
        text_format(out, "\"${%s}\"", name);
    } else if (json_object_is_type(value, json_type_object)) {
        text_add(out, "{");
        add_members(showing, value);
        text_add(out, "}");
    } else if (json_object_is_type(value, json_type_array)) {
        text_add(out, "[");
        for (size_t i = 0; i < json_object_array_length(value) && !is_full(showing); i++) {
            text_add(out, i ? "," : "");
            add_value(showing, json_object_array_get_idx(value, i), is_suspect);
        }
        text_add(out, "]");
    } else if (json_object_is_type(value, json_type_string)) {
        add_string(showing, is_suspect ? "(hidden)" : json_object_get_string(value), true);
    } else {
        const char *literal = json_object_to_json_string(value);
        if (value && !json_object_is_type(value, json_type_boolean) &&
            strlen(literal) >= TELLING_DIGITS)
            add_string(showing, literal, false);
        else
            text_add(out, literal);
    }
}

void text_add_shown_json(struct text *out, json_object *value, const struct secrets *secrets,
                         json_object *hidden)
{
    struct showing showing = {out, out->length + LONGEST, secrets, hidden, {0}};
    add_value(&showing, value, false);
    if (is_full(&showing))
        text_add(out, " (cut short)");
    text_free(&showing.scratch);
}
