/* Reading and moving a table of counts, which is an array of GMP integers. */
#ifndef REF_DICE_COUNTS_H
#define REF_DICE_COUNTS_H

#include <gmp.h>
#include <stdbool.h>
#include <stddef.h>

#define DICE_REF_MAX_LENGTH 100000000

#ifdef __FRAMAC__
#include "spec/dice/counts.acsl"
#endif

/* The ways to roll one of the first `count` totals. */
/*@ requires is_table(counts, count) && z_out(out) && apart(out, counts);
    assigns out->z_handle;
    ensures C3_at_most: z_out(out) && Z(out) == \old(tally(counts, count)); */
void dice_ref_lowest(mpz_ptr out, mpz_srcptr counts, size_t count);

/* The ways to roll one of the last `count` totals. */
/*@ requires is_table(counts, length) && count <= length && z_out(out) && apart(out, counts);
    assigns out->z_handle;
    ensures C3_at_least: z_out(out) && Z(out) == \old(tally_back(counts, length, count)); */
void dice_ref_highest(mpz_ptr out, mpz_srcptr counts, size_t length, size_t count);

/* The sum of each count times its index, or its index squared. */
/*@ requires is_table(counts, length) && z_out(out) && apart(out, counts);
    assigns out->z_handle;
    ensures C2_moment: z_out(out) && Z(out) == \old(moment(counts, squared, length)); */
void dice_ref_moment(mpz_ptr out, mpz_srcptr counts, size_t length, bool squared);

/*@ requires is_room(out, length) && is_table(counts, length) && apart(out, counts);
    assigns COUNTS(out, length);
    ensures all_live(out, length);
    ensures C5_mirrored: \forall integer i; 0 <= i < length ==>
      ways(out, i) == \old(ways(counts, length - 1 - i)); */
void dice_ref_mirror(mpz_ptr out, mpz_srcptr counts, size_t length);

#endif
