#include "lib/harness/protocol.h"

#include "spec/version.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

void load_request_write(struct text *line, const struct game *game, const void *rules)
{
    json_object *written = game->rules_write(rules);
    text_format(line, "{\"op\":\"load\",\"protocol\":%d,\"rules\":", ASSAY_PROTOCOL);
    text_add_document(line, written, false);
    text_add(line, "}\n");
    json_object_put(written);
}

static void write_item(struct text *line, const struct field *field, const struct value *value,
                       mpq_srcptr item)
{
    if (value->not_finite) {
        text_add(line, "null");
    } else if (field->kind == FIELD_FLAG) {
        text_add(line, mpq_sgn(item) ? "true" : "false");
    } else if (field->kind == FIELD_WORD) {
        text_add_json(line, field->words[mpz_get_ui(mpq_numref(item))]);
    } else if (value->from_double) {
        text_add_double(line, mpq_get_d(item));
    } else {
        bool bare = field->kind == FIELD_INTEGER && number_is_whole(item) &&
                    mpz_fits_slong_p(mpq_numref(item));
        text_add(line, bare ? "" : "\"");
        text_add_fraction(line, item);
        text_add(line, bare ? "" : "\"");
    }
}

void reply_write(struct text *line, const struct game *game, const struct observation *observation,
                 const char *error)
{
    for (size_t i = 0; i < game->field_count; i++) {
        const struct field *field = &game->fields[i];
        const struct value *value = &observation->values[i];
        if (i > 0 && !value->present)
            continue;
        text_add(line, i ? ",\"" : "{\"");
        text_add(line, field->name);
        text_add(line, field->list ? "\":[" : "\":");
        for (size_t j = 0; j < value->count; j++) {
            text_add(line, j ? "," : "");
            write_item(line, field, value, value->items[j]);
        }
        text_add(line, field->list ? "]" : "");
    }
    if (error) {
        text_add(line, ",\"error\":");
        text_add_json(line, error);
    }
    text_add(line, "}\n");
}

static bool read_word(struct observation *observation, size_t index, const struct field *field,
                      json_object *item, struct problem *problem)
{
    unsigned word;
    if (!json_read_word(&word, item, field->words, problem))
        return false;
    if (strcmp(json_object_get_string(item), field->words[word]) != 0)
        return problem_set(problem, "letter case counts here; write \"%s\"", field->words[word]);
    observe_integer(observation, index, word);
    return true;
}

/* A displayed real that came as a JSON number is shown again as that number. Reading it as a
 * double moves it by far less than any tolerance. */
static bool read_as_double(struct observation *observation, size_t index, const struct field *field,
                           json_object *item)
{
    if (field->kind != FIELD_REAL || field->list || !json_object_is_type(item, json_type_double))
        return false;
    double number = json_object_get_double(item);
    if (!isnormal(number) || field->relative < 1024 * DBL_EPSILON)
        return false;
    observe_double(observation, index, number);
    return true;
}

static bool read_item(struct observation *observation, size_t index, const struct field *field,
                      json_object *item, struct problem *problem)
{
    /* JSON.stringify writes NaN and Infinity as null. */
    bool is_amount = field->kind == FIELD_EXACT || field->kind == FIELD_REAL;
    if (is_amount && (!item || json_is_not_finite(item))) {
        observe_double(observation, index, NAN);
        return true;
    }
    if (!item)
        return problem_set(problem, "is null; give a value");
    if (field->kind == FIELD_WORD)
        return read_word(observation, index, field, item, problem);
    if (field->kind != FIELD_FLAG)
        return read_as_double(observation, index, field, item) ||
               json_read_number(observe_item(observation, index), item, problem);
    if (!json_object_is_type(item, json_type_boolean))
        return problem_set(problem, "expected true or false, found %s", json_describe(item));
    observe_integer(observation, index, json_object_get_boolean(item));
    return true;
}

static bool read_field(struct observation *observation, size_t index, const struct field *field,
                       json_object *reply, struct problem *problem)
{
    json_object *member;
    if (!json_object_object_get_ex(reply, field->name, &member))
        return index > 0 || problem_set(problem, "is missing, so this is no reply; if it is a log "
                                                 "line, write logs to standard error");
    if (!field->list)
        return read_item(observation, index, field, member, problem);
    if (!json_object_is_type(member, json_type_array))
        return problem_set(problem, "expected a list, found %s", json_describe(member));
    observe_list(observation, index);
    for (size_t i = 0; i < json_object_array_length(member); i++)
        if (!read_item(observation, index, field, json_object_array_get_idx(member, i), problem))
            return false;
    return true;
}

static bool looks_like_reply(const char *line, size_t length)
{
    size_t at = 0;
    while (at < length && (line[at] == ' ' || line[at] == '\t'))
        at++;
    return at < length && line[at] == '{';
}

bool reply_read(struct observation *observation, const struct game *game, const char *line,
                size_t length, struct problem *problem)
{
    static const struct field accepted = {.name = "ok", .kind = FIELD_FLAG};
    if (!looks_like_reply(line, length))
        return problem_set(problem, "this is not a JSON reply, and looks like a log line on "
                                    "standard output; write logs to standard error");
    json_object *reply = json_parse(line, length, JSON_KEEP_ODD_NUMBERS, problem);
    if (!reply)
        return problem_at(problem, "the reply is not one line of JSON");
    const struct field *fields = game ? game->fields : &accepted;
    size_t count = game ? game->field_count : 1;
    bool read = true;
    for (size_t i = 0; read && i < count; i++)
        read = read_field(observation, i, &fields[i], reply, problem) ||
               problem_at(problem, "\"%s\"", fields[i].name);
    if (read && !observed_integer(observation, 0)) {
        json_object *error = json_member(reply, "error");
        problem_set(problem, "%.300s", error ? json_object_get_string(error) : "");
    }
    json_object_put(reply);
    return read;
}

const char *lines_next(struct lines *lines, size_t *length)
{
    struct text *pending = &lines->pending;
    const char *bytes = text_string(pending);
    const char *end = memchr(bytes + lines->searched, '\n', pending->length - lines->searched);
    if (!end) {
        text_drop_front(pending, lines->taken);
        lines->taken = 0;
        lines->searched = pending->length;
        return NULL;
    }
    const char *line = bytes + lines->taken;
    *length = (size_t)(end - line);
    lines->taken = lines->searched = (size_t)(end - bytes) + 1;
    return line;
}
