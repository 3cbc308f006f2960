/* None of these may prove. */
// wp: -wp-steps 1000000
#include "ref/dice/sums.h"

/*@ requires is_table(a, length) && length > 0 && is_room(out, 2 * length - 1) && apart(out, a);
    assigns COUNTS(out, 2 * length - 1);
    check ensures false_totals_add: tally(out, 2 * length - 1) == \old(2 * tally(a, length)); */
void claim_totals_add(mpz_ptr out, mpz_srcptr a, size_t length)
{
    dice_ref_convolve(out, a, length, a, length);
}

/*@ requires is_table(a, length) && length > 0 && z_out(out) && apart(out, a);
    assigns out->z_handle;
    check ensures false_every_table_is_symmetric: Z(out) == \old(tally(a, 1)); */
void claim_symmetry(mpz_ptr out, mpz_srcptr a, size_t length)
{
    dice_ref_highest(out, a, length, 1);
}
