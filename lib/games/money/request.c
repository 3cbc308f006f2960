#include "lib/games/money/request.h"

bool money_read_request(struct amount *out, bool *negative, json_object *request, const char *key,
                        struct problem *problem)
{
    json_object *value = json_member(request, key);
    if (!value)
        return problem_set(problem, "%s: is missing; give an amount", key);
    mpq_t number;
    mpq_init(number);
    bool is_read = json_read_number(number, value, problem);
    if (negative) {
        *negative = mpq_sgn(number) < 0;
        mpq_abs(number, number);
    }
    if (is_read && !amount_from_mpq(out, number))
        is_read = problem_set(
            problem, mpq_sgn(number) < 0 ? "is below 0" : "past the limit of 77 digits (256 bits)");
    mpq_clear(number);
    return is_read || problem_at(problem, "%s", key);
}
