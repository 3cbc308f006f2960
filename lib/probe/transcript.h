/* Exchanges with a server, as a report may show them. Start from {0}. */
#ifndef LIB_PROBE_TRANSCRIPT_H
#define LIB_PROBE_TRANSCRIPT_H

#include "lib/transport/http/session.h"

struct transcript {
    struct http_record *items;
    size_t count;
    size_t capacity;
};

void transcript_add(struct transcript *transcript, const struct http_record *record);
struct transcript transcript_copy(const struct transcript *transcript);
void transcript_drop_front(struct transcript *transcript, size_t count);
void transcript_free(struct transcript *transcript);

json_object *transcript_to_json(const struct transcript *transcript);
/* Appends a shell's lines to a list. */
void transcript_add_curl(json_object *lines, const struct transcript *transcript);
/* Takes what transcript_to_json gave, and shows at most its last `most` exchanges. */
void text_add_transcript(struct text *text, json_object *transcript, size_t most);

#endif
