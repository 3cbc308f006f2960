#include "ref/dice/keep.h"

/*@ assigns \nothing;
    ensures \result == kept_below(keeping, rank); */
static size_t kept_under(struct dice_keeping keeping, size_t rank)
{
    size_t end = rank < keeping.end ? rank : keeping.end;
    return end > keeping.first ? end - keeping.first : 0;
}

/*@ requires showing <= placed <= DICE_REF_MAX_DICE && keeping.score <= DICE_REF_MAX_LENGTH;
    assigns \nothing;
    ensures \result == gain(keeping, placed, showing); */
static size_t gain_of(struct dice_keeping keeping, size_t placed, size_t showing)
{
    size_t kept = kept_under(keeping, placed) - kept_under(keeping, placed - showing);
    //@ assert kept <= DICE_REF_MAX_DICE;
    return kept * keeping.score;
}

/*@ requires row <= rows <= DICE_REF_MAX_DICE && total < keeping.width <= DICE_REF_MAX_LENGTH;
    assigns \nothing;
    ensures \result == cell(keeping, row, total) && \result < cell(keeping, rows + 1, 0); */
static size_t cell_of(struct dice_keeping keeping, size_t row,
                      size_t total) /*@ ghost (size_t rows) */
{
    return row * keeping.width + total;
}

/*@ requires z_out(out) && z_in(weight) && z_in(rest);
    assigns out->z_handle;
    ensures z_out(out) &&
      Z(out) == \old(Z(out) + choose(placed, showing) * power(Z(weight), showing) * Z(rest)); */
static void add_ways(mpz_ptr out, size_t placed, size_t showing, mpz_srcptr weight, mpz_srcptr rest)
{
    if (mpz_sgn(rest) == 0)
        return;
    mpz_t which;
    mpz_t each;
    mpz_init(which);
    mpz_init(each);
    mpz_bin_uiui(which, placed, showing);
    mpz_pow_ui(each, weight, showing);
    mpz_mul(which, which, each);
    mpz_addmul(out, which, rest);
    mpz_clear(which);
    mpz_clear(each);
}

void dice_ref_place(mpz_ptr out, mpz_srcptr before, struct dice_keeping keeping, mpz_srcptr weight,
                    size_t placed, size_t total)
{
    mpz_set_ui(out, 0);
    /*@ loop invariant showing <= placed + 1 && z_out(out);
        loop invariant Z(out) == ways_placed{Pre}(before, keeping, Z{Pre}(weight), placed, total, showing);
        loop assigns showing, out->z_handle;
        loop variant placed + 1 - showing; */
    for (size_t showing = 0; showing <= placed; showing++) {
        size_t gain = gain_of(keeping, placed, showing);
        if (gain > total)
            continue;
        size_t rest = cell_of(keeping, placed - showing, total - gain) /*@ ghost (placed) */;
        add_ways(out, placed, showing, weight, &before[rest]);
    }
}
