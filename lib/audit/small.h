/* Short cuts for amounts whose terms fit a word, as nearly all in a log do. They give just what GMP
 * would, and they hold no rule of a game. */
#ifndef LIB_AUDIT_SMALL_H
#define LIB_AUDIT_SMALL_H

#include "lib/io/small_fraction.h"

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

/* As mpq_get_d, which rounds towards 0. */
double small_get_d(mpq_srcptr amount);

/* As strtoull, in base 10. It is plain if it is the whole text, with no 0 in front, and fits. */
struct leading_count {
    uint64_t value;
    bool is_plain;
};

struct leading_count small_leading_count(const char *text);

/* A sum over a common denominator, with no greatest common divisor for each term. */
struct small_sum {
    int64_t num;
    uint64_t den; /* start from 1 */
};

/* Widens the denominator to a multiple of another. False, and nothing changes, if that cannot fit. */
bool small_sum_widen(struct small_sum *sum, uint64_t den);

/* `sign` is 1 or -1. False, and the sum keeps its value, if the term or the result is not small. */
static inline bool small_sum_add(struct small_sum *sum, struct small term, int sign)
{
    int64_t scaled;
    int64_t total;
    if (term.den == 0 || (sum->den % term.den != 0 && !small_sum_widen(sum, term.den)) ||
        __builtin_mul_overflow(term.num, sum->den / term.den, &scaled) ||
        __builtin_add_overflow(sum->num, sign * scaled, &total))
        return false;
    sum->num = total;
    return true;
}

void small_sum_get(mpq_ptr out, struct small_sum sum);
/* Adds the sum to `total`, and starts it again. */
void small_sum_move(mpq_ptr total, struct small_sum *sum);

#endif
