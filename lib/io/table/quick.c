#include "lib/io/table/quick.h"

#define WORD_DIGITS 19
#define GROUP 3

static void cancel(uint64_t *numerator, uint64_t *denominator, uint64_t prime)
{
    while (*denominator % prime == 0 && *numerator % prime == 0) {
        *numerator /= prime;
        *denominator /= prime;
    }
}

bool number_read_quickly(mpq_ptr out, struct number_style *style, const char *string)
{
    uint64_t numerator = 0;
    uint64_t denominator = 1;
    int digits = 0;
    int decimals = 0;
    bool has_point = false;
    for (const char *at = string; *at; at++) {
        if (*at == '.' && !has_point) {
            has_point = true;
            continue;
        }
        if (*at < '0' || *at > '9' || ++digits > WORD_DIGITS)
            return false;
        numerator = numerator * 10 + (uint64_t)(*at - '0');
        denominator *= has_point ? 10 : 1;
        decimals += has_point;
    }
    int whole_digits = digits - decimals;
    if (whole_digits == 0)
        return false;
    cancel(&numerator, &denominator, 2);
    cancel(&numerator, &denominator, 5);
    mpq_set_ui(out, numerator, denominator);
    bool may_group = decimals == GROUP && whole_digits <= GROUP && *string != '0';
    *style = (struct number_style){
        .mark = has_point && !may_group ? MARK_POINT : MARK_UNKNOWN,
        .decimals = decimals,
    };
    return true;
}
