#include "lib/io/source.h"

#include <inttypes.h>
#include <string.h>

bool source_open(struct source *source, FILE *stream, struct problem *problem)
{
    *source = (struct source){.decoder = decoder_new(stream)};
    text_add(&source->buffer, "");
    while (!source->ended && source->buffer.length < SOURCE_HEAD)
        if (!source_refill(source, problem))
            return false;
    return true;
}

void source_close(struct source *source)
{
    decoder_free(source->decoder);
    text_free(&source->buffer);
    *source = (struct source){0};
}

struct source source_preview(const struct source *source)
{
    struct source preview = *source;
    preview.decoder = NULL;
    return preview;
}

bool source_refill(struct source *source, struct problem *problem)
{
    if (source->at > 0)
        text_drop_front(&source->buffer, source->at);
    source->at = 0;
    size_t before = source->buffer.length;
    if (!decoder_read(source->decoder, &source->buffer, problem))
        return false;
    source->ended = source->buffer.length == before;
    return true;
}

enum read_step source_line(struct source *source, const char **bytes, size_t *length,
                           struct problem *problem)
{
    for (*length = 0;;) {
        *bytes = source->buffer.bytes + source->at;
        *length += strcspn(*bytes + *length, "\r\n");
        if (*length > SOURCE_MAX_LINE) {
            problem_set(problem,
                        "line %" PRIu64 ": longer than the limit of %zu bytes; "
                        "put each row on a line of its own",
                        source->line + 1, SOURCE_MAX_LINE);
            return READ_PROBLEM;
        }
        const char *end = *bytes + *length;
        /* A CR at the end of the buffer may be half of a CRLF. */
        if (source->ended || end[0] == '\n' || (end[0] == '\r' && end[1])) {
            if (*length == 0 && !*end)
                return READ_END;
            source->at += *length + (end[0] != '\0') + (end[0] == '\r' && end[1] == '\n');
            source->line++;
            return READ_ITEM;
        }
        if (!source->decoder)
            return READ_END;
        if (!source_refill(source, problem))
            return READ_PROBLEM;
    }
}
