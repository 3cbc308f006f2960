#include "lib/io/members.h"

#include <float.h>

bool json_refuse_missing(const char *key, const char *example, struct problem *problem)
{
    return problem_set(problem, "%s: is missing; add it, such as \"%s\": %s", key, key, example);
}

bool json_check_list(json_object *value, const char *example, struct problem *problem)
{
    if (json_object_is_type(value, json_type_array) && json_object_array_length(value) > 0)
        return true;
    return problem_set(problem, "found %s; give a list such as %s, or {\"min\": ..., \"max\": ...}",
                       json_object_is_type(value, json_type_array) ? "an empty list"
                                                                   : json_describe(value),
                       example);
}

void text_add_offer(struct text *text, json_object *offer)
{
    if (json_object_is_type(offer, json_type_array)) {
        size_t count = json_object_array_length(offer);
        for (size_t i = 0; i < count; i++) {
            if (i > 0)
                text_add(text, i + 1 < count ? ", " : " or ");
            text_add(text, json_object_get_string(json_object_array_get_idx(offer, i)));
        }
    } else {
        const char *max = json_object_get_string(json_member(offer, "max"));
        const char *step = json_object_get_string(json_member(offer, "step"));
        text_add(text, json_object_get_string(json_member(offer, "min")));
        text_format(text, "%s%s", max ? " to " : " or more", max ? max : "");
        if (step)
            text_format(text, " in steps of %s", step);
    }
}

void text_add_amount(struct text *text, const struct amount *amount)
{
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, amount);
    text_add_exact(text, number);
    mpq_clear(number);
}

void text_add_json_number(struct text *text, mpq_srcptr number)
{
    bool bare = number_is_whole(number) && mpz_sizeinbase(mpq_numref(number), 2) <= DBL_MANT_DIG;
    text_add(text, bare ? "" : "\"");
    text_add_exact(text, number);
    text_add(text, bare ? "" : "\"");
}

void text_add_json_amount(struct text *text, const struct amount *amount)
{
    mpq_t number;
    mpq_init(number);
    amount_to_mpq(number, amount);
    text_add_json_number(text, number);
    mpq_clear(number);
}

void text_add_key(struct text *out, const char *key)
{
    bool first = out->bytes[out->length - 1] == '{';
    text_format(out, "%s\"%s\":", first ? "" : ",", key);
}

void text_add_amount_member(struct text *out, const char *key, const struct amount *amount)
{
    text_add_key(out, key);
    text_add_json_amount(out, amount);
}

void text_add_quoted_member(struct text *out, const char *key, const struct amount *amount)
{
    text_add_key(out, key);
    text_add(out, "\"");
    text_add_amount(out, amount);
    text_add(out, "\"");
}

void text_add_word_member(struct text *out, const char *key, const char *word)
{
    text_add_key(out, key);
    text_format(out, "\"%s\"", word);
}
