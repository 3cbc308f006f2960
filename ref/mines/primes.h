/* M2: the label sets whose product has a given number of distinct prime factors. */
#ifndef REF_MINES_PRIMES_H
#define REF_MINES_PRIMES_H

#include "spec/mines/rules.h"

#ifdef __FRAMAC__
#include "spec/mines/support.acsl"
#endif

/* Lists them from out[from] on, in ascending order of mask. Returns the index after the last, or
 * room + 1 if they do not fit. */
/*@ requires from <= room <= MINES_MAX_LAYOUTS && \valid(out + (0 .. room - 1));
    requires cells <= MINES_MAX_CELLS;
    assigns out[from .. room - 1];
    ensures from <= \result <= room + 1;
    ensures M2_exactly_the_support:
      \result <= room ==> enumerates(out, from, \result, hazards, cells, prime_count); */
size_t mines_ref_prime_layouts(struct mines_layout *out, size_t from, size_t room, unsigned cells,
                               unsigned hazards, unsigned prime_count);

#endif
