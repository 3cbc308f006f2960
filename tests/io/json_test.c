#include "lib/io/json.h"
#include "lib/io/memory.h"
#include "tests/support/unit.h"

#include <math.h>
#include <string.h>

static json_object *parse(const char *json, enum json_big_integers kept, struct problem *problem)
{
    return json_parse(json, strlen(json), kept, problem);
}

TEST(a_reply_may_hold_odd_numbers_and_a_file_may_not)
{
    static const struct {
        const char *spelled;
        double value;
    } odd[] = {{"NaN", NAN},       {"nan", NAN},           {"-nan", NAN},
               {"-nan(ind)", NAN}, {"Infinity", INFINITY}, {"+Inf", INFINITY},
               {"INF", INFINITY},  {"-inf", -INFINITY},    {"-Infinity", -INFINITY}};
    for (size_t i = 0; i < COUNT_OF(odd); i++) {
        struct problem problem;
        struct text line = {0};
        text_format(&line, "{\"a\":18446744073709551616,\"b\":%s,\"c\":null}", odd[i].spelled);
        json_object *reply = parse(line.bytes, JSON_KEEP_ODD_NUMBERS, &problem);
        assert_true(json_is_not_finite(json_member(reply, "b")));
        double value = json_object_get_double(json_member(reply, "b"));
        assert_true(isnan(odd[i].value) ? isnan(value) : value == odd[i].value);
        assert_string_equal(json_object_get_string(json_member(reply, "a")),
                            "18446744073709551616e0");
        assert_null(parse(line.bytes, JSON_KEEP_BIG_INTEGERS, &problem));
        assert_contains(problem.message, "column 31: NaN and Infinity are not numbers");
        json_object_put(reply);
        text_free(&line);
    }
}

TEST(only_odd_numbers_are_not_finite)
{
    struct problem problem;
    json_object *list =
        parse("[\"NaN\",\"-Infinity\",1e999,1.5,null,\"info\",3]", JSON_KEEP_ODD_NUMBERS, &problem);
    assert_int_equal(json_object_array_length(list), 7);
    for (size_t i = 0; i < json_object_array_length(list); i++)
        assert_int_equal(json_is_not_finite(json_object_array_get_idx(list, i)), i < 2);
    json_object_put(list);
    assert_null(parse("[info]", JSON_KEEP_ODD_NUMBERS, &problem));
    assert_null(parse("[-]", JSON_KEEP_ODD_NUMBERS, &problem));
    assert_null(parse("{\"a\":nan,\"a\":1}", JSON_KEEP_ODD_NUMBERS, &problem));
    assert_contains(problem.message, "the key \"a\" is given twice");
}

TEST(a_refusal_names_its_place_and_cause)
{
    static const char *const cases[][2] = {
        {"{\"a\":1,\r\n \"\u00e9\":2,\"\\u0061\":3}", "line 2, column 8: the key \"a\" is given"},
        {"[1,\r2,]", "line 2, column 3: not a JSON value"},
        {"{\"a\":1,}", "column 8: not a JSON key"},
        {"{\"a\" 1}", "column 6: not JSON; put a colon"},
        {"[1 2]", "column 4: not JSON; a comma"},
        {"[007]", "column 2: not a JSON number"},
        {"[97/100]", "column 4: JSON has no comments or bare fractions"},
        {"[-9223372036854775808]", "column 2: an integer is past 64 bits"},
        {"[\"a\\q\"]", "column 2: a string has a bad escape"},
        {"[\"\\u0000\"]", "column 2: a string holds \\u0000"},
        {"[\"a\n\"]", "column 2: a string is not closed"},
        {"{\"a\":[", "column 7: the JSON ends early"},
        {"{} {}", "column 4: not JSON; more follows"},
        {"null", "column 1: this is a bare value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct problem problem;
        assert_null(parse(cases[i][0], JSON_REFUSE_BIG_INTEGERS, &problem));
        assert_contains(problem.message, cases[i][1]);
    }
}

TEST(escapes_read_as_raw_text_does)
{
    static const char *const pairs[][2] = {
        {"[\"\\ud876\\udc00\"]", "\U0002d800"},
        {"[\"\\uD83D\\uDE00\\u00e9\\u20ac\\t\\\"\\/\"]", "\U0001f600\u00e9\u20ac\t\"/"},
        {"[\"\\ud800a\\udc00\"]", "\ufffda\ufffd"},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++) {
        struct problem problem;
        json_object *list =
            json_parse(pairs[i][0], strlen(pairs[i][0]), JSON_REFUSE_BIG_INTEGERS, &problem);
        assert_string_equal(json_object_get_string(json_object_array_get_idx(list, 0)),
                            pairs[i][1]);
        json_object_put(list);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reply_may_hold_odd_numbers_and_a_file_may_not),
        cmocka_unit_test(escapes_read_as_raw_text_does),
        cmocka_unit_test(only_odd_numbers_are_not_finite),
        cmocka_unit_test(a_refusal_names_its_place_and_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
