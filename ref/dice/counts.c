#include "ref/dice/counts.h"

void dice_ref_lowest(mpz_ptr out, mpz_srcptr counts, size_t count)
{
    mpz_set_ui(out, 0);
    /*@ loop invariant i <= count && z_out(out) && Z(out) == tally{Pre}(counts, i);
        loop assigns i, out->z_handle;
        loop variant count - i; */
    for (size_t i = 0; i < count; i++)
        mpz_add(out, out, &counts[i]);
}

void dice_ref_highest(mpz_ptr out, mpz_srcptr counts, size_t length, size_t count)
{
    mpz_set_ui(out, 0);
    /*@ loop invariant i <= count && z_out(out) && Z(out) == tally_back{Pre}(counts, length, i);
        loop assigns i, out->z_handle;
        loop variant count - i; */
    for (size_t i = 0; i < count; i++)
        mpz_add(out, out, &counts[length - 1 - i]);
}

/*@ requires i < DICE_REF_MAX_LENGTH;
    assigns \nothing;
    ensures \result == (squared != 0 ? i * i : i); */
static size_t arm(size_t i, bool squared)
{
    return squared ? i * i : i;
}

void dice_ref_moment(mpz_ptr out, mpz_srcptr counts, size_t length, bool squared)
{
    mpz_set_ui(out, 0);
    /*@ loop invariant i <= length && z_out(out) && Z(out) == moment{Pre}(counts, squared, i);
        loop assigns i, out->z_handle;
        loop variant length - i; */
    for (size_t i = 0; i < length; i++)
        mpz_addmul_ui(out, &counts[i], arm(i, squared));
}

void dice_ref_mirror(mpz_ptr out, mpz_srcptr counts, size_t length)
{
    /*@ loop invariant i <= length && all_live(out, length);
        loop invariant \forall integer j; 0 <= j < i ==> Z(&out[j]) == ways{Pre}(counts, length - 1 - j);
        loop assigns i, COUNTS(out, length);
        loop variant length - i; */
    for (size_t i = 0; i < length; i++)
        mpz_set(&out[i], &counts[length - 1 - i]);
}
