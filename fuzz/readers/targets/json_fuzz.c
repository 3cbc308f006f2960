/* JSON documents. json-c, which is more lenient, must read the same from whatever we accept. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/json.h"

#include <string.h>

const struct fuzz_limits fuzz_limits = {.max_length = 400};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct problem problem = {""};
    struct text text = {0};
    text_add_bytes(&text, (const char *)data, size);
    json_object *ours = json_parse(text.bytes, size, JSON_REFUSE_BIG_INTEGERS, &problem);
    match_require(ours || strstr(problem.message, ", column "), "a refusal gives its place");
    /* json-c misreads some pairs of surrogates, so tests/io checks those. */
    if (ours && !strstr(text.bytes, "\\ud") && !strstr(text.bytes, "\\uD")) {
        /* json-c takes no byte-order mark. */
        json_object *theirs = json_tokener_parse(strpbrk(text.bytes, "{["));
        match_require(json_object_equal(ours, theirs), "json-c reads the same");
        json_object_put(theirs);
    }
    json_object *lenient = json_parse(text.bytes, size, JSON_KEEP_ODD_NUMBERS, &problem);
    match_require(!ours || json_object_equal(ours, lenient), "a reply may hold what a file may");
    json_object_put(lenient);
    json_object_put(ours);
    text_free(&text);
    return 0;
}
