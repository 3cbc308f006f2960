/* The kinds of value that several keys take. */
#include "lib/games/mines/keys/keys.h"

bool mines_read_amount(const struct mines_rules *rules, struct amount *out, json_object *value,
                       unsigned demands, struct problem *problem)
{
    if (!value)
        return problem_set(problem, "is missing; give a number");
    mpq_t number;
    mpq_init(number);
    bool read = json_read_typed(number, value, problem);
    int sign = mpq_sgn(number);
    bool fits = amount_from_mpq(out, number);
    mpq_clear(number);
    if (!read)
        return false;
    const char *written = json_object_get_string(value);
    if (sign < 0 || (sign == 0 && (demands & ABOVE_ZERO)))
        return problem_set(problem, "%.40s is not allowed; give a number %s", written,
                           demands & ABOVE_ZERO ? "above 0" : "of 0 or more");
    if (!fits)
        return problem_set(problem, "past the limit of 77 digits (256 bits) for a numerator or "
                                    "denominator; use fewer digits");
    if ((demands & WHOLE_UNITS) && !amount_is_multiple(out, &rules->unit))
        return problem_set(problem, "%.40s is not a whole number of units; change it, or \"unit\"",
                           written);
    return true;
}

bool mines_read_amount_at(const struct mines_rules *rules, struct amount *out, json_object *object,
                          const char *key, unsigned demands, struct problem *problem)
{
    return mines_read_amount(rules, out, json_member(object, key), demands, problem) ||
           problem_at(problem, "%s", key);
}

bool mines_read_count(unsigned *out, json_object *value, unsigned min, unsigned max,
                      struct problem *problem)
{
    int64_t count;
    if (!value)
        return problem_set(problem, "is missing; give a whole number from %u to %u", min, max);
    if (!json_read_integer(&count, value, min, max, problem))
        return false;
    *out = (unsigned)count;
    return true;
}

bool mines_check_list(json_object *value, const char *example, struct problem *problem)
{
    if (json_object_is_type(value, json_type_array) && json_object_array_length(value) > 0)
        return true;
    return problem_set(problem, "found %s; give a list such as %s, or {\"min\": ..., \"max\": ...}",
                       json_object_is_type(value, json_type_array) ? "an empty list"
                                                                   : json_describe(value),
                       example);
}
