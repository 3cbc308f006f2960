#include "lib/io/file.h"
#include "tests/support/unit.h"

static void assert_escapes(void (*escape)(struct text *, const char *), const char *string,
                           const char *expected)
{
    struct text text = {0};
    escape(&text, string);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(text_stays_text)
{
    assert_escapes(text_add_printable, "\033[2Jé\xff\r", "\\x1b[2Jé\\xff\\x0d");
    assert_escapes(text_add_printable, "\xc2\x9b", "\\xc2\\x9b");
    assert_escapes(text_add_line, "é\r\nPASS:\tfake", "é\\x0d\\x0aPASS:\\x09fake");
    assert_escapes(text_add_markup, "<a b=\"'&\">\001", "&lt;a b=&quot;&#39;&amp;&quot;&gt;\\x01");
    assert_escapes(text_add_json, "a\"\\\n\001", "\"a\\\"\\\\\\n\\\\x01\"");
}

TEST(a_csv_field_is_never_a_formula)
{
    assert_escapes(text_add_csv, "plain", "plain");
    assert_escapes(text_add_csv, "a,\"b\"", "\"a,\"\"b\"\"\"");
    assert_escapes(text_add_csv, "=1+1", "\"'=1+1\"");
    assert_escapes(text_add_csv, "\t@cmd", "\"'\t@cmd\"");
}

static bool decode(struct text *out, const char *bytes, size_t length, struct problem *problem)
{
    FILE *stream = fmemopen((void *)bytes, length, "rb");
    bool read = stream_read(out, stream, 1 << 20, problem);
    fclose(stream);
    return read;
}

#define assert_decodes(bytes, expected) assert_decodes_bytes(bytes, sizeof(bytes) - 1, expected)

static void assert_decodes_bytes(const char *bytes, size_t length, const char *expected)
{
    struct text text = {0};
    struct problem problem;
    assert_true(decode(&text, bytes, length, &problem));
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(every_encoding_gives_the_same_text)
{
    assert_decodes("\xef\xbb\xbf{é}", "{é}");
    assert_decodes("\xff\xfe{\0\xe9\0}\0", "{é}");
    assert_decodes("\xfe\xff\0{\0\xe9\0}", "{é}");
    assert_decodes("{\0\xe9\0}\0", "{é}");
    assert_decodes("{\xe9}", "{é}");
}

TEST(characters_survive_every_chunk_boundary)
{
    for (size_t shift = 0; shift < 4; shift++) {
        struct text narrow = {0};
        struct text wide = {0};
        text_add_bytes(&wide, "\xff\xfe", 2);
        for (size_t i = 0; i < shift; i++) {
            text_add(&narrow, "a");
            text_add_bytes(&wide, "a\0", 2);
        }
        for (int i = 0; i < 20000; i++) {
            text_add(&narrow, "\U0001F4A3");
            text_add_bytes(&wide, "\x3d\xd8\xa3\xdc", 4);
        }
        assert_decodes_bytes(narrow.bytes, narrow.length, narrow.bytes);
        assert_decodes_bytes(wide.bytes, wide.length, narrow.bytes);
        text_free(&narrow);
        text_free(&wide);
    }
}

TEST(binary_and_cut_files_are_refused)
{
    struct text text = {0};
    struct problem problem;
    assert_false(decode(&text, "ab\0c", 4, &problem));
    assert_contains(problem.message, "not a text file");
    assert_false(decode(&text, "\xff\xfe{\0}", 5, &problem));
    text_free(&text);
}

TEST(a_message_never_quotes_half_a_character)
{
    struct problem problem;
    problem_set(&problem, "\"%.4s\" and %.5s", "９７", "９７");
    assert_string_equal(problem.message, "\"９\" and ９");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(a_csv_field_is_never_a_formula),
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(characters_survive_every_chunk_boundary),
        cmocka_unit_test(binary_and_cut_files_are_refused),
        cmocka_unit_test(a_message_never_quotes_half_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
