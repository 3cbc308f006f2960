/* The text decoder, and the escapes that what it reads goes through. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/file.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 512};

/* The decoder's chunk, so that padding can put the input across a join. */
#define CHUNK 16384

static bool is_utf8(const struct text *text)
{
    size_t length = 1;
    for (size_t at = 0; at < text->length && length; at += length)
        length = utf8_length(text->bytes + at, text->length - at);
    return length > 0;
}

static bool decode(struct text *out, const struct text *raw)
{
    struct problem problem = {""};
    FILE *stream = fmemopen(raw->bytes, raw->length, "r");
    match_require(stream != NULL, "the input can be opened");
    bool read = stream_read(out, stream, SIZE_MAX, &problem);
    fclose(stream);
    match_require(read || problem.message[0], "a refusal gives its reason");
    return read;
}

static void check_escapes(const char *string)
{
    struct text text = {0};
    text_add_printable(&text, string);
    match_require(is_utf8(&text) && !strpbrk(text_string(&text), "\033\r\a"), "text is printable");
    text_clear(&text);
    text_add_markup(&text, string);
    match_require(!strpbrk(text_string(&text), "<>\""), "markup stays text");
    text_clear(&text);
    text_add_json(&text, string);
    json_object *value = json_tokener_parse(text.bytes);
    match_require(json_object_is_type(value, json_type_string), "a JSON string stays one");
    json_object_put(value);
    text_free(&text);
}

/* After plain text that ends just before a join, the same bytes must give the same text. */
static void check_across_a_join(const struct text *raw)
{
    struct text inputs[2] = {{0}, {0}};
    struct text outputs[2] = {{0}, {0}};
    const int padding[2] = {2, CHUNK - (int)(raw->length / 2)};
    bool read[2];
    for (size_t i = 0; i < 2; i++) {
        text_format(&inputs[i], "%*s", padding[i], "");
        text_add_bytes(&inputs[i], raw->bytes, raw->length);
        read[i] = decode(&outputs[i], &inputs[i]);
    }
    match_require(read[0] == read[1] && (!read[0] || strcmp(outputs[0].bytes + padding[0],
                                                            outputs[1].bytes + padding[1]) == 0),
                  "where the chunks fall changes nothing");
    for (size_t i = 0; i < 2; i++) {
        text_free(&inputs[i]);
        text_free(&outputs[i]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0 || size > CHUNK)
        return 0;
    struct text raw = {0};
    struct text decoded = {0};
    text_add_bytes(&raw, (const char *)data, size);
    if (decode(&decoded, &raw))
        match_require(is_utf8(&decoded) && strlen(text_string(&decoded)) == decoded.length,
                      "decoded text is UTF-8 with no zero byte");
    check_escapes(raw.bytes);
    if (size % 8 == 0)
        check_across_a_join(&raw);
    text_free(&raw);
    text_free(&decoded);
    return 0;
}
