#include "lib/io/source.h"

#include "lib/io/memory.h"

#include <inttypes.h>
#include <string.h>

/* By how the file begins, once decoded. */
static bool name_binary(const struct source *source, struct problem *problem)
{
    static const struct {
        const char *start;
        const char *advice;
    } kinds[] = {
        {"PK\3\4", "a workbook, such as .xlsx or .ods, or a zip archive; save the sheet as CSV, "
                   "or unzip it"},
        {"\u00d0\u00cf\21", "an Excel workbook (.xls); save the sheet as CSV"},
        {"\37\u2039", "a gzip file; unpack it, or pipe it in with: gzip -dc FILE | assay ... -"},
        {"BZh", "a bzip2 file; unpack it with bunzip2"},
        {"\u00fd7zXZ", "an xz file; unpack it with unxz"},
        {"(\u00b5/\u00fd", "a zstd file; unpack it with unzstd"},
        {"%PDF-", "a PDF; copy its table into a spreadsheet, and save that as CSV"},
        {"SQLite format", "an SQLite database; export the table as CSV"},
        {"PAR1", "a Parquet file; export it as CSV"},
    };
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (strncmp(source->buffer.bytes, kinds[i].start, strlen(kinds[i].start)) == 0)
            return problem_set(problem, "this is not a text file, but %s", kinds[i].advice);
    return false;
}

bool source_open(struct source *source, FILE *stream, struct problem *problem)
{
    *source = (struct source){.decoder = decoder_new(stream)};
    text_add(&source->buffer, "");
    while (!source->ended && source->buffer.length < SOURCE_HEAD)
        if (!source_refill(source, problem))
            return name_binary(source, problem);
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
