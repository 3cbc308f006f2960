/* For Eva, in place of engine/wide/leading.h: it cannot see that a number's top word is not 0.
 * The ranges follow from what WP proves of that header. */
#ifndef PROOFS_ENGINE_LEADING_RANGES_H
#define PROOFS_ENGINE_LEADING_RANGES_H

#include "engine/wide/types.h"

/*@ requires size <= 8 && \valid_read(words + (0 .. size - 1));
    assigns \result \from words[0 .. size - 1], size;
    ensures \is_finite(\result) && 0 <= \result <= 0x1p513; */
double words_estimate(const uint64_t *words, unsigned size);

/*@ requires \valid_read(num + (0 .. num_size - 1)) && \valid_read(den + (0 .. den_size - 1));
    assigns \result \from num[0 .. num_size - 1], den[0 .. den_size - 1], num_size, den_size;
    ensures \is_finite(\result) && 0 <= \result <= 0x1p641; */
double words_ratio(const uint64_t *num, unsigned num_size, const uint64_t *den, unsigned den_size);

#endif
