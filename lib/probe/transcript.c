#include "lib/probe/transcript.h"

#include "lib/io/memory.h"

#include <string.h>

static char *copy(const char *string)
{
    return string ? memory_copy(string, strlen(string) + 1, 1) : NULL;
}

void transcript_add(struct transcript *transcript, const struct http_record *record)
{
    transcript->items = memory_reserve(transcript->items, &transcript->capacity,
                                       transcript->count + 1, sizeof *record);
    transcript->items[transcript->count++] =
        (struct http_record){copy(record->request), copy(record->curl), copy(record->reply),
                             copy(record->read),    record->status,     record->together};
}

struct transcript transcript_copy(const struct transcript *transcript)
{
    struct transcript twin = {0};
    for (size_t i = 0; i < transcript->count; i++)
        transcript_add(&twin, &transcript->items[i]);
    return twin;
}

void transcript_drop_front(struct transcript *transcript, size_t count)
{
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++)
        http_record_free(&transcript->items[i]);
    transcript->count -= count;
    memmove(transcript->items, transcript->items + count,
            transcript->count * sizeof *transcript->items);
}

void transcript_free(struct transcript *transcript)
{
    transcript_drop_front(transcript, transcript->count);
    free(transcript->items);
    *transcript = (struct transcript){0};
}

json_object *transcript_to_json(const struct transcript *transcript)
{
    json_object *list = json_object_new_array();
    for (size_t i = 0; i < transcript->count; i++) {
        const struct http_record *record = &transcript->items[i];
        json_object *item = json_object_new_object();
        json_add_text(item, "request", record->request);
        if (record->together)
            json_object_object_add(item, "together", json_object_new_boolean(true));
        if (record->reply) {
            json_add_integer(item, "status", record->status);
            json_add_text(item, "reply", record->reply);
        }
        if (record->read)
            json_add_text(item, "read", record->read);
        json_object_array_add(list, item);
    }
    return list;
}

void transcript_add_curl(json_object *lines, const struct transcript *transcript)
{
    struct text line = {0};
    for (size_t i = 0; i < transcript->count; i++) {
        const struct http_record *record = &transcript->items[i];
        text_clear(&line);
        if (i + 1 < transcript->count && record[1].together)
            text_format(&line, "%s & %s; wait", transcript->items[++i].curl, record->curl);
        else
            text_add(&line, record->curl);
        json_object_array_add(lines, json_new_text(line.bytes));
    }
    text_free(&line);
}

static const char *member(json_object *item, const char *key)
{
    return json_object_get_string(json_member(item, key));
}

void text_add_transcript(struct text *text, json_object *transcript, size_t most)
{
    size_t count = json_object_array_length(transcript);
    if (count > most)
        text_format(text, "  (%zu earlier exchanges are in the file)\n", count - most);
    for (size_t i = count > most ? count - most : 0; i < count; i++) {
        json_object *item = json_object_array_get_idx(transcript, i);
        text_add(text, "  > ");
        text_add_line(text, member(item, "request"));
        text_add(text, member(item, "together") ? "   (at the same moment)\n" : "\n");
        if (member(item, "reply"))
            text_format(text, "  < %s %s\n", member(item, "status"), member(item, "reply"));
        for (const char *at = member(item, "read"); at && *at; at += strcspn(at, "\n") + 1)
            text_format(text, "      %.*s\n", (int)strcspn(at, "\n"), at);
    }
}
