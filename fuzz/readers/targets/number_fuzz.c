/* Numbers, strict and as people type them, under each decimal mark. */
#include "fuzz/driver/libfuzzer.h"
#include "fuzz/driver/match.h"
#include "lib/io/number.h"

const struct fuzz_limits fuzz_limits = {.max_length = 200};

static void check_written(mpq_srcptr number)
{
    struct text text = {0};
    struct problem problem;
    mpq_t again;
    mpq_init(again);
    text_add_exact(&text, number);
    match_require(number_read(again, text.bytes, &problem) && mpq_equal(again, number),
                  "a number survives being written and read");
    mpq_clear(again);
    text_free(&text);
}

static bool read_typed(mpq_ptr out, struct number_style *style, const char *string,
                       enum decimal_mark mark)
{
    struct problem problem = {""};
    bool read = number_read_typed(out, style, string, mark, &problem);
    match_require(read || problem.message[0], "a refusal gives its reason");
    if (read)
        check_written(out);
    return read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct text text = {0};
    struct problem problem;
    struct number_style style;
    mpq_t first;
    mpq_t second;
    mpq_inits(first, second, NULL);
    text_add_bytes(&text, (const char *)data, size);
    const char *string = text_string(&text);

    read_typed(first, NULL, string, MARK_COMMA);
    if (read_typed(first, &style, string, MARK_UNKNOWN) && style.mark != MARK_UNKNOWN)
        match_require(read_typed(second, NULL, string, style.mark) && mpq_equal(first, second),
                      "a number reads the same under the mark that it proves");
    bool typed = read_typed(first, NULL, string, MARK_POINT);
    if (number_read(second, string, &problem))
        match_require(typed && mpq_equal(first, second), "a strict number is a typed one too");
    mpq_clears(first, second, NULL);
    text_free(&text);
    return 0;
}
