/* Exact arithmetic that GMP has no single call for. An output may alias an input. */
#ifndef REF_EXACT_EXACT_H
#define REF_EXACT_EXACT_H

#include "spec/amount.h"

#include <gmp.h>
#include <stdbool.h>
#include <stdint.h>

void exact_from_amount(mpq_ptr out, const struct amount *amount);
void exact_ratio(mpq_ptr out, uint64_t num, uint64_t den);
void exact_floor(mpz_ptr out, mpq_srcptr x);
/* Whether x is a whole number of steps. */
bool exact_is_multiple(mpq_srcptr x, mpq_srcptr step);

#endif
