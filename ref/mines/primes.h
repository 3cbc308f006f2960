/* M2: the label sets whose product has a given number of distinct prime factors. */
#ifndef REF_MINES_PRIMES_H
#define REF_MINES_PRIMES_H

#include "spec/mines/rules.h"

/* Lists them in ascending order of mask and returns how many, or room + 1 if they do not fit. */
/*@ assigns out[0 .. room - 1]; */
size_t mines_ref_prime_layouts(struct mines_layout *out, size_t room, unsigned cells,
                               unsigned hazards, unsigned prime_count);

#endif
